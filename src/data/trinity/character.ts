import { sum } from "../../rules/trinity/declaration.ts";
import { MAX_DOTS } from "../../rules/trinity/input.ts";
import type { Attribute } from "../../rules/trinity/traits.ts";
import { type DataOf, flagField, groupField, listField, type Schema, textField, wholeField } from "../fields.ts";
import { TrinityModel } from "./actor.ts";
import { EffectModel, effectSchema } from "./powers.ts";

const attributeField = () => wholeField({ min: 1, max: MAX_DOTS, initial: 2 });

/** An improvised casting that the sheet remembers. */
const rememberedSchema = () => ({
  name: textField(),
  img: textField(),
  ...effectSchema(),
  count: wholeField({ max: Number.MAX_SAFE_INTEGER }),
  /** Whether it was one success short, the last time. */
  nearMiss: flagField(),
});
export type Remembered = DataOf<typeof rememberedSchema>;

const schema = () => ({
  concept: textField(),
  attributes: groupField({
    strength: attributeField(),
    dexterity: attributeField(),
    stamina: attributeField(),
    perception: attributeField(),
    intelligence: attributeField(),
    wits: attributeField(),
    appearance: attributeField(),
    manipulation: attributeField(),
    charisma: attributeField(),
  }),
  /** `spent` leaves out mastered effects, which count themselves. */
  xp: groupField({ earned: wholeField(), spent: wholeField() }),
  recent: listField(groupField(rememberedSchema())),
});

export interface CharacterModel extends DataOf<typeof schema> {}

export class CharacterModel extends TrinityModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get isCharacter(): boolean {
    return true;
  }

  protected natural(attribute: Attribute): number {
    return this.attributes[attribute];
  }

  /** Counted from the effects, so that mastering one is a single write, which cannot be paid for twice. */
  get masteryXp(): number {
    return sum(this.owned(EffectModel).map(({ mastered, level }) => (mastered ? level : 0)));
  }

  get xpLeft(): number {
    return this.xp.earned - this.xp.spent - this.masteryXp;
  }
}
