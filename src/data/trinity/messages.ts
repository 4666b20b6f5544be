import { LIMITS } from "../../rules/limits.ts";
import { SIDES } from "../../rules/trinity/dice.ts";
import { MAX_POINTS, MAX_PSI } from "../../rules/trinity/input.ts";
import { CAUTIONS } from "../../rules/trinity/modes.ts";
import { DEFENCE_KEYS } from "../../rules/trinity/pool.ts";
import { DAMAGE_TYPES } from "../../rules/trinity/result-tables.ts";
import {
  CONTROL_RESISTANCES,
  DAMAGE_BONUSES,
  DAMAGE_LEFT,
  DEFAULT_RULINGS,
  SHORTFALLS,
} from "../../rules/trinity/rulings.ts";
import { MEASURES } from "../../rules/trinity/tables.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeGroupField,
  maybeWholeField,
  numberField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "../fields.ts";
import { checkField } from "../contests.ts";
import { CardModel, ReplyModel } from "../messages.ts";
import { levelField, modeSchema, planSchema, shapeSchema } from "./powers.ts";

const diceField = () => listField(wholeField({ min: 1, max: SIDES }));

const tableSchema = () => ({
  key: textField(),
  name: textField(),
  measure: choiceField(MEASURES),
  rows: listField(groupField({ amount: numberField({ min: 0 }), perPsi: flagField(), word: textField() })),
  factor: numberField({ min: 1, initial: 1 }),
});

/** The settings under which any card's dice are read. */
const scoringSchema = () => ({
  successOn: wholeField({ min: 2, max: SIDES, initial: DEFAULT_RULINGS.successOn }),
  tensTwice: flagField(),
  damageLeft: choiceField(DAMAGE_LEFT),
});

const castingSchema = () => ({
  psi: wholeField({ min: 1, max: MAX_PSI }),
  modes: listField(groupField({ ...modeSchema(), name: textField(), level: levelField() })),
  ...planSchema(),
  enhancer: wholeField({ max: MAX_POINTS }),
  dice: diceField(),
  /** The psi in the pool when the dice were rolled. Null in data format 1. */
  pool: maybeWholeField(),
  deposit: wholeField(),
  cautions: listField(groupField({ code: choiceField(CAUTIONS), name: textField(), level: levelField() })),
  rulings: groupField({
    shortfall: choiceField(SHORTFALLS),
    controlResistance: choiceField(CONTROL_RESISTANCES),
    willpowerBilled: flagField(),
    damageBonus: choiceField(DAMAGE_BONUSES),
    ...scoringSchema(),
    /** A dice formula, or blank for a roll of Psi dice. */
    backlash: textField(),
  }),
  /** Those that differed from the shipped tables when the dice were rolled. */
  houseTables: listField(groupField(tableSchema())),
});

export interface CastingModel extends DataOf<typeof castingSchema> {}

/** A declaration and its dice. All that follows is in the replies. */
export class CastingModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...castingSchema() };
  }
}

const allocationSchema = () => ({
  ...shapeSchema(),
  points: listField(groupField({ table: textField(), points: wholeField({ max: MAX_POINTS }) })),
  /** The psi that the price could draw on. Null in data format 1. */
  pool: maybeWholeField(),
});

export interface AllocationModel extends DataOf<typeof allocationSchema> {}

/** Locks the points and pays. */
export class AllocationModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...allocationSchema() };
  }
}

const resistanceSchema = () => ({ dice: diceField() });

export interface ResistanceModel extends DataOf<typeof resistanceSchema> {}

/** A target's Willpower roll. A willing target rolls no dice. */
export class ResistanceModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...resistanceSchema() };
  }
}

const damageSchema = () => ({
  soak: wholeField(),
  minimum: flagField(true),
  dice: diceField(),
  wounds: groupField({ bashing: wholeField(), lethal: wholeField() }),
});

export interface DamageModel extends DataOf<typeof damageSchema> {}

/** A target takes damage or healing, with its soak and its wounds of that moment. */
export class DamageModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...damageSchema() };
  }
}

const backlashSchema = () => ({
  shortfall: wholeField(),
  amount: wholeField(),
  /** Where it was a roll of Psi dice. */
  dice: diceField(),
  /** The health levels that the psion had left after the shortfall. */
  levelsLeft: wholeField(),
});

export interface BacklashModel extends DataOf<typeof backlashSchema> {}

export class BacklashModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...backlashSchema() };
  }
}

const poolSchema = () => ({
  dice: diceField(),
  /** The successes that a point of Willpower bought. */
  bought: wholeField(),
  /** What made up the pool. */
  parts: listField(groupField({ label: textField(), dice: signedField() })),
  /** Which of several actions in a turn it was. */
  split: groupField({ actions: wholeField({ min: 1, initial: 1 }), nth: wholeField({ min: 1, initial: 1 }) }),
});

const defenceSchema = () => ({ ...poolSchema(), defence: choiceField(DEFENCE_KEYS) });

export interface DefenceModel extends DataOf<typeof defenceSchema> {}

/** A dodge, a block or a parry. */
export class DefenceModel extends ReplyModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...defenceSchema() };
  }
}

const actionSchema = () => ({
  check: checkField(),
  ...poolSchema(),
  difficulty: wholeField({ max: LIMITS.dice }),
  rulings: groupField(scoringSchema()),
  /** Set for an attack. */
  hit: maybeGroupField({
    type: choiceField(DAMAGE_TYPES),
    levels: wholeField(),
    range: numberField({ min: 0 }),
    isClose: flagField(),
    isPsi: flagField(),
    shotFrom: textField(),
  }),
});

export interface ActionModel extends DataOf<typeof actionSchema> {}

/** An ordinary roll. */
export class ActionModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...actionSchema() };
  }
}
