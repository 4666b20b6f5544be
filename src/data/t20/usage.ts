import { icon } from "../../platform/system.ts";
import { RulesError } from "../../rules/errors.ts";
import { readDice } from "../../rules/t20/input.ts";
import { RANGES } from "../../rules/t20/tables.ts";
import { CONTACTS, PRICE_KINDS, VARIANT_CHOICES } from "../../rules/t20/usage.ts";
import { USAGES } from "../../rules/t20/usages.ts";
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
import { durationField, effectsField } from "./effect-parts.ts";
import { T20ItemModel } from "./gear.ts";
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
});

export interface UsageModel extends DataOf<typeof usageSchema> {}

export class UsageModel extends T20ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...usageSchema() };
  }

  get icon(): string {
    return icon(`t20/${this.discipline}`);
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

  /** A plain copy, without the description. */
  get definition(): DataOf<typeof usageSchema> {
    // The base class declares no fields, so `toObject` is typed as empty.
    const { description: _description, ...definition } = this.toObject(false) as UsageModel;
    return definition;
  }

  override checkInput(path: string, value: unknown): void {
    const text = String(value).trim();
    if (path.endsWith(".dice")) readDice(path, text);
    if (!/^system\.variants\.\d+\.key$/.test(path)) return;
    if (text === "") throw new RulesError(path, "blank");
    const twin = this.variants.findIndex(({ key }) => key === text);
    if (twin >= 0 && !path.includes(`.${twin}.`)) throw new RulesError(path, "variantRepeated", { value: text });
  }
}
