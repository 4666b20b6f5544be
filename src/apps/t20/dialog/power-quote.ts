import type { Target } from "../../../data/messages.ts";
import { disciplineName } from "../../../data/t20/names.ts";
import { ruling, rulings } from "../../../data/t20/settings.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import { clock } from "../../../play/clock.ts";
import { mayKnow } from "../../../play/secrets.ts";
import { effectsOf, type T20Actor } from "../../../play/t20/actors.ts";
import type { Declaration } from "../../../play/t20/cast.ts";
import { afterFocus, endingDuringFocus } from "../../../play/t20/focus.ts";
import { measured, targetName } from "../../../play/targets.ts";
import { remaining } from "../../../rules/clock.ts";
import type { RulesError } from "../../../rules/errors.ts";
import { formulaText } from "../../../rules/formula.ts";
import { formulasOf } from "../../../rules/t20/cards/rows.ts";
import { d20sOf, hiddenPart, isInRange, lastingOf, takesTargets } from "../../../rules/t20/casting.ts";
import { chanceOfCheck } from "../../../rules/t20/checks.ts";
import { chanceToFocus, focusDcs, focusHours, upkeepDuringFocus } from "../../../rules/t20/focus.ts";
import { kindsOf } from "../../../rules/t20/kinds.ts";
import { castingProblem, lockIn } from "../../../rules/t20/legality.ts";
import { type Price, price } from "../../../rules/t20/price.ts";
import { metresPerRound, SLAM_METRES_A_ROUND } from "../../../rules/t20/tables.ts";
import type { Quote } from "../../dialog/form.ts";
import { spanText } from "../../parts/time.ts";
import type { Figure, Note } from "../../parts/views.ts";
import { attackOdds, oddsFigure } from "../odds.ts";
import { dcText, isHidden, priceLines } from "../price-lines.ts";
import { massText } from "../quantities.ts";
import { liftedKg, type Power } from "./power.ts";
import { adviceFor } from "./power-remedies.ts";
import { warningNotes } from "./rolling.ts";

/** What a declaration would come to, as far as this user may know. */
export function powerQuote(power: Power, declared: Declaration): Quote {
  const { actor, item } = power;
  const usage = item.system;
  const { choices, bonus, skill } = declared;
  const hidden = isHidden(usage) || (!!hiddenPart(usage) && declared.targetBonus === null);
  const targetBonus = hidden ? 0 : (declared.targetBonus ?? 0);
  const priced = price(usage, { ...choices, targetBonus }, rulings());

  const hours = focusHours(choices.focus);
  const [dcs, later] = [focusDcs(hours, declared.goodSurroundings), afterFocus(actor, hours)];
  const focused = chanceToFocus(later.concentrationBonus, dcs);
  const reachesNobody = declared.targets.length > 0 && outOfRange(power, declared).length === declared.targets.length;
  const check = reachesNobody ? 0 : chanceOfCheck(declared, priced.dc);
  const problem = problemWith(power, declared, priced);
  const isDone = declared.takesTen && check === 1 && priced.cost < actor.system.pool.value;
  const advice = skill && !isDone ? adviceFor(power, declared, { hidden, targetBonus }) : undefined;
  const focusNote = t("T20.Focus.checks", { dcs: dcs.join(", "), chance: percent(focused) });
  return {
    figures: [
      {
        ...oddsFigure(hidden || !skill ? null : focused * check),
        detail: t(`T20.Price.${hidden ? "hiddenOdds" : takesTargets(usage) ? "beforeDefence" : "toWork"}`),
      },
      costFigure(priced.cost, later.pool.value),
      {
        label: t("T20.Price.dc"),
        value: dcText(priced, hidden),
        detail: skill ? t("T20.Roll.d20", { bonus: signed(bonus) }) : "",
      },
    ],
    workings: {
      text: t("T20.Price.roll", { skill: skill?.name ?? disciplineName(usage.discipline), bonus: signed(bonus) }),
      lines: priceLines(priced, hidden, skill?.works ?? "energy"),
    },
    notes: [
      ...(dcs.length > 0 ? [{ text: focusNote }, ...lapseNotes(actor, hours)] : []),
      ...effectNotes(power, declared),
      ...warnings(power, declared, priced),
    ],
    ...(advice && { advice }),
    ...(problem && { problem }),
  };
}

