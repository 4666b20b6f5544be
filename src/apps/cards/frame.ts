import { findPsion, type PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { playedGame } from "../../platform/settings.ts";
import { GAME_IDS } from "../../platform/system.ts";
import type { Card, Taken } from "../../play/card.ts";
import { isAuthorised } from "../../play/chat-index.ts";
import { canRevise } from "../../play/revise.ts";
import { knows } from "../../play/secrets.ts";
import { targetName } from "../../play/targets.ts";
import { changesNothing } from "../../rules/changes.ts";
import { isMissing } from "../../rules/ledger/settle.ts";
import type { Button } from "../parts/buttons.ts";
import { changesText, meterName } from "../parts/changes.ts";
import { type Fragment, fragment } from "../parts/templates.ts";
import type { CardKind } from "./kind.ts";

/** What every card has around its game's own view. */

interface StepRow {
  readonly who: string;
  readonly text: string;
  readonly caveat: string;
  readonly isUndone: boolean;
  readonly button: Button | null;
}

export function framed(card: Card, kind: CardKind): Fragment {
  const view = kind.view(card);
  const { title, img, concealed, byHand } = card.data;
  const rows = card.steps.flatMap((taken) => stepRow(card, taken) ?? []);
  const marks = [
    card.undone && t("Card.undone"),
    card.overrides.size > 0 && t("Card.overridden"),
    byHand && t("Card.byHand"),
    concealed && game.user.isGM && t("Card.concealed", { name: card.caster?.name ?? t("Card.someone") }),
  ];
  return fragment("shared/card", {
    ...view,
    game: GAME_IDS.find((id) => card.message.type.startsWith(id)) ?? playedGame(),
    title,
    img,
    isUndone: card.undone,
    marks: marks.filter(Boolean),
    // With one step, the card's own Undo does the same.
    steps: rows.length > 1 ? rows : rows.map((row) => ({ ...row, button: null })),
    tools: toolsFor(card, view.takesTargets === true),
  });
}

/** The actors whose steps on this card have yet to be settled. */
export function awaited(card: Card): string[] {
  return card.steps.filter(isWaiting).map(({ step }) => step.actor);
}

function isWaiting({ step }: Taken): boolean {
  const actor = findPsion(step.actor);
  return !!actor && isMissing(step, actor.system.stored);
}

function stepRow(card: Card, taken: Taken): StepRow | null {
  const { step, messages } = taken;
  const actor = findPsion(step.actor);
  if (!actor || messages.every(({ system }) => changesNothing(system.step.changes))) return null;
  // A card that was made by hand in another's name will never be settled.
  if (!isAuthorised(messages[0]) && !card.entry(step.name, step.actor)) return null;
  const who = nameOn(card, actor);
  const isOpen = messages[0].system.open || messages[0].isReadable;
  if (!knows(actor)) {
    return step.undone && isOpen ? { who, text: "", caveat: t("Card.undone"), isUndone: true, button: null } : null;
  }

  const entry = step.undone || isWaiting(taken) ? undefined : card.entry(step.name, step.actor);
  const text = changesText(actor, {
    deltas: entry?.applied ?? step.changes.deltas,
    started: step.changes.start,
    ended: entry?.ended ?? [],
  });
  const short = (entry?.short ?? []).filter(({ amount }) => amount < 0);
  const caveats = [
    step.undone && isOpen && t("Card.undone"),
    isWaiting(taken) && t("Card.waiting"),
    ...short.map(({ meter, amount }) => t("Card.short", { amount: -amount, meter: meterName(actor, meter) })),
  ].filter(Boolean);
  if (!text && short.length === 0 && !(step.undone && isOpen)) return null;
  return { who, text, caveat: caveats.join(", "), isUndone: step.undone, button: stepButton(taken, who) };
}

function nameOn(card: Card, actor: PsionActor): string {
  const target = card.targets.find((candidate) => candidate.actor === actor.uuid);
  if (knows(actor)) return target?.name ?? actor.name;
  if (target) return targetName(target);
  return (actor === card.caster && card.message.speaker.alias) || t("Card.someone");
}

function stepButton({ step }: Taken, name: string): Button | null {
  if (!canRevise(step)) return null;
  const data = { step: step.name, actor: step.actor };
  return step.undone
    ? { action: "redoStep", label: t("Card.redoStep", { name }), icon: "rotate-right", look: "icon", data }
    : { action: "undoStep", label: t("Card.undoStep", { name }), icon: "rotate-left", look: "icon", data };
}

function toolsFor(card: Card, takesTargets: boolean): Button[] {
  // A secret step on one's own actor must not give itself away by bringing a button.
  const seen = card.steps.filter((taken) => taken.messages[0].isReadable || stepRow(card, taken));
  const own = seen.map(({ step }) => step).filter(canRevise);
  const leads = game.user.isGM || card.caster?.isOwner === true;
  const tools: (Button | false)[] = [
    own.some(({ undone }) => !undone) && { action: "undo", label: t("Card.undo"), icon: "rotate-left" },
    own.some(({ undone }) => undone) && { action: "redo", label: t("Card.redo"), icon: "rotate-right" },
    leads && takesTargets && !card.undone && { action: "retarget", label: t("Card.retarget"), icon: "crosshairs" },
    game.user.isGM && card.overridables.size > 0 && { action: "override", label: t("Card.override"), icon: "pen" },
  ];
  return tools.filter((tool) => tool !== false).map((tool) => ({ ...tool, look: "quiet" }));
}
