import { WHENS } from "../../../data/t20/messages.ts";
import { t } from "../../../platform/i18n.ts";
import { RulesError } from "../../../rules/errors.ts";
import { asksWhen, canForget } from "../../../rules/t20/choices.ts";
import { intentOf } from "../../../rules/t20/kinds.ts";
import type { Usage } from "../../../rules/t20/usage.ts";
import type { Input } from "../../dialog/input.ts";
import { intentControl } from "../../dialog/intent.ts";
import { type Control, optionsOf } from "../../parts/controls.ts";
import { whenSaid } from "../../parts/time.ts";

/** What a use is for: its intent, asked for by its proper name, and for Precognition the past or the future. */

type When = (typeof WHENS)[number];

export function purposeControls(usage: Usage): Control[] {
  const options = optionsOf(WHENS, (value) => t(`T20.Choice.${value}`));
  const when: Control = { name: "when", label: t("T20.Choice.when"), kind: "segments", look: "wide", options };
  const forget: Control = { name: "forget", label: t("T20.Choice.forget"), kind: "check", look: "wide" };
  return [
    intentControl(intentOf(usage) ?? "other"),
    ...(asksWhen(usage) ? [when] : []),
    ...(canForget(usage) ? [forget] : []),
  ];
}

export function readWhen(usage: Usage, input: Input): When {
  const [when, days] = [input.choice("when", WHENS), input.text("days")];
  if (asksWhen(usage) && (whenSaid(days) ?? when) !== when) {
    throw new RulesError("days", "whenConflict", { value: days });
  }
  return when;
}

/** The choice that the typed days make, as "3 days ago" chooses the past. */
export function whenChosen(days: unknown): { when?: When } {
  const when = typeof days === "string" && whenSaid(days);
  return when ? { when } : {};
}
