import { ruling, rulings } from "../../../data/t20/settings.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import { conditionsOf } from "../../../play/markers.ts";
import { effectsOf } from "../../../play/t20/actors.ts";
import { type Declaration, poolProblem, targetsProblem } from "../../../play/t20/cast.ts";
import { lockName } from "../../../play/t20/own-step.ts";
import { RulesError } from "../../../rules/errors.ts";
import { d20sOf, damageDiceOf, hiddenPart, lastingOf, metresPerRound } from "../../../rules/t20/casting.ts";
import { chanceToMeet, meets, TAKE_TEN } from "../../../rules/t20/checks.ts";
import { chanceToFocus, focusDcs, focusHours } from "../../../rules/t20/focus.ts";
import { type Price, price } from "../../../rules/t20/price.ts";
import { effectOf } from "../../../rules/t20/usage.ts";
import type { Quote } from "../../dialog/form.ts";
import { spanText } from "../../parts/time.ts";
import type { Figure, Note } from "../../parts/views.ts";
import { attackOdds, oddsFigure } from "../odds.ts";
import { disciplineName, type Power } from "./power.ts";
import { adviceFor } from "./power-remedies.ts";
import { dcText, isHidden, priceLines } from "../price-lines.ts";

/** What a declaration would come to, as far as this user may know. */
export function powerQuote(power: Power, declared: Declaration): Quote {
  const { actor, item } = power;
  const usage = item.system;
  const { choices, bonus, skill } = declared;
  const hidden = isHidden(usage) || (!!hiddenPart(usage) && declared.targetBonus === null);
  const targetBonus = hidden ? 0 : (declared.targetBonus ?? 0);
  const priced = price(usage, { ...choices, targetBonus }, rulings());

  const dcs = focusDcs(focusHours(choices.focus), declared.goodSurroundings);
  const focused = chanceToFocus(actor.system.concentrationBonus, dcs);
  const check = declared.takesTen ? Number(meets(TAKE_TEN, bonus, priced.dc)) : chanceToMeet(bonus, priced.dc);
  const problem = problemWith(power, declared, priced);
  const isDone = declared.takesTen && check === 1 && priced.cost < actor.system.pool.value;
  const advice = skill && !isDone ? adviceFor(power, declared, { hidden, targetBonus }) : undefined;
  const focusNote = t("T20.Focus.checks", { dcs: dcs.join(", "), chance: percent(focused) });
  return {
    figures: [
      {
        ...oddsFigure(hidden || !skill ? null : focused * check),
        ...(hidden && { detail: t("T20.Price.hiddenOdds") }),
      },
      costFigure(priced.cost, actor.system.pool.value),
      {
        label: t("T20.Price.dc"),
        value: dcText(priced, hidden),
        detail: skill ? t("T20.Roll.d20", { bonus: signed(bonus) }) : "",
      },
    ],
    workings: {
      text: t("T20.Price.roll", { skill: skill?.name ?? disciplineName(usage), bonus: signed(bonus) }),
      lines: priceLines(priced, hidden, skill?.works ?? "energy"),
    },
    notes: [
      ...(dcs.length > 0 ? [{ text: focusNote }] : []),
      ...effectNotes(power, declared),
      ...warnings(power, priced),
    ],
    ...(advice && { advice }),
    ...(problem && { problem }),
  };
}

export function isLocked({ actor, item }: Power): boolean {
  return effectsOf(actor, "lock").some(({ name }) => name === lockName(item.name));
}

function costFigure(cost: number, pool: number): Figure {
  const detail =
    cost > pool ? t("T20.Price.short", { count: cost - pool }) : t("T20.Price.leaves", { count: pool - cost });
  return { label: t("T20.Price.cost"), value: cost, detail, tone: cost > pool ? "bad" : "plain" };
}

function problemWith(power: Power, { skill, choices, targets }: Declaration, priced: Price): RulesError | undefined {
  const { actor, item } = power;
  if (!skill) return new RulesError("discipline", "untrainedDiscipline", { discipline: disciplineName(item.system) });
  if (isLocked(power)) return new RulesError("discipline", "powerLocked");
  if (focusHours(choices.focus) > 0) {
    const field = choices.focus.dc > 0 ? "focusDc" : "focusCost";
    if (!ruling("longFocus")) return new RulesError(field, "focusIsOff");
    if (effectsOf(actor, "focusBar").length > 0) return new RulesError(field, "focusBarred");
  }
  return (
    targetsProblem(item.system, choices, targets.length) ?? poolProblem(actor, priced.cost, dearest(power, priced))
  );
}

/** The input behind the dearest line of a price. */
function dearest({ item }: Power, { lines }: Price): string {
  const [line] = lines
    .filter(({ kind, cost }) => kind !== "base" && cost > 0)
    .sort((one, other) => other.cost - one.cost);
  const inputs: Readonly<Record<string, string>> = {
    mass: "kg",
    force: "kg",
    load: "kg",
    time: "days",
    senses: "range",
    bypass: "bypassArmour",
    variant: item.system.variantChoice,
  };
  return line ? (inputs[line.kind] ?? line.kind) : "discipline";
}

function effectNotes({ actor, item }: Power, declared: Declaration): Note[] {
  const { choices, targets } = declared;
  const usage = item.system;
  const lasting = lastingOf(usage, declared, price(usage, { ...choices, focus: {} }, rulings()).cost);
  const damage = damageDiceOf(usage, choices);
  const attacks = d20sOf(usage, choices, false, targets.length > 0).attack > 0;
  const texts = [
    lasting?.upkeep
      ? t("T20.Price.upkeep", { cost: lasting.upkeep.cost, every: spanText(lasting.upkeep.every) })
      : lasting && t("T20.Price.lasts", { time: spanText(lasting.lasts) }),
    lasting?.concentration && t("T20.Price.concentration"),
    effectOf(usage, "move") && t("T20.Price.moves", { count: metresPerRound(actor.system.score("psi"), choices) }),
    damage && t("T20.Price.damage", { dice: `${damage.count}d${damage.sides}` }),
    attacks && attackOdds(actor.system.attack(), targets),
  ];
  return texts.flatMap((text) => (text ? [{ text }] : []));
}

function warnings({ actor }: Power, { cost }: Price): Note[] {
  const isLast = cost > 0 && cost === actor.system.pool.value && effectsOf(actor, "gestalt").length === 0;
  const texts = [
    ...(isLast && ruling("emptyPoolKnocksOut") ? [t("T20.Price.knockout")] : []),
    ...conditionsOf(actor).map((condition) => t("T20.Price.unfit", { condition: t(`Condition.${condition}`) })),
  ];
  return texts.map((text) => ({ text, tone: "warning" }));
}
