import type { Target } from "./record.ts";
import type { Taken } from "./thread.ts";
import { EVERYONE, heldBy, ownersOf, secret, type Secret } from "../secrets.ts";
import type { Entry, Step } from "../ledger/state.ts";

/** What a card's Details and the Ledger tab may tell of a step, with `secret` around each part. */

export interface ToldStep {
  /** The step with its numbers. */
  readonly step: Secret<Step>;
  readonly isUndone: Secret<boolean>;
}

export function toldStep({ step, answer }: Taken, caster: string, targets: readonly Target[]): ToldStep {
  const { actor } = step;
  const kept = [step, answer.secrecy].map((secrecy) => heldBy(actor, secrecy));
  const isUnseen = targets.some((target) => target.actor === actor && target.concealed);
  return {
    // The caster sees their pool move, whatever else is secret.
    step: secret(step, ownersOf(actor), ...(actor === caster ? [] : kept)),
    isUndone: secret(step.undone, ...kept, isUnseen ? ownersOf(actor) : EVERYONE),
  };
}

/** A step that has yet to be made: that there is one, and within that what it changes. */
export function toldDue(step: Step): Secret<{ step: Step; changes: Secret<Step["changes"]> }> {
  return secret({ step, changes: secret(step.changes, ownersOf(step.actor)) }, heldBy(step.actor, step));
}

/** A secret entry still shows what it did to the meters, since the sheet does. Only its cause is kept. */
export function toldCause(entry: Entry, actor: string): Secret<Pick<Entry, "card" | "label">> {
  return secret({ card: entry.card, label: entry.label }, heldBy(actor, entry));
}
