import {
  type DataOf,
  flagField,
  groupField,
  listField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "../fields.ts";
import { ReplyModel } from "../messages.ts";
import { diceField, idsField, rollSchema } from "./messages.ts";

/** Each reply keeps the numbers that its actor had when it answered. */

const breachSchema = () => ({
  /** The attacker's d20, then the defender's. The bonus is the defender's. */
  ...rollSchema(),
  shield: textField(),
  covers: listField(textField()),
  mirror: flagField(),
});

export interface BreachModel extends DataOf<typeof breachSchema> {}

export class BreachModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...breachSchema() };
  }
}

const hitSchema = () => ({
  armour: wholeField(),
  ac: signedField(),
  touchAc: signedField(),
  save: groupField(rollSchema()),
  /** Damage that the GM set for this target, where the card has none of its own. */
  dice: diceField(),
  sides: wholeField(),
});
export type Hit = DataOf<typeof hitSchema>;

export interface HitModel extends Hit {}

export class HitModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...hitSchema() };
  }
}

const concentrationSchema = () => ({ ...rollSchema(), ends: idsField() });
export type Concentration = DataOf<typeof concentrationSchema>;

export interface ConcentrationModel extends Concentration {}

export class ConcentrationModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...concentrationSchema() };
  }
}

const joinSchema = () => ({ ...rollSchema(), pool: wholeField(), ranks: wholeField() });
export type Join = DataOf<typeof joinSchema>;

export interface JoinModel extends Join {}

export class JoinModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...joinSchema() };
  }
}

const linkSchema = () => ({ members: listField(textField()) });

export interface LinkModel extends DataOf<typeof linkSchema> {}

/** Forms a gestalt of those who have joined, the active member first. */
export class LinkModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...linkSchema() };
  }
}
