import { Figures } from "../../cards/figures.ts";
import { answersOf, type CardRecord, type Outcome } from "../../cards/record.ts";
import { difficultySecrecy, type Request, ROLL } from "../../contests/request.ts";
import { type Plan, type Plans, presenceOf, scored, type Scored } from "../../contests/roll.ts";
import { EVERYONE, GM_ONLY, ownersOf, partyOf, type Secrecy, secret, type Secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { DICE_RULES } from "../checks.ts";

/** An extended roll: one character, or all whom a GM has asked, add up successes toward a goal. */

export const MAX_GOAL = 100;
export const MAX_TRIES = 50;

export interface Extended extends Request {
  readonly goal: number;
  /** The rolls that each may make. Null for as many as it takes. */
  readonly tries: number | null;
}

export interface Worker {
  readonly actor: string;
  /** Their next roll, while there is one, with the chance that it finishes the work. */
  readonly offer: Secret<{ step: string; plan: Plan; chance: Secret<number> }> | null;
  readonly rolls: readonly Secret<Scored>[];
}

export interface ExtendedResult {
  readonly rolls: number;
  readonly tries: number | null;
  readonly goal: Secret<number>;
  readonly difficulty: Secret<number>;
  readonly state: Secret<"working" | "botched" | "done" | "failed">;
  readonly progress: Secret<number>;
  readonly workers: readonly Secret<Worker>[];
}

type ExtendedRecord = CardRecord<Extended, Plans>;

export function rollStep(nth: number): string {
  return `${ROLL}-${nth}`;
}

/** A character's own card has no targets. A GM's has no caster. */
export function workersOn({ caster, targets }: CardRecord<unknown, unknown>): string[] {
  return caster ? [caster] : targets.map(({ actor }) => actor);
}

/** The difficulty comes off each roll. A botch adds nothing, and what else it costs is for the GM to say. */
export function resolveExtended(record: ExtendedRecord): Outcome<ExtendedResult> {
  const { data, revealed, world } = record;
  const figures = new Figures(record.overrides);
  const goal = figures.number("goal", data.goal, { min: 1, max: MAX_GOAL });
  const tries = figures.maybe("tries", data.tries, { min: 1, max: MAX_TRIES });
  const difficulty = figures.number("difficulty", data.difficulty ?? 0);

  const actors = workersOn(record);
  const answers = answersOf(record, "throw").filter(({ actor }) => actors.includes(actor));
  const made = answers.map((answer) => ({
    ...answer,
    roll: scored(DICE_RULES, figures, answer.data, answer.name, answer.actor),
  }));
  const counted = made.filter(({ undone }) => !undone);
  const progress = sum(counted.map(({ roll }) => Math.max(0, roll.total - difficulty)));
  const next = (actor: string): number => 1 + made.filter((each) => each.actor === actor).length;
  const able = actors.filter((actor) => progress < goal && world[actor] && next(actor) <= (tries ?? Infinity));
  const ongoing = counted.at(-1)?.roll.verdict === "botch" ? "botched" : "working";

  const [kept, told] = [data.privacy === "blind" && !revealed ? GM_ONLY : EVERYONE, difficultySecrecy(record)];
  const seen = [kept, ...made.map(({ secrecy }) => secrecy)];
  const numbers = [...seen, told, ...made.map(({ actor }) => partyOf(actor))];
  const workerOf = (actor: string): Worker => {
    const plan = able.includes(actor) && world[actor];
    const chance = plan ? chanceWithin([plan], { goal: goal - progress, tries: 1, difficulty }) : 0;
    const offer = plan && { step: rollStep(next(actor)), plan, chance: secret(chance, ...numbers) };
    const rolls = made.filter((each) => each.actor === actor);
    return {
      actor,
      offer: offer ? secret(offer, ownersOf(actor)) : null,
      rolls: rolls.map(({ roll, secrecy }) => secret(roll, kept, secrecy, partyOf(actor))),
    };
  };
  return {
    figures: figures.all,
    steps: answers.map(({ name, actor, data: roll }) => ({ name, actor, changes: DICE_RULES.cost(roll) })),
    awaits: able.map((actor) => ({ name: rollStep(next(actor)), actor })),
    result: {
      rolls: made.length,
      tries,
      goal: secret(goal, told),
      difficulty: secret(difficulty, told),
      state: secret(progress >= goal ? "done" : able.length > 0 ? ongoing : "failed", ...seen),
      progress: secret(progress, ...numbers),
      workers: actors.map((actor) => secret(workerOf(actor), presenceOn(record, actor))),
    },
  };
}

export interface Task {
  readonly goal: number;
  readonly tries: number;
  readonly difficulty: number;
}

/** The exact chance that these rolls, each made `tries` times, reach the goal. */
export function chanceWithin(plans: readonly Plan[], { goal, tries, difficulty }: Task): number {
  if (goal <= 0) return 1;
  // The chance of each sum that is still short of the goal.
  let short = Array.from({ length: goal }, (_, at) => Number(at === 0));
  for (const spread of plans.map((plan) => DICE_RULES.spread(plan))) {
    for (let made = 0; made < tries; made++) {
      const before = short;
      short = before.map((_, at) =>
        sum(spread.map(({ total, chance }) => chance * (before[at - Math.max(0, total - difficulty)] ?? 0))),
      );
    }
  }
  return Math.max(0, 1 - sum(short));
}

/** The successes that one roll of each adds, on average. */
export function meanGain(plans: readonly Plan[], difficulty: number): number {
  return sum(
    plans
      .flatMap((plan) => DICE_RULES.spread(plan))
      .map(({ total, chance }) => chance * Math.max(0, total - difficulty)),
  );
}

function presenceOn(record: ExtendedRecord, actor: string): Secrecy {
  const target = record.targets.find((each) => each.actor === actor);
  return target ? presenceOf(target, record) : EVERYONE;
}
