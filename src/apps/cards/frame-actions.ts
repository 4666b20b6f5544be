import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { Card, type Overridable, type Overrides } from "../../play/card.ts";
import { override, redoCard, redoStep, retarget, undoCard, undoStep } from "../../play/revise.ts";
import { currentTargets } from "../../play/targets.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Form } from "../dialog/form.ts";
import type { Input } from "../dialog/input.ts";
import type { Actions } from "../parts/buttons.ts";
import { type Control, textOf } from "../parts/controls.ts";
import type { CardKind } from "./kind.ts";

export function frameActions(kind: CardKind): Actions<Card> {
  return {
    undo: undoCard,
    redo: redoCard,
    async undoStep(card, { step = "", actor = "" }) {
      const taken = card.taken(step, actor);
      if (taken) await undoStep(taken.step);
    },
    async redoStep(card, { step = "", actor = "" }) {
      const taken = card.taken(step, actor);
      if (taken) await redoStep(taken);
    },
    async retarget(card) {
      const targets = currentTargets();
      if (targets.length === 0) throw new Refusal(t("Refusal.noTargets"));
      kind.checkTargets?.(card, targets);
      await retarget(card, targets);
    },
    async override(card) {
      const overrides = await ask(overrideForm(card, kind));
      if (overrides) await override(card, overrides, (changed, name, actor) => kind.restate?.(changed, name, actor));
    },
  };
}

function overrideForm(card: Card, kind: CardKind): Form<Overrides> {
  // Drawing a card is what lists its numbers.
  kind.view(card);
  const numbers = [...card.overridables.values()];
  return {
    title: t("Override.title", { name: card.data.title }),
    submit: { label: t("Override.submit"), icon: "check" },
    start: Object.fromEntries(numbers.map(({ key }) => [key, textOf(card.overrides.get(key))])),
    groups: () => [{ hint: t("Override.hint"), controls: numbers.map(controlFor) }],
    read(input) {
      const overrides = new Map(card.overrides);
      for (const number of numbers) {
        if (input.text(number.key) === "") overrides.delete(number.key);
        else overrides.set(number.key, valuesFor(number, input));
      }
      // Numbers that the rules cannot work with are refused here, before they can break the card.
      kind.view(new Card(card.message, overrides));
      return overrides;
    },
  };
}

function controlFor({ key, label, computed, sides }: Overridable): Control {
  return {
    name: key,
    label,
    placeholder: textOf(computed),
    ...(sides ? { kind: "text", look: "wide" } : { kind: "number" }),
  };
}

function valuesFor({ key, computed, sides, ...bounds }: Overridable, input: Input): number[] {
  return sides ? input.faces(key, sides, computed.length) : [input.whole(key, bounds)];
}
