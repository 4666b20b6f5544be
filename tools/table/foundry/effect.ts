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

  /** v14 converts an effect that v13 has stored. New data in the old shape is still refused. */
  override _absorb(stored: Data): void {
    const { changes, ...rest } = stored;
    if (!isV14() || !stored._stats || !Array.isArray(changes)) return super._absorb(stored);
    super._absorb({ ...rest, system: { changes: changes.map(converted), ...dataOf(rest.system) } });
  }
}

function converted({ mode, ...change }: Omit<Change, "type"> & { mode: number }): Change {
  return { ...change, type: Object.keys(OPERATIONS)[mode - 1] ?? "" };
}

/** Applies changes to numbers, lowest priority first, and returns the new values by path. */
export function applyChanges(target: Document, changes: readonly Change[]): Data {
  const rank = ({ priority, type }: Change): number => priority ?? (Object.keys(OPERATIONS).indexOf(type) + 1) * 10;
  const applied: Data = {};
  for (const { key, type, value } of changes.toSorted((one, other) => rank(one) - rank(other))) {
    const operate = OPERATIONS[type];
    if (!operate) throw violation(`an effect changes ${key} in a way that is unknown.`);
    applied[key] = operate(Number(getProperty(target, key) ?? 0), Number(value) || 0);
    setProperty(target, key, applied[key]);
  }
  return applied;
}
