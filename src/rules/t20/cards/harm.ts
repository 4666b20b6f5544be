import { Figures } from "../../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome } from "../../cards/record.ts";
import { HARM } from "../../contests/harm.ts";
import { damageIn } from "../blow.ts";
import type { World } from "../facts.ts";
import { concentrate, type HitResult } from "./hit.ts";
import type { T20Figures } from "./rolls.ts";

export interface Distraction<Result> {
  readonly harm: Result;
  /** Those whom the damage has caught concentrating. */
  readonly hits: readonly HitResult[];
}

/** Adds a Concentration check to a GM's damage, for each victim who was keeping up a power. */
export function withDistraction<Result>(
  record: CardRecord<unknown, World>,
  harm: Outcome<Result>,
): Outcome<Distraction<Result>> {
  const figures: T20Figures = new Figures(record.overrides);
  const tests = harm.steps.flatMap(({ actor, changes }) => {
    const [answer, damage] = [answerTo(record, HARM, actor), damageIn(changes)];
    if (!answer || answer.undone || damage.stamina + damage.lifeblood === 0) return [];
    const test = concentrate(record, { figures }, { blow: { prefix: "" }, whose: { actor }, damage, answer });
    return test ? { ...test, actor } : [];
  });
  const hits = tests.map(({ actor, result }): HitResult => ({
    actor,
    step: HARM,
    landed: "hit",
    asked: null,
    taken: null,
    concentration: result,
  }));
  return {
    figures: [...harm.figures, ...figures.all],
    steps: [...harm.steps, ...tests.flatMap(({ steps }) => steps)],
    awaits: tests.flatMap(({ awaits }) => awaits),
    result: { harm: harm.result, hits },
  };
}
