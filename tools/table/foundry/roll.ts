import { type Data, dataOf, getProperty } from "../shared/objects.ts";
import { CONFIG } from "./config.ts";
import { askFor, formGroup } from "./dialog.ts";
import { h } from "./dom.ts";
import { recorded } from "./recorded.ts";
import { settings } from "./settings.ts";
import { violation } from "./strict.ts";

/** Plain dice with keep and drop, arithmetic, a few functions, and `@` data. */

interface Die {
  readonly faces: number;
  readonly results: { result: number; active: boolean }[];
}

type Throw = (count: number, faces: number, keep: string) => number;

const TOKEN = /\s*(\d*d\d+(?:[kd][hl]\d*)?|\d+(?:\.\d+)?|[a-z]+\(|[-+*/(),])(?:\[[^\]]*\])?\s*/giy;
const MAX_DICE = 999;
const { abs, ceil, floor, max, min, round } = Math;
const FUNCTIONS: Record<string, (...values: number[]) => number> = {
  "": (value) => value,
  abs,
  ceil,
  floor,
  max,
  min,
  round,
};

/** Faces that a test has asked for. They are used up before any die is really rolled. */
export const loadedDice: number[] = [];

export class Roll {
  readonly formula: string;
  dice: Die[] = [];
  total: number | undefined;

  constructor(formula: string, data: object = {}) {
    this.formula = formula.replace(/@([\w.-]*\w)/g, (_match, path: string) =>
      String(Number(getProperty(data, path) ?? 0)),
    );
  }

  static validate(formula: string): boolean {
    try {
      calculate(new Roll(formula).formula, () => 1);
      return true;
    } catch {
      return false;
    }
  }

  static fromJSON(json: string): Roll {
    return Object.assign(new Roll(""), JSON.parse(json));
  }

  async evaluate(options: Data = {}): Promise<this> {
    if ("async" in options) throw violation("Roll#evaluate takes no async option.");
    if (this.total !== undefined) throw violation(`the roll ${this.formula} has been evaluated already.`);
    // A user who has chosen manual dice is prompted, unless the caller forbids it (foundryvtt#11208).
    if (options.allowInteractive !== false) await this.#askForManualDice();
    this.total = calculate(this.formula, (count, faces, keep) => {
      const results = facesOf(count, faces).map((result) => ({ result, active: true }));
      const [, how, end, amount] = /([kd])([hl])(\d*)/i.exec(keep) ?? [];
      const ranked = results.toSorted((one, other) => (one.result - other.result) * (end === "h" ? -1 : 1));
      const dropped = how === "k" ? ranked.slice(Number(amount || 1)) : how ? ranked.slice(0, Number(amount || 1)) : [];
      for (const die of dropped) die.active = false;
      this.dice.push({ faces, results });
      return results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
    });
    return this;
  }

  /** It waits without limit. Dice that are not typed in are rolled. */
  async #askForManualDice(): Promise<void> {
    recorded.interactiveRolls.push(this.formula);
    const methods = dataOf(settings.get("core", "diceConfiguration"));
    if (!this.formula.match(/d\d+/g)?.some((die) => methods[die] === "manual")) return;
    const typed = await askFor(
      "Manual dice",
      "Roll",
      formGroup(this.formula, h("input", { type: "text", name: "faces" })),
    );
    loadedDice.push(...(String(typed?.faces).match(/\d+/g) ?? []).map(Number));
  }

  toJSON(): Data {
    if (this.total === undefined) throw violation(`the roll ${this.formula} is stored before it is evaluated.`);
    return { formula: this.formula, dice: this.dice, total: this.total };
  }
}

function facesOf(count: number, faces: number): number[] {
  if (count > MAX_DICE) throw new Error(`A term may have at most ${MAX_DICE} dice.`);
  if (loadedDice.length === 0)
    return Array.from({ length: count }, () => ceil((1 - CONFIG.Dice.randomUniform()) * faces));
  const loaded = loadedDice.splice(0, count);
  if (loaded.length < count || loaded.some((face) => face < 1 || face > faces)) {
    throw violation(`the loaded dice ${loaded.join(" ")} do not fit ${count}d${faces}.`);
  }
  return loaded;
}

function calculate(formula: string, throwDice: Throw): number {
  const matches = [...formula.matchAll(TOKEN)];
  const tokens = matches.map(([, token = ""]) => token.toLowerCase());
  const fail = (): never => {
    throw new Error(`"${formula}" is not a formula.`);
  };
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;

  const sum = (): number => {
    let value = product();
    for (let sign; (sign = take("+", "-"));) value += sign === "+" ? product() : -product();
    return value;
  };
  const product = (): number => {
    let value = term();
    for (let sign; (sign = take("*", "/"));) value = sign === "*" ? value * term() : value / term();
    return value;
  };
  const term = (): number => {
    const token = tokens.shift() ?? fail();
    if (token === "-" || token === "+") return token === "-" ? -term() : term();
    const [, count, faces, keep = ""] = /^(\d*)d(\d+)(.*)/.exec(token) ?? [];
    if (faces) return throwDice(Number(count || 1), Number(faces), keep);
    if (!token.endsWith("(")) return /^\d/.test(token) ? Number(token) : fail();
    const values = [sum()];
    while (take(",")) values.push(sum());
    return take(")") ? (FUNCTIONS[token.slice(0, -1)] ?? fail)(...values) : fail();
  };

  if (matches.map(([text]) => text).join("") !== formula) fail();
  const total = sum();
  return tokens.length > 0 ? fail() : total;
}
