import { type Data, dataOf, getProperty, setProperty } from "../shared/objects.ts";
import type { DocumentName } from "../shared/protocol.ts";
import { Document, type Fields, idField, nameField, numberField, subtypeFields, textField } from "./document.ts";
import { ArrayField, BooleanField, DataField, ObjectField, SetField } from "./fields.ts";
import { isV14 } from "./session.ts";
import { violation } from "./strict.ts";

/** In the order of v13's numbered modes, which start at 1. */
export const OPERATIONS: Record<string, (value: number, by: number) => number> = {
  multiply: (value, by) => value * by,
  add: (value, by) => value + by,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_value, by) => by,
};

/** A change in v14's shape. */
export interface Change {
  readonly key: string;
  readonly type: string;
  readonly value: unknown;
  readonly phase?: string;
  readonly priority?: number | null;
}

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields("base"),
      name: nameField(),
      img: textField("icons/blank.svg"),
      description: textField(),
      origin: idField(),
      sort: numberField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(textField()),
      // v13 drops `showIcon`, which is harmless. v14 has moved `changes` into `system`.
      showIcon: new DataField(),
      ...(!isV14() && { changes: new ArrayField(new ObjectField()) }),
    };
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get _changes(): Change[] {
    const changes = getProperty(this._source, isV14() ? "system.changes" : "changes");
    return Array.isArray(changes) ? (isV14() ? changes : changes.map(converted)) : [];
  }

  /**
   * v14 converts an effect that v13 has stored. New data in the old shape is still refused. No real world goes back to
   * v13, but seats of both versions share this one, so v13 reads v14's changes too.
   */
  override _absorb(stored: Data): void {
    const { changes, ...rest } = stored;
    const newer = dataOf(rest.system).changes;
    if (!isV14() && stored._stats && Array.isArray(newer))
      return super._absorb({ ...rest, changes: newer.map(numbered) });
    if (!isV14() || !stored._stats || !Array.isArray(changes)) return super._absorb(stored);
    super._absorb({ ...rest, system: { changes: changes.map(converted), ...dataOf(rest.system) } });
  }

  /** What v13 calls for each change, and v14 has deprecated (the types of both, `active-effect.d.mts`). */
  apply(target: Document, change: NumberedChange): Data {
    if (isV14()) throw violation("ActiveEffect#apply is deprecated in v14.");
    return written(target, converted(change));
  }

  /** What v14 calls instead. dnd5e 5.3.3 overrides both. */
  static applyChange(target: Document, change: Change): Data {
    if (!isV14()) throw violation("ActiveEffect.applyChange is unknown in v13.");
    return written(target, change);
  }
}

type NumberedChange = Omit<Change, "type"> & { readonly mode: number };

const MODES = ["custom", ...Object.keys(OPERATIONS)];

function converted({ mode, ...change }: NumberedChange): Change {
  return { ...change, type: MODES[mode] ?? "" };
}

export function numbered({ key, type, value, priority = null }: Change): NumberedChange {
  return { key, mode: Math.max(MODES.indexOf(type), 0), value: String(value), priority };
}

/** Applies the changes of one phase, lowest priority first, and returns the new values by path. */
export function applyChanges(target: Document, effects: readonly ActiveEffect[], phase: string): Data {
  const rank = ({ priority, type }: Change): number =>
    priority ?? MODES.indexOf(type === "subtract" ? "add" : type) * 10;
  const due = effects
    .flatMap((effect) => effect._changes.map((change) => ({ effect, change })))
    .filter(({ change }) => change.key && (change.phase ?? "initial") === phase)
    .sort((one, other) => rank(one.change) - rank(other.change));
  const applied = due.map(({ effect, change }) =>
    isV14()
      ? (effect.constructor as typeof ActiveEffect).applyChange(target, change)
      : effect.apply(target, numbered(change)),
  );
  return Object.assign({}, ...applied);
}

/** It writes to whatever the key names, and checks nothing. A custom change is left to modules. */
function written(target: Document, { key, type, value }: Change): Data {
  const [operate, current] = [OPERATIONS[type], getProperty(target, key)];
  if (!operate) return {};
  const text = type === "add" ? String(current) + String(value) : value;
  const changed = typeof current === "string" ? text : operate(Number(current ?? 0), Number(value) || 0);
  setProperty(target, key, changed);
  return { [key]: changed };
}
