import { t } from "../../platform/i18n.ts";
import { Card } from "../../play/card.ts";
import { commit, unsavedMessage } from "../../play/commit.ts";
import { reveal } from "../../play/reveal.ts";
import { override, overriding, redoCard, redoStep, retarget, undoCard, undoStep } from "../../play/revise.ts";
import { requireTargets } from "../../play/targets.ts";
import type { Figure, Overrides } from "../../rules/cards/figures.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Form } from "../dialog/form.ts";
import type { Input } from "../dialog/input.ts";
import { READING_ACTIONS } from "../minds/reading-blocks.ts";
import type { Actions } from "../parts/buttons.ts";
import { type Control, textOf } from "../parts/controls.ts";
import type { CardType } from "./card-type.ts";
import { viewOf } from "./frame.ts";

/** The buttons that every card has. */
export function frameActions(type: CardType): Actions<Card> {
  return {
    ...READING_ACTIONS,
    undo: undoCard,
    redo: redoCard,
    reveal,
    applyPending: (card) => commit(card, []),
    async undoStep(card, { step = "", actor = "" }) {
      const taken = card.taken(step, actor);
      if (taken) await undoStep(taken.step);
    },
    async redoStep(card, { step = "", actor = "" }) {
      const taken = card.taken(step, actor);
      if (taken) await redoStep(card, taken);
    },
    async retarget(card) {
      const targets = requireTargets();
      type.checkTargets?.(card, targets);
      await retarget(card, targets);
    },
    async override(card) {
      const overrides = await ask(overrideForm(card, type));
      if (overrides) await override(card, overrides);
    },
  };
}

function overrideForm(card: Card, type: CardType): Form<Overrides> {
  const { figures } = card.outcome;
  const controlFor = (figure: Figure): Control => {
    const { key, term, actor, computed, sides } = figure;
    const label = type.label?.(figure, card) ?? term;
    return {
      name: key,
      label: actor ? t("Override.of", { name: card.nameOf(actor), label }) : label,
      placeholder: textOf(computed),
      ...(sides ? { kind: "text", look: "wide" } : { kind: "number" }),
    };
  };
  return {
    title: t("Override.title", { name: card.data.title }),
    submit: { label: t("Override.submit"), icon: "check" },
    start: Object.fromEntries(figures.map(({ key }) => [key, textOf(card.thread.overrides.get(key))])),
    groups: () => [{ hint: t("Override.hint"), controls: figures.map(controlFor) }],
    read(input) {
      const overrides = new Map(card.thread.overrides);
      for (const figure of figures) {
        if (input.text(figure.key) === "") overrides.delete(figure.key);
        else overrides.set(figure.key, valuesFor(figure, input));
      }
      // Numbers that the rules cannot work with are refused here, before they can break the card.
      viewOf(new Card(card.message, [unsavedMessage(overriding(card, overrides))]), type);
      return overrides;
    },
  };
}

function valuesFor(figure: Figure, input: Input): number[] {
  const { key, computed, sides } = figure;
  return sides ? input.faces(key, sides, computed.length) : [input.whole(key, figure)];
}
