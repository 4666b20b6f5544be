import { icon } from "../../platform/system.ts";
import { RulesError } from "../../rules/errors.ts";
import { RANGES } from "../../rules/t20/tables.ts";
import { CONTACTS, type EffectPart, PRICE_KINDS, VARIANT_CHOICES } from "../../rules/t20/usage.ts";
import { USAGE_KEYS, USAGES } from "../../rules/t20/usages.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  listField,
  type Schema,
  signedField,
  textField,
} from "../fields.ts";
import type { Migration } from "../migrations.ts";
import { durationField, effectsField } from "./effect-parts.ts";
import { T20ItemModel } from "./gear.ts";
import { powerIcon } from "./names.ts";
import { disciplineField } from "./training.ts";

const pairSchema = () => ({ dc: signedField(), cost: signedField() });

const nameField = () => new foundry.data.fields.StringField({ required: true, blank: false, initial: "variant" });

/** The stored shape of a `Usage`. A card keeps a copy, so that editing the Item later changes no casting. */
export const usageSchema = () => ({
  discipline: disciplineField(),
  price: listField(groupField({ kind: choiceField(PRICE_KINDS), ...pairSchema() })),
  nearest: choiceField(RANGES),
  farthest: choiceField(RANGES, "galactic"),
  variantChoice: choiceField(VARIANT_CHOICES),
  variants: listField(groupField({ key: nameField(), ...pairSchema(), duration: durationField() })),
  duration: durationField(),
  contact: choiceField(CONTACTS),
  effects: effectsField(),
  blind: flagField(),
  /** What a success does, in a line for the card. */
  summary: textField(),
  /** What only a GM can judge. */
  note: textField(),
  /** Which of the author's usages this is. Blank for one that a GM has written. */
  key: textField(),
  /** The player who last changed its rules, until a GM changes them. */
  editedBy: textField(),
});

/** The fields that say what a usage costs and does. */
const RULES = ["discipline", "price", "nearest", "farthest", "variants", "duration", "contact", "effects", "blind"];

/** The kinds of effect that data format 1 lacked. The author's usages gain their rows of these. */
const NEW_KINDS = [
  "teleport",
  "fetch",
  "readMood",
  "readThoughts",
  "readMemories",
  "sendFeeling",
  "sendThoughts",
  "sense",
  "vision",
];

const addRows: Migration = {
  to: 2,
  once: true,
  convert(system) {
    const [key, { effects }] = [USAGE_KEYS.find((each) => each === system.key), system];
    if (!key || !Array.isArray(effects)) return;
    const lacked = USAGES[key].effects.filter(
      ({ kind }) => NEW_KINDS.includes(kind) && !effects.some((row: EffectPart) => row.kind === kind),
    );
    system.effects = [...effects, ...lacked.map((row) => ({ ...row }))];
  },
};

export interface UsageModel extends DataOf<typeof usageSchema> {}

export class UsageModel extends T20ItemModel {
  static override migrations = [...super.migrations, addRows];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...usageSchema() };
  }

  get icon(): string {
    return powerIcon(this.discipline);
  }

  protected override get ownIcon(): string | null {
    return Object.hasOwn(USAGES, this.key) ? icon(`t20/usages/${this.key}`) : null;
  }

  override get isPower(): boolean {
    return true;
  }

  override get identifier(): string {
    return this.key;
  }

  override get identities(): string[] {
    return [this.parent.name];
  }

  /** What its lock and its running effects know it by, whatever it is called. */
  get source(): string {
    return this.key || (this.parent.id ?? "");
  }

  /** A player may change their own Items, and the GM's copy of each card then says so. */
  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<T20ItemModel["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (RULES.some((name) => foundry.utils.hasProperty(changes, `system.${name}`))) {
      foundry.utils.setProperty(changes, "system.editedBy", user.isGM ? "" : user.name);
    }
  }

  /** A plain copy, without the description. */
  get definition(): DataOf<typeof usageSchema> {
    // The base class declares no fields, so `toObject` is typed as empty.
    const { description: _description, ...definition } = this.toObject(false) as UsageModel;
    return definition;
  }

  override checkInput(path: string, value: unknown): void {
    const text = String(value).trim();
    super.checkInput(path, value);
    if (!/^system\.variants\.\d+\.key$/.test(path)) return;
    if (text === "") throw new RulesError(path, "blank");
    const twin = this.variants.findIndex(({ key }) => key === text);
    if (twin >= 0 && !path.includes(`.${twin}.`)) throw new RulesError(path, "variantRepeated", { value: text });
  }
}
