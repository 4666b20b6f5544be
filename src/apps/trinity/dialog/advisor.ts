import { percent, t } from "../../../platform/i18n.ts";
import { cheapest, type Prospect } from "../../../rules/trinity/advisor.ts";
import { patchButton } from "../../dialog/form.ts";
import type { Values } from "../../dialog/input.ts";
import type { Button } from "../../parts/buttons.ts";

/** "What can I reach?": the exact chance of the aim for each investment, any of which is taken with one click. */

const CHANCES = [0.5, 0.75, 0.9];

export function advisor(options: readonly Prospect[], chosen: Prospect | undefined): object {
  const rows = [...new Set(options.map(({ extraPsi }) => extraPsi))].map((extraPsi) => ({
    extraPsi,
    bars: options.filter((option) => option.extraPsi === extraPsi).map((option) => bar(option, option === chosen)),
  }));
  return {
    // While no investment changes the chance, the chart has nothing to advise.
    isFolded: new Set(options.map(({ reach }) => percent(reach))).size === 1,
    rows,
    hasWillpower: options.some(({ willpower }) => willpower),
    picks: CHANCES.map((chance) => pick(chance, cheapest(options, chance))),
  };
}

function bar(option: Prospect, isChosen: boolean): object {
  const [reach, price, risk] = [percent(option.reach), option.price.toFixed(1), percent(option.overdraw)];
  return {
    isChosen,
    investment: investment(option),
    reach,
    filled: Math.round(100 * option.reach),
    price: t("Trinity.Cost.psi", { psi: price }),
    risk: option.overdraw > 0 ? risk : "",
    title: t("Trinity.Advisor.bar", { reach, price, risk }),
    patch: JSON.stringify(patchFor(option)),
  };
}

function pick(chance: number, option: Prospect | undefined): Button {
  const label = percent(chance);
  if (!option) return { action: "patch", label, detail: t("Trinity.Advisor.outOfReach"), isDisabled: true };
  return patchButton({ label, detail: investment(option) }, patchFor(option));
}

function investment({ extraPsi, willpower }: Prospect): string {
  return t(willpower ? "Trinity.Advisor.both" : "Trinity.Advisor.psi", { extraPsi });
}

function patchFor({ extraPsi, willpower }: Prospect): Values {
  return { extraPsi: String(extraPsi), willpower: String(willpower) };
}
