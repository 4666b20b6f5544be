import { Figures } from "../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome, type WantedStep } from "../cards/record.ts";
import { ownersOf, partyOf, secret, type Secret } from "../secrets.ts";
import {
  chanceOf,
  type DiceRules,
  type Plan,
  type Plans,
  type Score,
  scored,
  type Scored,
  type Spread,
} from "./roll.ts";

/** A roll that its targets may answer with one of their own. Nobody has to, so its card never waits. */

export const OPPOSE = "oppose";

export interface Contest {
  readonly label: string;
  readonly winner: "roller" | "target" | "neither" | "withdrawn";
  /** It is 0 where the edge broke a tie. */
  readonly margin: Secret<number>;
  readonly roll: Secret<Scored>;
}

export interface Opposition {
  readonly actor: string;
  /** Until it is answered. The chance of winning would give the roller's numbers away. */
  readonly offer: Secret<{ plan: Plan; chance: Secret<number> }> | null;
  readonly contest: Secret<Contest> | null;
}

export function beats(one: Score, other: Score): boolean {
  return (one.total - other.total || one.edge - other.edge) > 0;
}

/** The chance that the first side wins outright, before either has rolled. */
export function chanceToWin(one: Spread, other: Spread): number {
  return one.reduce((sum, score) => sum + score.chance * chanceOf(other, (answer) => beats(score, answer)), 0);
}

export function resolveOpposition(
  record: CardRecord<unknown, Plans>,
  diceRules: DiceRules,
  opening: Score,
): Outcome<Opposition[]> {
  const figures = new Figures(record.overrides);
  const steps: WantedStep[] = [];
  const opponents = record.targets.filter(({ actor }) => actor !== record.caster);

  const result = opponents.map(({ actor }): Opposition => {
    const [answer, plan] = [answerTo(record, OPPOSE, actor, "throw"), record.world[actor]];
    if (!answer) {
      if (!plan) return { actor, offer: null, contest: null };
      const chance = chanceOf(diceRules.spread(plan), (score) => beats(score, opening));
      const offer = secret({ plan, chance: secret(chance, partyOf(record.caster)) }, ownersOf(actor));
      return { actor, offer, contest: null };
    }

    steps.push({ name: OPPOSE, actor, changes: diceRules.cost(answer.data) });
    const roll = scored(diceRules, figures, answer.data, OPPOSE, actor);
    const winner = beats(opening, roll) ? "roller" : beats(roll, opening) ? "target" : "neither";
    const contest: Contest = {
      label: roll.label,
      winner: answer.undone ? "withdrawn" : winner,
      margin: secret(Math.abs(opening.total - roll.total), partyOf(record.caster), partyOf(actor)),
      roll: secret(roll, partyOf(actor)),
    };
    return { actor, offer: null, contest: secret(contest, answer.secrecy) };
  });
  return { figures: figures.all, steps, awaits: [], result };
}
