import type { Figures } from "../../cards/figures.ts";
import { answerTo, type CardRecord, type Question, type WantedStep } from "../../cards/record.ts";
import type { Changes } from "../../changes.ts";
import type { Condition } from "../../effects.ts";
import { ownersOf, type Secrecy, secret, type Secret } from "../../secrets.ts";
import { SIDES } from "../dice.ts";
import { conditionsFrom, type Wounds } from "../health.ts";
import type { TakingStep } from "../kinds.ts";
import type { Landing, Taken, Taking } from "../kind.ts";
import { woundsAfter } from "../wounds.ts";
import type { Term } from "./records.ts";

/** Damage or healing, as one target's owner takes it. */
export interface Impact {
  readonly step: TakingStep;
  readonly landing: Landing;
  readonly state: "waiting" | "taken" | "undone";
  /** What got through would give away the target's soak and wounds. */
  readonly taken: Secret<Omit<Taken, "changes"> & Pick<Forecast, "brings">> | null;
}

/** One target's share of an outcome. */
export interface Share<Result> {
  readonly result: Result;
  readonly steps: readonly WantedStep[];
  readonly awaits: readonly Question[];
}

interface Blow {
  readonly actor: string;
  readonly taking: Taking<TakingStep>;
  readonly landing: Landing;
  readonly secrecy: Secrecy;
}

export function resolveImpact(record: Pick<CardRecord, "answers">, blow: Blow, figures: Figures<Term>): Share<Impact> {
  const { actor, taking, landing, secrecy } = blow;
  const { step } = taking;
  const answer = answerTo(record, step, actor, "trinityDamage");
  if (!answer) {
    return { result: { step, landing, state: "waiting", taken: null }, steps: [], awaits: [{ name: step, actor }] };
  }

  const { changes, ...taken } = taking.take(landing, answer.data, {
    figure: (term, computed) => figures.number(term, computed, { actor, key: `${term}-${actor}` }),
    dice: (key, faces) => figures.dice("damageDice", faces, SIDES, { actor, key: `${key}-${actor}` }),
  });
  const brings = broughtBy(changes, answer.data.wounds);
  const state = answer.undone ? "undone" : "taken";
  return {
    result: { step, landing, state, taken: secret({ ...taken, brings }, ownersOf(actor), answer.secrecy) },
    steps: [{ name: step, actor, changes, secrecy }],
    awaits: [],
  };
}

/** What a target stands to lose or regain, before its owner answers. */
export interface Forecast {
  readonly soak: number;
  /** Above 0 where the levels are still to be rolled. */
  readonly dice: number;
  readonly levels: number;
  /** Soak would stop it all, but for the minimum of one level. */
  readonly isMinimum: boolean;
  /** A condition that it would bring about. */
  readonly brings: Condition | undefined;
}

export function forecast(taking: Taking, landing: Landing, soaks: Wounds, wounds: Wounds): Forecast {
  const { soak, dice } = taking.prepare(landing, soaks, true);
  const asComputed = { figure: (_key: string, computed: number) => computed, dice: () => [] };
  const { levels, changes, soaked } = taking.take(landing, { soak, minimum: true, dice: [], wounds }, asComputed);
  return { soak, dice, levels, isMinimum: soaked?.isMinimum ?? false, brings: broughtBy(changes, wounds) };
}

function broughtBy(changes: Changes, wounds: Wounds): Condition | undefined {
  return conditionsFrom(woundsAfter(wounds, changes)).find((condition) => !conditionsFrom(wounds).includes(condition));
}

/** For what only a GM may allow: a player's hand-made reply does not count. */
export function isRuled(record: Pick<CardRecord, "answers">, name: string, actor: string): boolean {
  const answer = answerTo(record, name, actor);
  return !!answer && answer.byGm && !answer.undone;
}
