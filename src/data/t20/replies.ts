import {
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeGroupField,
  numberField,
  numbersField,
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
  bonus: signedField(),
  before: maybeGroupField({ stamina: signedField(), lifeblood: signedField() }),
});

export interface HitModel extends DataOf<typeof hitSchema> {}

export class HitModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...hitSchema() };
  }
}

const concentrationSchema = () => ({ ...rollSchema(), ends: idsField() });

export interface ConcentrationModel extends DataOf<typeof concentrationSchema> {}

export class ConcentrationModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...concentrationSchema() };
  }
}

const joinSchema = () => ({ ...rollSchema(), pool: wholeField(), ranks: wholeField() });

export interface JoinModel extends DataOf<typeof joinSchema> {}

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

const slamSchema = () => ({ ...rollSchema(), sides: wholeField(), target: textField() });

export interface SlamModel extends DataOf<typeof slamSchema> {}

export class SlamModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...slamSchema() };
  }
}

const doseSchema = () => ({ facts: numbersField() });

export interface DoseModel extends DataOf<typeof doseSchema> {}

export class DoseModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...doseSchema() };
  }
}

const pointField = () => groupField({ x: numberField(), y: numberField() });

const moveSchema = () => ({ scene: textField(), token: textField(), from: pointField(), to: pointField() });

export interface MoveModel extends DataOf<typeof moveSchema> {}

export class MoveModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...moveSchema() };
  }
}
