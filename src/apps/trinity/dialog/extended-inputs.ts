import { percent, t } from "../../../platform/i18n.ts";
import type { Plan } from "../../../rules/contests/roll.ts";
import { RulesError } from "../../../rules/errors.ts";
import { chanceWithin, MAX_GOAL, MAX_TRIES, meanGain } from "../../../rules/trinity/cards/extended.ts";
import type { Variant } from "../../contests/contests.ts";
import { chanceTone, type FormGroup, type Quote } from "../../dialog/form.ts";
import type { Input } from "../../dialog/input.ts";

interface Task {
  readonly goal: number;
  readonly tries: number | null;
}

/** What makes a roll an extended one, in a character's own dialog and in the GM's request alike. */
export const EXTENDED = {
  group: (): FormGroup => ({
    legend: t("Trinity.Extended.name"),
    folded: true,
    controls: [
      { name: "goal", label: t("Trinity.Extended.goal"), kind: "number" },
      { name: "tries", label: t("Trinity.Extended.tries"), kind: "number", placeholder: t("Trinity.Extended.noLimit") },
    ],
  }),
  read(input: Input): Variant | null {
    const tries = input.maybeWhole("tries", { min: 1, max: MAX_TRIES }) ?? null;
    const goal = input.maybeWhole("goal", { min: 1, max: MAX_GOAL });
    if (goal === undefined && tries !== null) throw new RulesError("goal", "blank");
    if (goal === undefined) return null;
    const data = { goal, tries };
    return { type: "trinityExtended", data, quote: (plans, difficulty) => quoteFor(data, plans, difficulty) };
  },
};

function quoteFor({ goal, tries }: Task, plans: readonly Plan[], difficulty: number): Quote {
  const mean = meanGain(plans, difficulty);
  const pace = {
    label: t("Trinity.Extended.pace"),
    value: mean.toFixed(1),
    detail: t("Trinity.Extended.paceOf", { goal }),
  };
  if (tries === null) return { figures: [pace] };
  const chance = chanceWithin(plans, { goal, tries, difficulty });
  return { figures: [{ label: t("Trinity.Extended.inTime"), value: percent(chance), tone: chanceTone(chance) }, pace] };
}
