import { shownName } from "../../../documents/actor.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { conditionNames } from "../../../play/markers.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import type { Form } from "../../dialog/form.ts";
import type { Input } from "../../dialog/input.ts";
import type { Control } from "../../parts/controls.ts";
import type { Figure, Note } from "../../parts/views.ts";

/** What every T20 roll's dialog is made from. */

export function rolling(name: string, actor: T20Actor): Pick<Form<unknown>, "title" | "game" | "width" | "submit"> {
  return {
    title: `${name}: ${shownName(actor)}`,
    game: "t20",
    width: 600,
    submit: { label: t("T20.Roll.submit"), icon: "dice-d20" },
  };
}

export function bonusFigure(bonus: number): Figure {
  return { label: t("T20.Roll.bonus"), value: signed(bonus) };
}

export function modifierControl(): Control {
  return { name: "modifier", label: t("T20.Choice.modifier"), kind: "number" };
}

export function modifierIn(input: Input): number {
  return input.maybeWhole("modifier", { min: -999, max: 999 }) ?? 0;
}

export function takeTenControl(): Control {
  return { name: "takeTen", label: t("T20.Choice.takeTen"), kind: "check" };
}

/** These warnings, and one for each condition that the actor is in. */
export function warningNotes(actor: T20Actor, ...texts: readonly (string | false)[]): Note[] {
  const unfit = conditionNames(actor).map((condition) => t("T20.Price.unfit", { condition }));
  return [...texts, ...unfit].flatMap((text): Note[] => (text ? [{ text, tone: "warning" }] : []));
}
