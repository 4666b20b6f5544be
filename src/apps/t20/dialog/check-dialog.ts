import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { type CheckDraft, rollCheck } from "../../../play/t20/checks.ts";
import { currentTargets } from "../../../play/targets.ts";
import { NO_CHECK } from "../../../rules/contests/roll.ts";
import type { RulesError } from "../../../rules/errors.ts";
import { isOpposable } from "../../../rules/t20/cards/check.ts";
import { chanceOfCheck, chanceToHit } from "../../../rules/t20/checks.ts";
import { oppositionNotes } from "../../contests/opposed.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import { CONTESTS } from "../contests.ts";
import { oddsFigure, oddsTable } from "../odds.ts";
import { bonusFigure, modifierControl, modifierIn, rolling, takeTenControl } from "./rolling.ts";

export interface Asked extends Pick<CheckDraft, "title" | "img" | "bonus" | "kind" | "stun" | "check"> {
  /** The effects that are at stake. */
  readonly ends?: readonly string[];
  readonly warning?: string;
  readonly problem?: RulesError | undefined;
}

export async function askCheck(actor: T20Actor, asked: Asked, options?: UseOptions): Promise<Used> {
  const { title, img, kind, ends = [], stun = 0, check: rolled = NO_CHECK, warning, problem } = asked;
  const needsDc = ends.length > 0;
  const dc = {
    name: "dc",
    label: t("T20.Price.dc"),
    kind: "number",
    placeholder: needsDc ? "" : t("T20.Check.noDc"),
  } as const;
  const decision = await askRoll<CheckDraft>(
    {
      ...rolling(title, actor),
      start: { dc: needsDc ? "15" : "", modifier: "0" },
      groups: () => [{ controls: [dc, modifierControl(), ...(kind === "skill" ? [takeTenControl()] : [])] }],
      read: (input) => ({
        title,
        img,
        kind,
        stun,
        check: rolled,
        targets: isOpposable(kind) ? currentTargets() : [],
        ends: [...ends],
        dc: needsDc ? input.whole("dc") : (input.maybeWhole("dc") ?? null),
        bonus: asked.bonus + modifierIn(input),
        takesTen: kind === "skill" && input.flag("takeTen"),
      }),
      quote(check) {
        const chanceAt = (target: number): number => chanceOf(check, target);
        const plan = { label: title, count: check.takesTen ? 0 : 1, bonus: check.bonus, rulings: {} };
        const opposed = isOpposable(kind) ? oppositionNotes(CONTESTS, actor, rolled, plan) : [];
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

function chanceOf(check: CheckDraft, dc: number): number {
  return check.kind === "save" ? chanceToHit(check.bonus, dc) : chanceOfCheck(check, dc);
}
