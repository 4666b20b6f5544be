import { LIMITS } from "../../rules/limits.ts";
import { AMPLIFIERS } from "../../rules/t20/amplifiers.ts";
import { DRUGS } from "../../rules/t20/drugs.ts";
import { FAILURE_COSTS, FORTITUDE_DCS } from "../../rules/t20/rulings.ts";
import { RANGES, SENSES } from "../../rules/t20/tables.ts";
import { TALENTS } from "../../rules/t20/talents.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeWholeField,
  numberField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "../fields.ts";
import { CardModel } from "../messages.ts";
import { disciplineField, QUANTUM_TYPES } from "./training.ts";
import { usageSchema } from "./usage.ts";

export const diceField = () => listField(wholeField({ min: 1 }));
/** The ids of running effects. */
export const idsField = () => listField(textField());
/** A d20 and what is added to it. It has no die when 10 was taken. */
export const rollSchema = () => ({ dice: diceField(), bonus: signedField() });

const unknownField = () => maybeWholeField({ min: -LIMITS.magnitude });
const blowSchema = () => ({
  attack: groupField(rollSchema()),
  damage: groupField({ ...rollSchema(), sides: wholeField() }),
});

/** Which way Precognition looks. */
export const WHENS = ["past", "future"] as const;

const choicesSchema = () => ({
  range: choiceField(RANGES, "sight"),
  kg: numberField({ min: 0 }),
  days: numberField({ min: 0, initial: 1 }),
  when: choiceField(WHENS, "future"),
  senses: listField(choiceField(SENSES)),
  targets: wholeField(),
  speed: wholeField({ min: 1 }),
  bypassArmour: flagField(),
  tier: wholeField({ min: 1 }),
  shift: textField(),
  variant: textField(),
  amount: wholeField({ min: 1 }),
  focus: groupField({ dc: wholeField(), cost: wholeField() }),
});
export type Chosen = DataOf<typeof choicesSchema>;

const castingSchema = () => ({
  usage: groupField(usageSchema()),
  rulings: groupField({
    failureCost: choiceField(FAILURE_COSTS),
    timeForEachSense: flagField(true),
    fortitudeDc: choiceField(FORTITUDE_DCS),
  }),
  choices: groupField(choicesSchema()),
  subject: textField(),
  minutes: wholeField(),
  skill: textField(),
  works: choiceField(QUANTUM_TYPES),
  psi: wholeField(),
  psiModifier: signedField(),
  /** The world time of the declaration. Hours of focus come after it. */
  time: numberField(),
  focus: groupField({ ...rollSchema(), goodSurroundings: flagField() }),
  check: groupField(rollSchema()),
  ...blowSchema(),
  /** The first target's part of the DC, or null where there was nobody to ask. */
  targetBonus: unknownField(),
  /** Those of the first targets who were behind a shield. */
  shielded: listField(textField()),
  mirrored: flagField(),
  replaces: idsField(),
});
export type Casting = DataOf<typeof castingSchema>;

export interface CastingModel extends Casting {}

/** One use of a usage: what was declared, the rulings in force, and the dice. */
export class CastingModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...castingSchema() };
  }
}

const checkSchema = () => ({
  ...rollSchema(),
  dc: unknownField(),
  /** A save heeds a natural 1 or 20. A failed Concentration check drops powers, and a pod's malfunction can kill. */
  kind: choiceField(["skill", "save", "concentration", "malfunction"]),
  ends: idsField(),
});
export type Check = DataOf<typeof checkSchema>;

export interface CheckModel extends Check {}

export class CheckModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...checkSchema() };
  }
}

export type Strike = DataOf<typeof blowSchema>;

export interface AttackModel extends Strike {}

export class AttackModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...blowSchema() };
  }
}

const boostSchema = () => ({
  source: choiceField([...DRUGS, ...AMPLIFIERS]),
  /** A drug's die. */
  dice: diceField(),
  /** The Int score that an amplifier works from. */
  int: wholeField(),
  /** The part of a boost that has been in the pool before, and so does not refill it. */
  drawn: wholeField(),
  replaces: idsField(),
  time: numberField(),
  /** When an unbroken high began, and the seconds that it was to last. */
  high: groupField({ since: numberField(), length: numberField() }),
  save: groupField({ ...rollSchema(), dc: wholeField() }),
  addicted: flagField(),
});
export type Boost = DataOf<typeof boostSchema>;

export interface BoostModel extends Boost {}

/** A dose of a drug, or an amplifier switched on. */
export class BoostModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...boostSchema() };
  }
}

const gestaltSchema = () => ({ discipline: disciplineField() });

export interface GestaltModel extends DataOf<typeof gestaltSchema> {}

/** A call to link. The caster is the active member, and the targets are all the members. */
export class GestaltModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...gestaltSchema() };
  }
}

const awakeningSchema = () => ({
  natural: flagField(),
  ranking: listField(choiceField(TALENTS)),
  level: wholeField(),
  dice: diceField(),
  sides: wholeField(),
  con: wholeField(),
  wis: wholeField(),
  /** The score that is tested in place of a PSI that grows. */
  standIn: maybeWholeField(),
  tests: diceField(),
  /** The PSI that the character had before. */
  before: wholeField(),
});
export type Awakening = DataOf<typeof awakeningSchema>;

export interface AwakeningModel extends Awakening {}

export class AwakeningModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...awakeningSchema() };
  }
}

const growthSchema = () => ({ dice: listField(groupField({ sides: wholeField(), face: wholeField() })) });

export interface GrowthModel extends DataOf<typeof growthSchema> {}

export class GrowthModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...growthSchema() };
  }
}
