import type { Target } from "../../../data/messages.ts";
import { AmplifierModel, DrugModel } from "../../../data/t20/gear.ts";
import { ruling } from "../../../data/t20/settings.ts";
import { shownName } from "../../../documents/actor.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { listText, signed, t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { knows } from "../../../play/secrets.ts";
import { findT20, type T20Actor } from "../../../play/t20/actors.ts";
import { type Booster, dosesProblem, takerFacts, useBoost } from "../../../play/t20/boosts.ts";
import { currentTargets, targetName } from "../../../play/targets.ts";
import { formulaText } from "../../../rules/formula.ts";
import { boostsPsi, isDrug } from "../../../rules/t20/boosts.ts";
import { forecast } from "../../../rules/t20/cards/boost-forecast.ts";
import { formulasOf } from "../../../rules/t20/cards/rows.ts";
import { chanceToHit } from "../../../rules/t20/checks.ts";
import type { Quote } from "../../dialog/form.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import { spanText } from "../../parts/time.ts";
import type { Figure, Note } from "../../parts/views.ts";
import { summaryOf } from "../../sheets/texts.ts";
import { drawbackOf } from "../card/boost-card.ts";
import { oddsFigure } from "../odds.ts";
import { rolling, warningNotes } from "./rolling.ts";

/** Whether an Item belongs to an optional rule that this world does not use. */
export function isSwitchedOff(system: unknown): boolean {
  return (
    (system instanceof DrugModel && !ruling("drugs")) || (system instanceof AmplifierModel && !ruling("amplifiers"))
  );
}

export async function askBoost(actor: T20Actor, item: Booster, options: UseOptions): Promise<Used> {
  const { source, recipe } = item.system;
  if (isSwitchedOff(item.system)) throw new Refusal(t("T20.Sheet.ruleIsOff", { name: item.name }));
  if (boostsPsi(recipe) && !actor.system.isPsionic)
    throw new Refusal(t("T20.Sheet.notPsionic", { name: shownName(actor) }));
  const targets = (): Target[] => (isDrug(source) && !boostsPsi(recipe) ? currentTargets() : []);
  const decision = await askRoll<Target[]>(
    {
      ...rolling(item.name, actor),
      submit: { label: t("T20.Boost.use"), icon: "bolt" },
      start: {},
      intro: () => ({ name: item.name, img: item.img, text: summaryOf(item) }),
      groups: () => [],
      read: targets,
      quote: (takers) => boostQuote(actor, item, takers),
      dice: () => formulasOf(recipe.effects, {}).find(({ count }) => count > 0) ?? { count: 0, sides: 0 },
    },
    options,
  );
  return decision && useBoost(actor, item, decision.choice, decision);
}

function boostQuote(actor: T20Actor, item: Booster, targets: readonly Target[]): Quote {
  const { source, recipe } = item.system;
  const { changes, pool, lasts, burns } = forecast(recipe, takerFacts(actor, item), game.time.worldTime);
  const [left, problem] = [actor.system.dosesOf(item), dosesProblem(actor, item, targets.length)];
  const figures: Figure[] = [
    ...changes.map(({ stat, sign, dice }) => ({
      label: actor.system.statLabel(stat),
      value: (sign < 0 ? "−" : "+") + formulaText(dice),
    })),
    ...(pool === null ? [] : [{ label: t("T20.Boost.pool"), value: signed(pool) }]),
    ...(targets.length > 0
      ? targets.flatMap((target) => targetSaves(actor, item, target, targets.length > 1))
      : saveFigures(actor, item)),
    ...(left === null ? [] : [{ label: t(`T20.Supply.${item.system.supply}.left`), value: left }]),
  ];
  const notes: Note[] = [
    { text: t("T20.Boost.on", { names: listText(targets.map(targetName)) || shownName(actor) }) },
    ...(lasts ? [{ text: t("T20.Price.lasts", { time: spanText(lasts) }) }] : []),
    ...drawbackOf(source),
    ...warningNotes(actor, burns && t("T20.Boost.burns")),
  ];
  return { figures, notes, ...(problem && { problem }) };
}

function saveFigures(taker: T20Actor, item: Booster): Figure[] {
  return forecast(item.system.recipe, takerFacts(taker, item), game.time.worldTime).saves.map(
    ({ bonus, dc, against }) => ({
      ...oddsFigure(chanceToHit(bonus, dc)),
      label: t("T20.Boost.save", { dc }),
      detail: t(`T20.Boost.Against.${against}`),
    }),
  );
}

/** The bonus is the taker's, and so are the earlier doses that the DC counts. */
function targetSaves(giver: T20Actor, item: Booster, target: Target, isNamed: boolean): Figure[] {
  const taker = findT20(target.actor);
  const figures =
    taker && knows(taker)
      ? saveFigures(taker, item)
      : saveFigures(giver, item).map((figure): Figure => ({
          ...figure,
          label: t("T20.Save.will"),
          value: "?",
          tone: "plain",
        }));
  return figures.map((figure) =>
    isNamed ? { ...figure, label: t("Override.of", { name: targetName(target), label: figure.label }) } : figure,
  );
}
