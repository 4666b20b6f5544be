import { t } from "../../platform/i18n.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import type { Wounds } from "../../rules/trinity/health.ts";
import type { Attribute } from "../../rules/trinity/traits.ts";
import { type DataOf, type Schema, wholeField } from "../fields.ts";
import { psiField, TrinityModel } from "./actor.ts";

const schema = () => ({
  psi: psiField(0),
  /** The pool for whatever the opponent is good at. */
  dice: wholeField({ min: 1, max: 20, initial: 4 }),
  armour: wholeField(),
});

export interface OpponentModel extends DataOf<typeof schema> {}

/** Three numbers make one: dice, Willpower and armour. */
export class OpponentModel extends TrinityModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get isCharacter(): boolean {
    return false;
  }

  /** Here `dice` is the stored pool, and no bonus. */
  override get effectKeys(): EffectKeys {
    const [dice, armour] = [t("Trinity.Actor.FIELDS.dice.label"), t("Trinity.Actor.FIELDS.armour.label")];
    return { ...super.effectKeys, dice, armour };
  }

  /** A pool is an Attribute and an Ability, so half of it stands for any Attribute. */
  protected natural(_attribute: Attribute): number {
    return Math.max(1, Math.floor(this.dice / 2));
  }

  protected override get worn(): Wounds {
    const { bashing, lethal } = super.worn;
    return { bashing: Math.max(bashing, this.armour), lethal: Math.max(lethal, this.armour) };
  }
}
