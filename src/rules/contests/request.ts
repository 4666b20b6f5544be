import { Figures } from "../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome, type Question, type WantedStep } from "../cards/record.ts";
import { EVERYONE, GM_ONLY, ownersOf, partyOf, type Secrecy, secret, type Secret } from "../secrets.ts";
import {
  chanceToPass,
  type Check,
  type DiceRules,
  type Plan,
  type Plans,
  presenceOf,
  scored,
  type Scored,
  type Verdict,
  verdictOn,
} from "./roll.ts";

/** A GM asks some actors for a roll, and each answers on the one card. */

export const ROLL = "roll";

/** Who learns how a roll went: everybody, the one who made it, or only the GM. They are named as roll modes are. */
export const PRIVACIES = ["public", "gm", "blind"] as const;

export interface Request {
  readonly check: Check;
  /** Null asks for the totals alone. */
  readonly difficulty: number | null;
  /** Keeps the difficulty, and so the odds, from the players. */
  readonly hidesDifficulty: boolean;
  readonly privacy: (typeof PRIVACIES)[number];
}

export interface Response {
  readonly actor: string;
  readonly state: "waiting" | "rolled" | "withdrawn";
  readonly offer: Secret<{ plan: Plan; chance: Secret<number> | null }> | null;
  readonly verdict: Secret<Verdict> | null;
  readonly roll: Secret<Scored> | null;
}

export interface RequestResult {
  readonly difficulty: Secret<number> | null;
  readonly responses: readonly Secret<Response>[];
}

export function difficultySecrecy({ data, revealed }: CardRecord<Request, unknown>): Secrecy {
  return data.hidesDifficulty && !revealed ? GM_ONLY : EVERYONE;
}

export function resolveRequest(record: CardRecord<Request, Plans>, diceRules: DiceRules): Outcome<RequestResult> {
  const figures = new Figures(record.overrides);
  const difficulty = figures.maybe("difficulty", record.data.difficulty);
  const told = difficultySecrecy(record);
  const steps: WantedStep[] = [];
  const awaits: Question[] = [];

  const responseOf = (actor: string): Response | null => {
    const [answer, plan] = [answerTo(record, ROLL, actor, "throw"), record.world[actor]];
    if (!answer) {
      if (!plan) return null;
      awaits.push({ name: ROLL, actor });
      const chance = difficulty === null ? null : secret(chanceToPass(diceRules, plan, difficulty), told);
      return { actor, state: "waiting", offer: secret({ plan, chance }, ownersOf(actor)), verdict: null, roll: null };
    }

    steps.push({ name: ROLL, actor, changes: diceRules.cost(answer.data) });
    const roll = scored(diceRules, figures, answer.data, ROLL, actor);
    const kept = { public: EVERYONE, gm: ownersOf(actor), blind: GM_ONLY }[record.data.privacy];
    const seen = [record.revealed ? EVERYONE : kept, answer.secrecy];
    return {
      actor,
      state: answer.undone ? "withdrawn" : "rolled",
      offer: null,
      verdict: difficulty === null ? null : secret(verdictOn(diceRules, roll, difficulty), ...seen),
      roll: secret(roll, ...seen, partyOf(actor)),
    };
  };

  const responses = record.targets.flatMap((target) => {
    const response = responseOf(target.actor);
    return response ? secret(response, presenceOf(target, record)) : [];
  });
  const result = { difficulty: difficulty === null ? null : secret(difficulty, told), responses };
  return { figures: figures.all, steps, awaits, result };
}