/** What the hours of focus do to the running effects that bear on the check. */
function lapseNotes(actor: T20Actor, hours: number): Note[] {
  const ending = endingDuringFocus(actor, hours);
  return actor.system.books.effects
    .filter((effect) => mayKnow(effect, actor) && (effect.modifiers.length > 0 || effect.upkeep))
    .flatMap((effect): Note[] => {
      const [{ name }, cost] = [effect, upkeepDuringFocus(effect, hours, clock(actor.uuid))];
      if (ending.includes(effect)) return [{ text: t("T20.Focus.outlasts", { name }), tone: "warning" }];
      return cost > 0 ? [{ text: t("T20.Focus.upkeep", { name, cost }), tone: "warning" }] : [];
    });
}

function costFigure(cost: number, pool: number): Figure {
  const detail =
    cost > pool ? t("T20.Price.short", { count: cost - pool }) : t("T20.Price.leaves", { count: pool - cost });
  return { label: t("T20.Price.cost"), value: cost, detail, tone: cost > pool ? "bad" : "plain" };
}

function problemWith(
  { actor, item }: Power,
  { skill, choices, targets }: Declaration,
  priced: Price,
): RulesError | undefined {
  const [usage, { system }] = [item.system, actor];
  const lock = lockIn(usage, usage.source, system.books.effects);
  const user = {
    pool: afterFocus(actor, focusHours(choices.focus)).pool.value,
    effects: system.books.effects,
    wearsPsiShield: system.wearsPsiShield,
    lacks: skill ? null : disciplineName(usage.discipline),
    lockedFor: lock
      ? spanText({ ...lock.lasts, count: Math.max(remaining(lock.start, lock.lasts, clock()), 0) })
      : null,
  };
  return castingProblem({ usage, choices, targets: targets.length, price: priced }, user, rulings());
}

function effectNotes({ actor, item }: Power, declared: Declaration): Note[] {
  const { choices, targets } = declared;
  const usage = item.system;
  const lasting = lastingOf(usage, declared, rulings());
  const [kinds, kg] = [kindsOf(usage), liftedKg({ actor, item })];
  const damage = formulasOf(usage.effects, choices)
    .filter(({ count, bonus }, row) => count + bonus > 0 && kinds[row]?.asks)
    .map(formulaText)
    .join(" + ");
  const attacks = d20sOf(usage, choices, false, targets.length > 0).attack > 0;
  const texts = [
    lasting?.upkeep
      ? t("T20.Price.upkeep", { cost: lasting.upkeep.cost, every: spanText(lasting.upkeep.every) })
      : lasting && t("T20.Price.lasts", { time: spanText(lasting.lasts) }),
    lasting?.concentration && t("T20.Price.concentration"),
    kinds.some(({ slams }) => slams) &&
      t("T20.Price.moves", { count: metresPerRound(actor.system.score("psi"), choices) }),
    kg > 0 && kinds.some(({ slams }) => slams) && t("T20.Price.slams", { count: SLAM_METRES_A_ROUND }),
    kg > 0 && t("T20.Price.people", { mass: massText(kg) }),
    damage && t("T20.Price.damage", { dice: damage }),
    attacks && attackOdds(actor.system.attack(), targets),
  ];
  return texts.flatMap((text) => (text ? [{ text }] : []));
}

function outOfRange({ actor, item }: Power, { choices, targets }: Declaration): Target[] {
  return targets.filter((target) => !isInRange(item.system, choices, measured(target, actor.uuid).distance));
}

function warnings(power: Power, declared: Declaration, { cost }: Price): Note[] {
  const { actor } = power;
  const isLast = cost > 0 && cost === actor.system.pool.value && effectsOf(actor, "gestalt").length === 0;
  return warningNotes(
    actor,
    ...outOfRange(power, declared).map((target) => t("T20.Price.beyond", { name: targetName(target) })),
    isLast && ruling("emptyPoolKnocksOut") && t("T20.Price.knockout"),
  );
}
