import type { Dice } from "../../rules/formula.ts";
import { formulasOf } from "../../rules/t20/cards/rows.ts";
import type { Choices, EffectPart } from "../../rules/t20/usage.ts";
import { rollDice, type Rolled, type Rolling } from "../dice.ts";

/** The dice of rows of effects, one row after another. `byHand` stands in for the first that has any. */
export function rollRows(effects: readonly EffectPart[], choices: Choices, rolling: Partial<Rolling>): Promise<Rolled> {
  return rollEach(formulasOf(effects, choices), rolling);
}

export async function rollEach(all: readonly Dice[], { byHand, ...rest }: Partial<Rolling>): Promise<Rolled> {
  const rolled: Rolled[] = [];
  for (const { count, sides } of all.filter((dice) => dice.count > 0)) {
    rolled.push(await rollDice(count, sides, { ...rest, byHand: rolled.length === 0 ? byHand : undefined }));
  }
  return { faces: rolled.flatMap(({ faces }) => faces), rolls: rolled.flatMap(({ rolls }) => rolls), byHand: !!byHand };
}
