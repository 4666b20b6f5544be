import { findPsion } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import type { Card } from "../../play/card.ts";
import { wasAccepted } from "../../play/authority.ts";
import { mayMake } from "../../play/commit.ts";
import { canRevise } from "../../play/revise.ts";
import { disclosed } from "../../play/secrets.ts";
import type { Taken } from "../../rules/cards/thread.ts";
import { toldDue, toldStep } from "../../rules/cards/told.ts";
import { type Changes, changesNothing } from "../../rules/changes.ts";
import { isMissing } from "../../rules/ledger/settle.ts";
import type { Step } from "../../rules/ledger/state.ts";
import type { Button } from "../parts/buttons.ts";
import { changesText, meterName } from "../parts/changes.ts";
import type { Block } from "./card-type.ts";
import { nameIn } from "./story.ts";

/** What a card has done to each actor, and what it has still to do. */

interface StepRow {
  readonly who: string;
  readonly text: string;
  readonly caveat: string;
  readonly isUndone: boolean;
  readonly button: Button | null;
}

export function stepRows(card: Card): StepRow[] {
  const rows = card.steps.flatMap((taken) => stepRow(card, taken) ?? []);
  // With one step, the card's own Undo does the same.
  return rows.length > 1 ? rows : rows.map((row) => ({ ...row, button: null }));
}

/** The actors whose steps on this card have yet to be settled. */
export function awaited(card: Card): string[] {
  return card.steps.filter(isWaiting).map(({ step }) => step.actor);
}

/** The changes that the outcome wants and nobody has made: one click for their owner, and a notice for the others. */
export function pendingBlock(card: Card): Block {
  if (!card.isGenuine && !wasAccepted(card.message)) return {};
  const due = card.due.flatMap((step) => disclosed(toldDue(step)) ?? []);
  const notes = [...new Set(due.map(({ step, changes }) => pendingText(card, step, disclosed(changes))))].map(
    (text) => ({
      text,
      tone: "warning" as const,
    }),
  );
  const apply: Button = { action: "applyPending", label: t("Card.apply"), icon: "check", look: "primary" };
  return { notes, buttons: due.some(({ step }) => mayMake(step, card)) ? [apply] : [] };
}

function pendingText(card: Card, step: Step, seen: Changes | null): string {
  const [actor, name] = [findPsion(step.actor), nameIn(card, step.actor)];
  if (step.undone || changesNothing(step.changes)) return t("Card.pendingBack", { name });
  const changes = actor && seen && changesText(actor, { deltas: seen.deltas, started: seen.start, ended: [] });
  return changes ? t("Card.pendingChanges", { name, changes }) : t("Card.pending", { name });
}

function isWaiting({ step }: Taken): boolean {
  const actor = findPsion(step.actor);
  return !!actor && isMissing(step, actor.system.stored);
}

function stepRow(card: Card, taken: Taken): StepRow | null {
  const actor = findPsion(taken.step.actor);
  if (!actor || changesNothing(taken.step.changes)) return null;
  // A card that was made by hand in another's name will never be settled.
  if (actor === card.caster && !card.isGenuine) return null;
  const [who, told] = [card.nameOf(actor.uuid), toldStep(taken, card.casterUuid, card.targets)];
  const [step, undone] = [disclosed(told.step), disclosed(told.isUndone) && t("Card.undone")];
  if (!step) return undone ? { who, text: "", caveat: undone, isUndone: true, button: null } : null;

  const entry = step.undone || isWaiting(taken) ? undefined : card.entry(step.name, step.actor);
  const deltas = entry?.applied ?? step.changes.deltas;
  const text = changesText(actor, { deltas, started: step.changes.start, ended: entry?.ended ?? [] });
  const short = (entry?.short ?? []).filter(({ amount }) => amount < 0);
  if (!text && short.length === 0 && !undone) return null;
  const caveats = [
    undone,
    isWaiting(taken) && t("Card.waiting"),
    ...short.map(({ meter, amount }) => t("Card.short", { amount: -amount, meter: meterName(actor, meter) })),
  ];
  const button = card.undone ? null : stepButton(step, who);
  return { who, text, caveat: caveats.filter(Boolean).join(", "), isUndone: step.undone, button };
}

function stepButton(step: Step, name: string): Button | null {
  if (!canRevise(step)) return null;
  const data = { step: step.name, actor: step.actor };
  return step.undone
    ? { action: "redoStep", label: t("Card.redoStep", { name }), icon: "rotate-right", look: "icon", data }
    : { action: "undoStep", label: t("Card.undoStep", { name }), icon: "rotate-left", look: "icon", data };
}
