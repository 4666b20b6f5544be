import { RulesError } from "./errors.ts";
import { type Bounds, readNumber } from "./input.ts";
import { LIMITS } from "./limits.ts";

/** What the changes of an Active Effect mean. Its editor takes any text, so nothing in them can be trusted. */

const OPERATIONS = {
  add: (value: number, amount: number) => value + amount,
  multiply: (value: number, amount: number) => value * amount,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_value: number, amount: number) => amount,
};

/** Keys that saved worlds may hold, in lower case, and the path that each stands for. */
const OTHER_NAMES = new Map([["poolsize", "pool.max"]]);

/** The name of each number that a change can reach, by its path under `system`. */
export type EffectKeys = Readonly<Record<string, string>>;

/** A row of the editor. */
export interface TypedChange {
  readonly key: string;
  readonly type: string;
  readonly value: string;
}

export interface NumberChange {
  readonly path: string;
  readonly operation: keyof typeof OPERATIONS;
  readonly amount: number;
}

/** The change, or the part of the row that makes none. A key may be in any case, and may leave out `system.`. */
export function readChange({ key, type, value }: TypedChange, keys: EffectKeys): NumberChange | keyof TypedChange {
  const path = Object.keys(keys).find((each) => each.toLowerCase() === plainKey(key));
  if (!path) return "key";
  const operation = type === "subtract" ? "add" : type;
  if (!isOperation(operation)) return "type";
  try {
    const amount = readNumber("value", value);
    return { path, operation, amount: type === "subtract" ? 0 - amount : amount };
  } catch (error) {
    if (error instanceof RulesError) return "value";
    throw error;
  }
}

/** The path that somebody may have meant: the one that ends with the same word, or else starts like the key. */
export function nearestPath(key: string, keys: EffectKeys): string | undefined {
  const [typed, paths] = [plainKey(key), Object.keys(keys)];
  const wordsOf = (path: string): string[] => path.toLowerCase().split(".");
  const isStart = (path: string): boolean => typed.startsWith(wordsOf(path)[0] ?? "");
  const endsAlike = paths.filter(
    (path) => !path.endsWith(".max") && typed.split(".").includes(wordsOf(path).at(-1) ?? ""),
  );
  const nearest = endsAlike.at(-1) ?? paths.find(isStart);
  // Whoever typed "skills.listen" did not mean every skill.
  const isGroup = typed.startsWith(`${nearest}.`) && paths.some((path) => path.startsWith(`${nearest}.`));
  return isGroup ? undefined : nearest;
}

/** A whole number within the bounds, whatever the changes are. */
export function afterChanges(
  value: number,
  changes: readonly NumberChange[],
  { min = -LIMITS.magnitude, max = LIMITS.magnitude }: Bounds = {},
): number {
  return changes.reduce(
    (sofar, { operation, amount }) =>
      Math.max(min, Math.min(Math.floor(OPERATIONS[operation](sofar, amount)), max)) + 0,
    value,
  );
}

/** A change to "soak" reaches "soak.lethal" too. */
export function reaches({ path }: NumberChange, stat: string): boolean {
  return stat === path || stat.startsWith(`${path}.`);
}

function plainKey(key: string): string {
  const plain = key
    .trim()
    .toLowerCase()
    .replace(/^@?(system\.)?/, "");
  return OTHER_NAMES.get(plain) ?? plain;
}

function isOperation(type: string): type is NumberChange["operation"] {
  return Object.hasOwn(OPERATIONS, type);
}
