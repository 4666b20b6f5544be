import type { Target } from "../../../data/messages.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { icon } from "../../../platform/system.ts";
import { party } from "../../../play/running.ts";
import { knows } from "../../../play/secrets.ts";
import { findT20, type T20Actor } from "../../../play/t20/actors.ts";
import { type CheckDraft, rollCheck } from "../../../play/t20/checks.ts";
import { asTarget, currentTargets, targetName } from "../../../play/targets.ts";
import { FIRST_AID_DC } from "../../../rules/t20/cards/check.ts";
import { chanceOfCheck } from "../../../rules/t20/checks.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import type { Note } from "../../parts/views.ts";
import { oddsFigure } from "../odds.ts";
import { bonusFigure, modifierControl, modifierIn, rolling, takeTenControl, warningNotes } from "./rolling.ts";

export function isDying({ actor }: Target): boolean {
  return findT20(actor)?.system.health === "dying";
}

/** Anybody can try. The patient is a target or, with none, one of the party. */
export async function askFirstAid(actor: T20Actor, options?: UseOptions): Promise<Used> {
  const targeted = currentTargets();
  const others = (targeted.length > 0 ? targeted : party().map(asTarget)).filter((each) => each.actor !== actor.uuid);
  const first = others.find(isDying) ?? others[0];
  if (!first) throw new Refusal(t("T20.FirstAid.nobody"));

  const { medicine: skill, firstAidBonus: bonus } = actor.system;
  const [title, patients] = [
    t("T20.FirstAid.title"),
    others.map((each) => ({ value: each.actor, label: targetName(each) })),
  ];
  const decision = await askRoll<CheckDraft>(
    {
      ...rolling(skill ? t("T20.FirstAid.with", { skill: skill.parent.name }) : title, actor),
      start: { patient: first.actor, dc: String(FIRST_AID_DC), modifier: "0" },
      groups: () => [
        {
          hint: t("T20.FirstAid.about"),
          controls: [
            { name: "patient", label: t("T20.FirstAid.patient"), kind: "select", options: patients, look: "wide" },
            { name: "dc", label: t("T20.Price.dc"), kind: "number" },
            modifierControl(),
            takeTenControl(),
          ],
        },
      ],
      read(input) {
        const patient = input.choice(
          "patient",
          patients.map(({ value }) => value),
        );
        return {
          title,
          img: icon("t20/gear/medical-kit"),
          kind: "firstAid",
          ends: [],
          dc: input.maybeWhole("dc") ?? FIRST_AID_DC,
          bonus: bonus + modifierIn(input),
          takesTen: input.flag("takeTen"),
          targets: others.filter((each) => each.actor === patient),
        };
      },
      quote: (check) => ({
        figures: [bonusFigure(check.bonus), oddsFigure(chanceOfCheck(check, check.dc ?? FIRST_AID_DC))],
        notes: [...warnings(actor, check.targets ?? []), ...(skill ? [] : [{ text: t("T20.FirstAid.untrained") }])],
      }),
      dice: ({ takesTen }) => ({ count: takesTen ? 0 : 1, sides: 20 }),
    },
    options,
  );
  return decision && rollCheck(actor, decision.choice, decision);
}

function warnings(actor: T20Actor, patients: readonly Target[]): Note[] {
  const well = patients.filter((each) => knows(findT20(each.actor)) && !isDying(each));
  return warningNotes(actor, ...well.map((each) => t("T20.FirstAid.needless", { name: targetName(each) })));
}
