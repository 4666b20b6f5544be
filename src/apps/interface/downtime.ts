import { t } from "../../platform/i18n.ts";
import { restParty } from "../../play/rest.ts";
import { party } from "../../play/running.ts";
import { MAX_REST_DAYS } from "../../rules/rest.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Control } from "../parts/controls.ts";

export function restNight(): Promise<void> {
  return restParty({ days: 0, inHospital: false });
}

export async function restDays(): Promise<void> {
  const controls: Control[] = [{ name: "days", label: t("Panel.days"), hint: t("Rest.hint"), kind: "number" }];
  if (party().some(({ system }) => system.healsInHospital))
    controls.push({ name: "inHospital", label: t("Rest.inHospital"), kind: "check" });
  const rest = await ask({
    title: t("Rest.downtime"),
    submit: { label: t("Rest.title"), icon: "bed" },
    start: { days: "7" },
    groups: () => [{ controls }],
    read: (input) => ({
      days: input.whole("days", { min: 1, max: MAX_REST_DAYS }),
      inHospital: input.flag("inHospital"),
    }),
  });
  if (rest) await restParty(rest);
}
