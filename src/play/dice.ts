import { currentRollMode, type RollMode } from "../platform/generation.ts";
import { RulesError } from "../rules/errors.ts";
import { faces as checkFaces, whole } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";
import { sum } from "../rules/sum.ts";

export type AnyRoll = Roll<Record<string, unknown>>;

export interface Rolled {
  readonly faces: number[];
  /** For the message, so that Dice So Nice shows them. Empty for dice rolled by hand. */
  readonly rolls: AnyRoll[];
  readonly byHand: boolean;
}

/** What every roll's dialog asks. */
export interface Rolling {
  readonly mode: RollMode;
  /** Faces that the GM has typed, which stand in for the dice. */
  readonly byHand: readonly number[] | undefined;
}

/** Plain dice: the rules score the faces. The mode is the user's own unless given. */
export async function rollDice(count: number, sides: number, { mode, byHand }: Partial<Rolling> = {}): Promise<Rolled> {
  whole("dice", count, { max: LIMITS.dice });
  if (byHand) return { faces: checkFaces("dice", byHand, sides, count), rolls: [], byHand: true };
  if (count === 0) return { faces: [], rolls: [], byHand: false };
  const roll = await evaluated(new Roll(`${count}d${sides}`), mode);
  return { faces: facesOf(roll), rolls: [roll], byHand: false };
}

/** A formula that a user has written. `field` is where the blame goes when it is no formula. */
export async function rollFormula(
  field: string,
  formula: string,
  data: Record<string, unknown> = {},
): Promise<Rolled & { readonly total: number }> {
  checkFormula(field, formula);
  const roll = await evaluated(new Roll(formula, data));
  return { faces: facesOf(roll), rolls: [roll], byHand: false, total: roll.total };
}

/** With `data`, every `@name` has to be one of its numbers: Foundry would count a misspelt one as 0, in silence. */
export function checkFormula(field: string, formula: string, data?: object): void {
  const dice = sum(Array.from(formula.matchAll(/(\d*)d\d/gi), ([, count]) => Number(count || 1)));
  if (dice > LIMITS.dice) throw new RulesError(field, "tooMany", { max: LIMITS.dice });
  if (!formula.trim() || !Roll.validate(formula)) throw new RulesError(field, "notAFormula", { value: formula });
  for (const [value, path = ""] of formula.matchAll(/@([\w.-]*\w)/g)) {
    if (data && typeof foundry.utils.getProperty(data, path) !== "number")
      throw new RulesError(field, "unknownName", { value });
  }
}

/** A user who rolls real dice is asked to type them in, which would show them a blind roll. */
function evaluated(roll: AnyRoll, mode = currentRollMode()): Promise<Roll.Evaluated<AnyRoll>> {
  return roll.evaluate({ allowInteractive: mode !== "blind" });
}

function facesOf(roll: AnyRoll): number[] {
  return roll.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
}
