import type { Target } from "../../../data/messages.ts";
import { AmplifierModel, DrugModel } from "../../../data/t20/gear.ts";
import type { Boost } from "../../../data/t20/messages.ts";
import { ruling } from "../../../data/t20/settings.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { boostAmount, burntBy, isDrug, plannedBoost, type Source, useBoost } from "../../../play/t20/boosts.ts";
import { AS_ROLLED } from "../../../play/t20/figures.ts";
import { currentTargets, targetName } from "../../../play/targets.ts";
import { poolGain } from "../../../rules/t20/amplifiers.ts";
import { chanceToHit } from "../../../rules/t20/checks.ts";
import { DOSE_SIDES } from "../../../rules/t20/drugs.ts";
import type { Quote } from "../../dialog/form.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import { rolling } from "./check-dialog.ts";
import { oddsFigure } from "../odds.ts";

/** Whether an Item belongs to an optional rule that this world does not use. */
export function isSwitchedOff(system: unknown): boolean {
  return (
    (system instanceof DrugModel && !ruling("drugs")) || (system instanceof AmplifierModel && !ruling("amplifiers"))
  );
}

export async function askBoost(
  actor: T20Actor,
  item: Item.Implementation,
  source: Source,
  options: UseOptions,
): Promise<Used> {
  if (isSwitchedOff(item.system)) throw new Refusal(t("T20.Sheet.ruleIsOff", { name: item.name }));
  if (source !== "shieldDrug" && !actor.system.isPsionic)
    throw new Refusal(t("T20.Sheet.notPsionic", { name: actor.name }));
  // Only the Shield drug is given to others.
  const targets = (): Target[] => (source === "shieldDrug" ? currentTargets() : []);
  const names = (): string => targets().map(targetName).join(", ") || actor.name;
  const decision = await askRoll<Target[]>(
    {
      ...rolling(item.name, actor),
      submit: { label: t("T20.Boost.use"), icon: "bolt" },
      start: {},
      groups: () => [{ hint: t("T20.Boost.on", { names: names() }), controls: [] }],
      read: targets,
      quote: () => boostQuote(plannedBoost(actor, source)),
      dice: () => ({ count: isDrug(source) ? 1 : 0, sides: DOSE_SIDES }),
    },
    options,
  );
  return decision && useBoost(actor, item, { source, targets: decision.choice }, decision);
}

function boostQuote(boost: Boost): Quote {
  const { source, save, drawn } = boost;
  const [label, notes] = [t("T20.Ability.psi"), [{ text: t(`T20.Boost.${source}`) }]];
  if (source === "shieldDrug") return { figures: [{ label, value: `−1d${DOSE_SIDES}` }], notes };
  if (source === "psiHigh") {
    const will = { ...oddsFigure(chanceToHit(save.bonus, save.dc)), label: t("T20.Boost.save", { dc: save.dc }) };
    const burns = burntBy(boost) > 0 ? [{ text: t("T20.Boost.burns"), tone: "warning" } as const] : [];
    return { figures: [{ label, value: `+1d${DOSE_SIDES}` }, will], notes: [...notes, ...burns] };
  }
  const amount = boostAmount(AS_ROLLED, boost);
  const pool = { label: t("T20.Boost.pool"), value: signed(poolGain(amount, drawn)) };
  return { figures: [{ label, value: signed(amount) }, pool], notes };
}
