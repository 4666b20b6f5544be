import type { Casting, CastingModel } from "../../data/t20/messages.ts";
import { t } from "../../platform/i18n.ts";
import { HOUR } from "../../rules/clock.ts";
import type { Blow } from "../../rules/t20/blow.ts";
import { costOf, hiddenPart, hoursHeld, type Result, resultOf } from "../../rules/t20/casting.ts";
import { fortitudeDc } from "../../rules/t20/checks.ts";
import { focusDcs } from "../../rules/t20/focus.ts";
import { baseDc, type Price, price } from "../../rules/t20/price.ts";
import { effectOf, type Usage } from "../../rules/t20/usage.ts";
import type { Card } from "../card.ts";
import { findT20 } from "./actors.ts";
import { d20, dcFigure, type Figures, type Rolled, SIGNED } from "./figures.ts";
import { blowOf } from "./hits.ts";

/** How a casting came out, with the GM's overrides. */
export interface Reckoning {
  readonly price: Price;
  /** Null while the target's part of it is unknown. */
  readonly dc: number | null;
  readonly check: Rolled;
  readonly focus: {
    readonly faces: readonly number[];
    readonly bonus: number;
    readonly dcs: number[];
    readonly held: number;
  };
  readonly result: Result;
  readonly cost: number;
  /** The world time at which the focus is over and the check is made. */
  readonly time: number;
}

export function targetBonusOf(usage: Usage, target: string | undefined): number | null {
  const [part, system] = [hiddenPart(usage), findT20(target ?? "")?.system];
  if (!part || !system) return null;
  return part === "targetWill" ? system.save("will") : system.modifier("wis");
}

export function reckonCard(card: Card<CastingModel>): Reckoning {
  const { data } = card;
  const target = card.targets[0]?.actor;
  const isRetargeted = target !== data.targets[0]?.actor;
  return reckon(card, data, isRetargeted ? targetBonusOf(data.usage, target) : data.targetBonus);
}

export function reckon(figures: Figures, casting: Casting, targetBonus = casting.targetBonus): Reckoning {
  const { usage, choices, rulings, skill } = casting;
  const priced = price(usage, { ...choices, targetBonus: targetBonus ?? 0 }, rulings);
  const focus = focusOf(figures, casting);
  const check = d20(figures, "check", skill, casting.check);
  const dc = dcFigure(figures, hiddenPart(usage) && targetBonus === null ? null : priced.dc);

  const result = resultOf(focus.held === focus.dcs.length, check.total, dc);
  const cost = figures.figure("cost", t("T20.Price.cost"), costOf(result, priced.cost, rulings));
  const time = casting.time + Math.min(focus.held + 1, focus.dcs.length) * HOUR;
  return { price: priced, dc, check, focus, result, cost, time };
}

/** What a success can do to a body, or null where it does nothing of the kind. */
export function castBlow(card: Card<CastingModel>, { price: priced, check }: Reckoning): Blow | null {
  const { usage, psiModifier, rulings } = card.data;
  const [stun, isMental] = [effectOf(usage, "stun"), !effectOf(usage, "strike") && !!effectOf(usage, "staminaDamage")];
  const blow = { ...blowOf(card, card.data), isMental };
  if (!stun) return blow.attack || blow.dice.length > 0 || effectOf(usage, "gmDamage") ? blow : null;

  const usual = fortitudeDc({ baseDc: baseDc(priced), psiModifier, total: check.total }, rulings);
  const dc = card.figure("fortitude", t("T20.Override.dc", { name: t("T20.Save.fortitude") }), usual, SIGNED);
  return { ...blow, stun: { dc, failed: stun.amount, saved: stun.other } };
}

function focusOf(figures: Figures, { focus }: Casting): Reckoning["focus"] {
  if (focus.dice.length === 0) return { faces: [], bonus: 0, dcs: [], held: 0 };
  const { faces, bonus } = d20(figures, "focus", t("T20.Focus.title"), focus);
  const dcs = focusDcs(faces.length, focus.goodSurroundings);
  return { faces, bonus, dcs, held: hoursHeld(faces, bonus, dcs) };
}
