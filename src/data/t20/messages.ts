import { LIMITS } from "../../rules/limits.ts";
import { SOURCES } from "../../rules/t20/boosts.ts";
import { CHECK_KINDS } from "../../rules/t20/cards/check.ts";
import { FAILURE_COSTS, FORTITUDE_DCS } from "../../rules/t20/rulings.ts";
import { RANGES, SENSES } from "../../rules/t20/tables.ts";
import { checkField } from "../contests.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeNumberField,
  maybeWholeField,
  numberField,
  numbersField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "../fields.ts";
import { CardModel } from "../messages.ts";
import { durationField, effectsField } from "./effect-parts.ts";
import { disciplineField, QUANTUM_TYPES } from "./training.ts";
import { usageSchema } from "./usage.ts";

/** What each card stores. The interfaces in `rules/t20/cards` say what the fields mean. */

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
  forget: flagField(),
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
  /** `source` is what the Item is known by, and `self` the facts that were noted of its user. */
  source: textField(),
  self: numbersField(),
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
  mirrored: flagField(),
  /** Only data format 1 has these two. */
  shielded: listField(textField()),
  replaces: idsField(),
});

export interface CastingModel extends DataOf<typeof castingSchema> {}

/** One use of a usage: what was declared, the rulings in force, and the dice. */
export class CastingModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...castingSchema() };
  }
}

const checkSchema = () => ({
  ...rollSchema(),
  dc: unknownField(),
  kind: choiceField(CHECK_KINDS),
  check: checkField(),
  ends: idsField(),
  stun: wholeField({ initial: 5 }),
});

export interface CheckModel extends DataOf<typeof checkSchema> {}

export class CheckModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...checkSchema() };
  }
}

const attackSchema = () => ({
  ...blowSchema(),
  critical: groupField({
    threat: wholeField({ initial: 20 }),
    multiplier: wholeField({ min: 1 }),
    confirm: diceField(),
    dice: diceField(),
  }),
  increment: numberField(),
  melee: flagField(),
  metres: maybeNumberField(),
  fires: textField(),
  isLastShot: flagField(),
  more: groupField({ effects: effectsField(), dice: diceField(), saveDc: wholeField() }),
});

export interface AttackModel extends DataOf<typeof attackSchema> {}

export class AttackModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...attackSchema() };
  }
}

const boostSchema = () => ({
  source: choiceField(SOURCES),
  recipe: groupField({ effects: effectsField(), duration: durationField(), saveDc: wholeField() }),
  item: textField(),
  spends: textField(),
  dice: diceField(),
  time: numberField(),
  self: numbersField(),
  replaces: idsField(),
  /** Only data format 1 has these five. */
  addicted: flagField(),
  int: wholeField(),
  drawn: wholeField(),
  high: groupField({ since: numberField(), length: numberField() }),
  save: groupField({ ...rollSchema(), dc: wholeField() }),
});

export interface BoostModel extends DataOf<typeof boostSchema> {}

/** A dose of a drug, or an amplifier switched on. */
export class BoostModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...boostSchema() };
  }
}

const crashSchema = () => ({
  effect: textField(),
  modifiers: listField(groupField({ stat: textField(), amount: signedField() })),
});

export interface CrashModel extends DataOf<typeof crashSchema> {}

export class CrashModel extends CardModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...crashSchema() };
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
  ranking: listField(textField()),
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

export interface AwakeningModel extends DataOf<typeof awakeningSchema> {}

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
