import { t } from "../../platform/i18n.ts";
import { checkPrice, lineThatSet, MAX_TOTAL } from "../../rules/advancement.ts";
import { sum } from "../../rules/sum.ts";
import { MAX_DOTS } from "../../rules/trinity/input.ts";
import { type Attribute, ATTRIBUTES } from "../../rules/trinity/traits.ts";
import { advancementSchema, type Advancing } from "../advancement.ts";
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
  origin: textField(),
  nature: textField(),
  allegiance: textField(),
  ...advancementSchema(),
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
  /** `spent` leaves out any mastered effect that has no line in `advancement`. */
  xp: groupField({ earned: wholeField({ max: MAX_TOTAL }), spent: wholeField({ max: MAX_TOTAL }) }),
  recent: listField(groupField(rememberedSchema())),
});

export interface CharacterModel extends DataOf<typeof schema> {}

export class CharacterModel extends TrinityModel implements Advancing {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get isCharacter(): boolean {
    return true;
  }

  protected natural(attribute: Attribute): number {
    return this.attributes[attribute];
  }

  /** The key of the line on which an effect was mastered. */
  masteryLine(item: string): string | undefined {
    return lineThatSet(this.advancement, { item, path: "system.mastered" });
  }

  /** For effects that were mastered with no line: in data format 1, in a compendium or by a macro. */
  get masteryXp(): number {
    const unlisted = this.owned(EffectModel).filter(
      ({ mastered, parent }) => mastered && !this.masteryLine(parent.id ?? ""),
    );
    return sum(unlisted.map(({ level }) => level));
  }

  get earned(): Advancing["earned"] {
    return { path: "system.xp.earned", value: this.xp.earned };
  }

  get usualAward(): number {
    return 3;
  }

  get xpLeft(): number {
    return this.xp.earned - this.xp.spent - this.masteryXp;
  }

  override get priced(): Record<string, string> {
    return {
      "system.xp.earned": t("Trinity.Advance.xpEarned"),
      "system.xp.spent": t("Trinity.Advance.xpSpent"),
      "system.psi": t("Trinity.Meter.psi"),
      "system.willpower.max": t("Trinity.Meter.willpower"),
      ...Object.fromEntries(ATTRIBUTES.map((key) => [`system.attributes.${key}`, t(`Trinity.Stat.${key}`)])),
    };
  }

  override get totals(): Record<string, number> {
    return { "system.money": this.money, "system.xp.earned": this.xp.earned, "system.xp.spent": this.xp.spent };
  }

  override checkInput(path: string, value: unknown): void {
    if (game.user.isGM || !path.startsWith("system.xp.")) return;
    const lost = path === this.earned.path ? this.xp.earned - Number(value) : Number(value) - this.xp.spent;
    checkPrice(lost, this.xpLeft, "xp");
  }
}
