import { shownName } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { vocabulary } from "../../platform/quantities.ts";
import { restParty } from "../../play/rest.ts";
import { party } from "../../play/running.ts";
import { DAY } from "../../rules/clock.ts";
import { RulesError } from "../../rules/errors.ts";
import { whole } from "../../rules/input.ts";
import { readQuantity } from "../../rules/quantities/quantity.ts";
import { MAX_REST_DAYS } from "../../rules/rest.ts";
import { ActorPicker } from "../contests/actor-picker.ts";
import type { Contests } from "../contests/contests.ts";
import { ask } from "../dialog/form-dialog.ts";
import { confirm } from "../dialog/prompts.ts";
import { woundedOthers } from "../minds/panel-rows.ts";
import type { Control } from "../parts/controls.ts";
import { dateText } from "../parts/time.ts";

/** No Undo turns the clock back, so a click in the middle of a fight is asked about. */
export async function restNight(): Promise<void> {
  const isFighting = game.combats.some(({ started }) => started);
  if (!isFighting || (await confirm(t("Rest.title"), t("Rest.inFight"))))
    await restParty({ days: 0, inHospital: false });
}

export async function restDays(contests: Contests): Promise<void> {
  const picker = new ActorPicker(contests, party(), woundedOthers());
  const controls: Control[] = [{ name: "days", label: t("Panel.days"), kind: "text" }];
  if (picker.offered.some(({ system }) => system.healsInHospital))
    controls.push({ name: "inHospital", label: t("Rest.inHospital"), kind: "check" });
  const rest = await ask({
    title: t("Rest.downtime"),
    width: 620,
    submit: { label: t("Rest.title"), icon: "bed" },
    focus: "days",
    start: { days: "7" },
    shown: (values) => picker.shown(values),
    groups: () => [{ hint: t("Rest.hint"), controls }, picker.group()],
    read: (input) => ({
      days: readDays(input.text("days")),
      inHospital: input.flag("inHospital"),
      actors: picker.ticked(input.values),
    }),
    quote: ({ days, inHospital, actors }) => ({
      figures: [{ label: t("Panel.days"), value: String(days) }],
      notes: [
        { text: t("Rest.until", { date: dateText(game.time.worldTime + days * DAY) }) },
        ...actors
          .filter(({ system }) => !inHospital && system.isDying(system.stored))
          .map((actor) => ({ text: t("Rest.dying", { name: shownName(actor) }), tone: "warning" as const })),
      ],
    }),
  });
  if (rest) await restParty({ days: rest.days, inHospital: rest.inHospital }, rest.actors);
}

function readDays(text: string): number {
  const bare = { name: "day", measure: "time", size: DAY } as const;
  const days = readQuantity("days", text, vocabulary(), { measure: "time", bare, example: t("Rest.example") }) / DAY;
  if (days > 0 && !Number.isInteger(days)) throw new RulesError("days", "partOfADay", { days: Math.ceil(days) });
  return whole("days", days, { min: 1, max: MAX_REST_DAYS });
}
