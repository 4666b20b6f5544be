import { t } from "../../platform/i18n.ts";
import { vocabularyWith } from "../../platform/quantities.ts";
import { restParty } from "../../play/rest.ts";
import { party } from "../../play/running.ts";
import { DAY } from "../../rules/clock.ts";
import { whole } from "../../rules/input.ts";
import { readQuantity } from "../../rules/quantities/quantity.ts";
import { MAX_REST_DAYS } from "../../rules/rest.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Control } from "../parts/controls.ts";

export function restNight(): Promise<void> {
  return restParty({ days: 0, inHospital: false });
}

export async function restDays(): Promise<void> {
  const controls: Control[] = [{ name: "days", label: t("Panel.days"), hint: t("Rest.hint"), kind: "text" }];
  if (party().some(({ system }) => system.healsInHospital))
    controls.push({ name: "inHospital", label: t("Rest.inHospital"), kind: "check" });
  const rest = await ask({
    title: t("Rest.downtime"),
    submit: { label: t("Rest.title"), icon: "bed" },
    start: { days: "7" },
    groups: () => [{ controls }],
    read: (input) => ({
      days: readDays(input.text("days")),
      inHospital: input.flag("inHospital"),
    }),
  });
  if (rest) await restParty(rest);
}

function readDays(text: string): number {
  const bare = { name: "day", measure: "time", size: DAY } as const;
  const length = readQuantity("days", text, vocabularyWith(), { measure: "time", bare, example: t("Rest.example") });
  return whole("days", length / DAY, { min: 1, max: MAX_REST_DAYS });
}
