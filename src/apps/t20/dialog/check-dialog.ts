import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { type CheckDraft, rollCheck } from "../../../play/t20/checks.ts";
import { currentTargets } from "../../../play/targets.ts";
import { NO_CHECK } from "../../../rules/contests/roll.ts";
import { RulesError } from "../../../rules/errors.ts";
import { bonusFor } from "../../../rules/t20/bonuses.ts";
import { isOpposable } from "../../../rules/t20/cards/check.ts";
import { chanceOfCheck, chanceToHit } from "../../../rules/t20/checks.ts";
import type { Skill } from "../../contests/contests.ts";
import { oppositionNotes } from "../../contests/opposed.ts";
import type { Input } from "../../dialog/input.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import { CONTESTS, skillCheck } from "../contests.ts";
import { oddsFigure, oddsTable } from "../odds.ts";
import { bonusFigure, modifierControl, modifierIn, rolling, takeTenControl } from "./rolling.ts";

export interface Asked extends Pick<CheckDraft, "title" | "img" | "bonus" | "kind" | "stun" | "check"> {
  /** The effects that are at stake. */
  readonly ends?: readonly string[];
  /** What an ability check can be made as instead, so that one who lacks a skill can still lie or hide. */
  readonly skills?: readonly Skill[];
  readonly warning?: string;
  readonly problem?: RulesError | undefined;
}

export async function askCheck(actor: T20Actor, asked: Asked, options?: UseOptions): Promise<Used> {
  const { title, img, kind, ends = [], stun = 0, skills = [], warning, problem } = asked;
  const needsDc = ends.length > 0;
  const dc = {
    name: "dc",
    label: t("T20.Price.dc"),
    kind: "number",
    placeholder: needsDc ? "" : t("T20.Check.noDc"),
  } as const;
  const choices = [
    { value: "", label: t("T20.Check.noSkill") },
    ...skills.map(({ key, label }) => ({ value: key, label })),
  ];
  const skill = { name: "skill", label: t("T20.Contest.skill"), kind: "select", options: choices } as const;
  const decision = await askRoll<CheckDraft>(
    {
      ...rolling(title, actor),
      start: { dc: needsDc ? "15" : "", modifier: "0", ...(skills.length > 0 && { skill: "" }) },
      groups: () => [
        {
          controls: [
            ...(skills.length > 0 ? [skill] : []),
            dc,
            modifierControl(),
            ...(kind === "skill" ? [takeTenControl()] : []),
          ],
        },
      ],
      read: (input) => ({
        ...rollOf(actor, asked, input),
        img,
        kind,
        stun,
        targets: isOpposable(kind) ? currentTargets() : [],
        ends: [...ends],
        dc: needsDc ? input.whole("dc") : (input.maybeWhole("dc") ?? null),
        takesTen: kind === "skill" && input.flag("takeTen"),
      }),
      quote(check) {
        const chanceAt = (target: number): number => chanceOf(check, target);
        const plan = { label: title, count: check.takesTen ? 0 : 1, bonus: check.bonus, rulings: {} };
        const opposed = isOpposable(kind) ? oppositionNotes(CONTESTS, actor, check.check ?? NO_CHECK, plan) : [];
        return {
          figures: [bonusFigure(check.bonus), ...(check.dc === null ? [] : [oddsFigure(chanceAt(check.dc))])],
          lines: oddsTable(t("T20.Price.dc"), chanceAt),
          notes: warning ? [{ text: warning, tone: "warning" }, ...opposed] : opposed,
          ...(problem && { problem }),
        };
      },
      dice: ({ takesTen }) => ({ count: takesTen ? 0 : 1, sides: 20 }),
    },
    options,
  );
  return decision && rollCheck(actor, decision.choice, decision);
}

function rollOf({ system }: T20Actor, asked: Asked, input: Input): Pick<CheckDraft, "title" | "check" | "bonus"> {
  const { title, check = NO_CHECK, bonus, skills = [] } = asked;
  const modifier = modifierIn(input);
  if (!input.text("skill")) return { title, check, bonus: bonus + modifier };
  const skill = skills.find(({ key }) => key === input.text("skill"));
  if (!skill) throw new RulesError("skill", "notAChoice", { value: input.text("skill") });
  const named = skillCheck(skill);
  return { title: named.label, check: named, bonus: bonusFor(system, named, system.skill(skill.key)) + modifier };
}

function chanceOf(check: CheckDraft, dc: number): number {
  return check.kind === "save" ? chanceToHit(check.bonus, dc) : chanceOfCheck(check, dc);
}
