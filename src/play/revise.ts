import { findPsion } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import { t } from "../platform/i18n.ts";
import { Refusal, requireGm } from "../platform/refusal.ts";
import type { Overrides } from "../rules/cards/figures.ts";
import { OWN_STEP, type Target } from "../rules/cards/record.ts";
import { type Amendment, isKeeping, type Taken } from "../rules/cards/thread.ts";
import { changesNothing, NO_CHANGES } from "../rules/changes.ts";
import { isFolded } from "../rules/ledger/settle.ts";
import { type Entry, entryFor, type Step } from "../rules/ledger/state.ts";
import { Card } from "./card.ts";
import { type Addition, commit } from "./commit.ts";
import { requireOwner, silentStep, withFacts } from "./post.ts";
import { mayKnow } from "./secrets.ts";

/** Undo, redo, overrides and new targets. Each adds to the card's record, and `commit` does the rest. */

/** Takes the step as the user saw it, so that two who undo at once ask for the same revision. */
export async function undoStep(step: Step | Entry): Promise<void> {
  if (step.undone) return;
  // An entry outlives its card, and can be undone without it.
  const card = Card.find(step.card);
  await (card ? commit(card, [flipped(step, true)]) : createMessages([flipped(step, true)]));
}

export async function redoStep(card: Card, { step }: Taken): Promise<void> {
  if (step.undone) await commit(card, [flipped(step, false)]);
}

/** Undoes the whole card or, for a user who owns only a target, what it did to that target. */
export async function undoCard(card: Card): Promise<void> {
  await commit(
    card,
    undoable(card).map(({ step }) => flipped(step, true)),
  );
}

export async function redoCard(card: Card): Promise<void> {
  await commit(
    card,
    redoable(card).map(({ step }) => flipped(step, false)),
  );
}

export function undoable(card: Card): Taken[] {
  if (card.undone) return [];
  const own = card.taken(OWN_STEP, card.casterUuid);
  if (own && card.isLed) return mayUndoWhole(card) ? [own] : [];
  return card.steps.filter(
    ({ step }) => !step.undone && !isKeeping(step) && !changesNothing(step.changes) && canRevise(step),
  );
}

export function redoable(card: Card): Taken[] {
  const undone = card.steps.filter(({ step, answer }) => (card.undone ? step.name === OWN_STEP : answer.undone));
  return undone.filter(({ step }) => canRevise(step));
}

/** A player may revise only what they may know of, and only until something has followed from it: a crash, an answer. */
export function canRevise(step: Step | Entry): boolean {
  if (step.actor === "") return game.user.isGM;
  const actor = findPsion(step.actor);
  if (!actor?.isOwner || step.opened <= actor.system.books.closedAt) return false;
  if (isFolded(step, actor.system.books.ledger)) return false;
  if (game.user.isGM) return true;
  const card = Card.find(step.card);
  return mayKnow(step, actor) && !hasAftermath(step) && (!card || (card.message.isReadable && !hasTold(card)));
}

export function mayRetarget(card: Card): boolean {
  return !card.undone && (game.user.isGM || (card.caster?.isOwner === true && !hasTold(card)));
}

/** Replaces a card's overrides. */
export async function override(card: Card, overrides: Overrides): Promise<void> {
  requireGm();
  await commit(card, [overriding(card.fresh(), overrides)]);
}

export function overriding(card: Card, overrides: Overrides): Addition {
  const keys = new Set([...card.thread.overrides.keys(), ...overrides.keys()]);
  return amendment(card, { overrides: [...keys].map((key) => ({ key, values: overrides.get(key) ?? [] })) });
}

/** Aims a card at other targets without rolling again. One who has been targeted before keeps what was noted then. */
export async function retarget(card: Card, targets: readonly Target[]): Promise<void> {
  if (!game.user.isGM) requireOwner(card.casterUuid);
  if (!game.user.isGM && hasTold(card)) throw new Refusal(t("Refusal.gmOnly"));
  const kept = withFacts(targets, card).map(
    (target) => card.targets.find(({ actor }) => actor === target.actor) ?? target,
  );
  await commit(card, [amendment(card, { retarget: { targets: kept } })]);
}

export function amendment(card: Card, data: Partial<Amendment>): Addition {
  return { type: "amendment", system: { ...data, step: { card: card.id, name: OWN_STEP, actor: card.casterUuid } } };
}

function mayUndoWhole(card: Card): boolean {
  const onCaster = card.steps.map(({ step }) => step).filter(({ actor }) => actor === card.casterUuid);
  return onCaster.every((step) => (step.name === OWN_STEP ? canRevise(step) : game.user.isGM || !hasAftermath(step)));
}

/** What a reader has been told cannot be taken back, so neither can its price. */
function hasTold(card: Card): boolean {
  const answers = card.steps.map(({ answer }) => answer);
  if (answers.some(({ type }) => type === "reading")) return true;
  // The Ledger tab asks this of every row, so a card is resolved only where a GM has answered it.
  return answers.some(({ name, byGm }) => byGm && name !== OWN_STEP) && !!card.outcome.hasTold;
}

function hasAftermath(step: Step | Entry): boolean {
  const { effects = [], ledger = [] } = findPsion(step.actor)?.system.books ?? {};
  return (entryFor(step, ledger)?.started ?? []).some((cause) => effects.some(({ id }) => id.startsWith(`${cause}>`)));
}

/** The message that undoes or redoes a step. An undone step keeps its changes for Redo, unless its card is gone. */
function flipped(step: Step | Entry, undone: boolean): Addition {
  const { card, name, actor, opened, label, revision, audience, secretOf } = step;
  const closedAt = actor ? requireOwner(actor).system.books.closedAt : 0;
  if (!canRevise(step)) throw new Refusal(t(opened <= closedAt ? "Refusal.closed" : "Refusal.gmOnly"));
  const changes = "changes" in step ? step.changes : NO_CHANGES;
  return silentStep({ card, name, actor, opened, label, audience, secretOf, revision: revision + 1, undone, changes });
}
