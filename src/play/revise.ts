import type { CardModel, Target } from "../data/messages.ts";
import { findPsion } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { type Changes, NO_CHANGES } from "../rules/changes.ts";
import type { Entry, Step } from "../rules/ledger/state.ts";
import { Card, OWN_STEP, type Overrides, type Taken } from "./card.ts";
import { stepOf } from "./chat-index.ts";
import { keptLike, requireOwner, silentStep } from "./post.ts";

/** Undo, redo, overrides and new targets. Each posts the next revision of a step, so they all take one path. */

/** What a taken step should do as the card now stands, or undefined where overrides do not touch it. */
export type Restate<Data extends CardModel> = (card: Card<Data>, name: string, actor: string) => Changes | undefined;

/** Takes the step as the user saw it, so that two who undo at once ask for the same revision. */
export async function undoStep(step: Step | Entry): Promise<void> {
  if (!step.undone) await createMessages([undoing(step)]);
}

export async function redoStep(taken: Taken): Promise<void> {
  if (taken.step.undone) await createMessages([redoing(taken)]);
}

/** Undoes every step of a card that this user may: for a GM, the whole casting. */
export async function undoCard(card: Card): Promise<void> {
  await createMessages(
    card.steps.filter(({ step }) => !step.undone && canRevise(step)).map(({ step }) => undoing(step)),
  );
}

export async function redoCard(card: Card): Promise<void> {
  await createMessages(card.steps.filter(({ step }) => step.undone && canRevise(step)).map(redoing));
}

export function canRevise({ actor, opened }: Step | Entry): boolean {
  const psion = findPsion(actor);
  return !!psion?.isOwner && opened > psion.system.books.closedAt;
}

/** Replaces a card's overrides, and revises the steps whose changes come out differently. */
export async function override<Data extends CardModel>(
  asked: Card<Data>,
  overrides: Overrides,
  restate: Restate<Data>,
): Promise<void> {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  const card = new Card(asked.message, overrides);
  const keys = new Set([...asked.fresh().overrides.keys(), ...overrides.keys()]);
  const entries = [...keys].map((key) => ({ key, values: overrides.get(key) ?? [] }));
  await createMessages([amendment(card, { overrides: entries }), ...revisions(card, restate)]);
}

/** Aims a card at other targets without rolling again. What it did to those left out is undone, where this user may. */
export async function retarget(card: Card, targets: readonly Target[]): Promise<void> {
  if (!game.user.isGM) requireOwner(card.casterUuid);
  const dropped = card.targets.filter(({ actor }) => !targets.some((target) => target.actor === actor));
  const steps = card.steps
    .map(({ step }) => step)
    .filter((step) => step.actor !== card.casterUuid && dropped.some(({ actor }) => actor === step.actor));
  const undone = steps.filter((step) => !step.undone && canRevise(step)).map(undoing);
  await createMessages([amendment(card, { retarget: { targets } }), ...undone]);
}

/** Revises the steps that have come to differ from the card, such as after new targets, where this user may. */
export async function restateSteps<Data extends CardModel>(card: Card<Data>, restate: Restate<Data>): Promise<void> {
  await createMessages(revisions(card.fresh(), restate));
}

function revisions<Data extends CardModel>(card: Card<Data>, restate: Restate<Data>): object[] {
  return card.steps.flatMap(({ step }) => {
    const restated = canRevise(step) ? restate(card, step.name, step.actor) : undefined;
    const changes = restated && keptLike(card, step.name, step.actor, restated);
    // An undone step stays undone, and takes the new changes along for its redo.
    return changes && gist(changes) !== gist(step.changes) ? [revising(step, step.undone, changes)] : [];
  });
}

function undoing(step: Step | Entry): object {
  // The changes ride along unapplied, for a redo. A ledger entry has none to give.
  return revising(step, true, "changes" in step ? step.changes : NO_CHANGES);
}

function redoing({ step, messages }: Taken): object {
  const last = messages.map(stepOf).findLast(({ undone, changes }) => !undone || gist(changes) !== gist(NO_CHANGES));
  return revising(step, false, last?.changes ?? NO_CHANGES);
}

function revising(step: Step | Entry, undone: boolean, changes: Changes): object {
  const { card, name, actor, opened, label, revision } = step;
  requireOwner(actor);
  if (!canRevise(step)) throw new Refusal(t("Refusal.closed"));
  return silentStep({ card, name, actor, opened, label, revision: revision + 1, undone, changes });
}

function amendment(card: Card, data: object): object {
  return { type: "amendment", system: { ...data, step: { card: card.id, name: OWN_STEP, actor: card.casterUuid } } };
}

/** Changes without what differs each time that they are worked out: an effect's id and its start. */
function gist({ deltas, start, end }: Changes): string {
  const effects = start.map(({ kind, name, targets, modifiers, conditions, lasts, upkeep }) => [
    [kind, name, targets, conditions, lasts.unit, lasts.count, upkeep?.cost],
    modifiers.map(({ stat, amount }) => [stat, amount]),
  ]);
  return JSON.stringify([deltas.map(({ meter, amount }) => [meter, amount]), effects, end]);
}
