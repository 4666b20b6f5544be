import { type Changes, changesNothing, combine, NO_CHANGES } from "../changes.ts";
import { keyOf, type Step } from "../ledger/state.ts";
import { EVERYONE, narrowest, type Secrecy } from "../secrets.ts";
import type { Outcome } from "./record.ts";
import { isKeeping, type Taken, type Thread } from "./thread.ts";

/** The one way in which a card changes actors: the steps that would make theirs equal its outcome's. */

export interface Alignment {
  /** The card's own step, which lends the others its id, time and label. */
  readonly own: Step;
  /** Who may read the card. */
  readonly secrecy: Secrecy;
  /** Its caster goes unnamed. */
  readonly concealed: boolean;
}

/** The next revision of every step that differs from the outcome. */
export function align(thread: Thread, outcome: Pick<Outcome, "steps">, card: Alignment): Step[] {
  const wanted = wantedSteps(thread, outcome, card);
  const revisions = [...thread.taken].flatMap(([key, taken]) => {
    const step = wanted.get(key) ?? (isKeeping(taken.step) ? taken.step : { ...taken.step, changes: NO_CHANGES });
    return revise(taken, step, thread.undone || taken.answer.undone) ?? [];
  });
  const untaken = [...wanted].filter(([key, { changes }]) => !thread.taken.has(key) && !changesNothing(changes));
  // The last step is undone first, or a refund could be lost to a maximum that a later step has yet to give back.
  return thread.undone ? revisions.toReversed() : [...revisions, ...untaken.map(([, step]) => step)];
}

/** A finished card keeps the steps that it stored, even where the rules have been corrected since. */
function wantedSteps(thread: Thread, { steps }: Pick<Outcome, "steps">, card: Alignment): Map<string, Step> {
  if (thread.finishedAs) return new Map(thread.finishedAs.map((step) => [keyOf(step), step]));

  const wanted = new Map<string, Step>();
  for (const { name, actor, changes, secrecy = EVERYONE } of steps) {
    const key = keyOf({ card: card.own.card, name, actor });
    const [part, answered] = [wanted.get(key), thread.taken.get(key)?.answer.secrecy];
    const kept = narrowest(actor, card.secrecy, secrecy, answered ?? EVERYONE, part ?? EVERYONE);
    const whole = keptSecret(
      combine(part?.changes ?? {}, changes),
      actor,
      kept,
      card.concealed && actor !== card.own.actor,
    );
    wanted.set(key, { ...card.own, ...kept, name, actor, revision: 0, undone: false, changes: whole });
  }
  return wanted;
}

function revise({ step }: Taken, wanted: Step, undone: boolean): Step | null {
  const [made, due] = [step.undone ? NO_CHANGES : step.changes, undone ? NO_CHANGES : wanted.changes];
  const isSame = changesNothing(made) ? changesNothing(due) : gist(step, made) === gist(wanted, due);
  if (isSame) return null;
  const { audience, secretOf, changes } = undone ? step : wanted;
  return { ...step, audience, secretOf, changes, undone, revision: step.revision + 1 };
}

/** An effect that showed on a sheet or a token would give away how a private roll went. */
function keptSecret(changes: Changes, actor: string, secrecy: Secrecy, concealed: boolean): Changes {
  const start = changes.start.map((effect) => ({
    ...effect,
    ...narrowest(actor, effect, secrecy),
    anonymous: effect.anonymous || concealed,
  }));
  return { ...changes, start };
}

/** What a step does, without what is filled in as it is posted: an effect's id, name, image and start. */
function gist({ audience, secretOf }: Secrecy, { start, ...others }: Changes): string {
  const filled = { id: "", card: "", name: "", img: "", start: null };
  return JSON.stringify([audience, secretOf, others, start.map((effect) => ({ ...effect, ...filled }))], inKeyOrder);
}

function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
