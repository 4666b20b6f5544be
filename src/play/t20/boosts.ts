import type { Target } from "../../data/messages.ts";
import type { Boost } from "../../data/t20/messages.ts";
import type { Used } from "../../documents/handlers.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { type Changes, combine, gain, lose, NO_CHANGES, POOL } from "../../rules/changes.ts";
import { DAY, seconds, UNTIL_ENDED } from "../../rules/clock.ts";
import { type Effect, modifierTo } from "../../rules/effects.ts";
import { AMPLIFIERS, amplify, poolGain } from "../../rules/t20/amplifiers.ts";
import { hits } from "../../rules/t20/checks.ts";
import { addictionDc, burnout, DOSE_SIDES, HIGH_LASTS, shieldDrug } from "../../rules/t20/drugs.ts";
import { AMPLIFIED, PSI } from "../../rules/t20/running.ts";
import { now } from "../clock.ts";
import { rollDice } from "../dice.ts";
import { type EffectDraft, newEffect } from "../effects.ts";
import { postCard } from "../post.ts";
import { effectsOf, idsOf, type T20Actor } from "./actors.ts";
import type { Throw } from "./checks.ts";
import { AS_ROLLED, d20, type Figures, type Rolled } from "./figures.ts";

/** Drugs and amplifiers. They add a running effect, and leave the real PSI score alone. */

export type Source = Boost["source"];

export function isDrug(source: Source): source is "psiHigh" | "shieldDrug" {
  return source === "psiHigh" || source === "shieldDrug";
}

/** A boost as it would start now, before any die is rolled. */
export function plannedBoost(actor: T20Actor, source: Source): Boost {
  const [{ system }, time] = [actor, game.time.worldTime];
  const highs = effectsOf(actor, "psiHigh");
  const doses = effectsOf(actor, "dose").map(({ start }) => start.time);
  return {
    source,
    dice: [],
    int: system.score("int"),
    drawn: isDrug(source) ? modifierTo(PSI, highs) : system.amplified,
    replaces: idsOf(isDrug(source) ? highs : AMPLIFIERS.flatMap((kind) => effectsOf(actor, kind))),
    time,
    high: { since: highs[0]?.start.time ?? time, length: highs[0]?.lasts.count ?? 0 },
    save: { dice: [], bonus: system.save("will"), dc: addictionDc(doses, time) },
    addicted: effectsOf(actor, "addiction").length > 0,
  };
}

export async function useBoost(
  actor: T20Actor,
  { name: title, img }: Item.Implementation,
  { source, targets }: { source: Source; targets: readonly Target[] },
  { mode, byHand }: Throw,
): Promise<Used> {
  const dose = await rollDice(isDrug(source) ? 1 : 0, DOSE_SIDES, byHand);
  const save = await rollDice(source === "psiHigh" ? 1 : 0, 20);
  const planned = plannedBoost(actor, source);
  const data = { ...planned, dice: dose.faces, save: { ...planned.save, dice: save.faces } };
  const changes = targets.length > 0 ? NO_CHANGES : boostChanges(AS_ROLLED, data, actor.uuid, title);
  const rolls = [...dose.rolls, ...save.rolls];
  return postCard(actor, {
    type: "t20Boost",
    title,
    img: img ?? "",
    data,
    targets,
    mode,
    changes,
    rolls,
    byHand: !!byHand,
  });
}

/** What it adds to PSI, or for the Shield drug takes from it. */
export function boostAmount(figures: Figures, { source, dice, int }: Boost): number {
  if (!isDrug(source)) return figures.figure("boost", t("T20.Ability.psi"), amplify(source, int).boost);
  return figures.dice("dose", t("T20.Boost.dose"), dice, DOSE_SIDES)[0] ?? 0;
}

export function addictionSave(figures: Figures, { save }: Boost): Rolled & { dc: number; isMade: boolean } {
  const name = t("T20.Save.will");
  const [rolled, dc] = [
    d20(figures, "will", name, save),
    figures.figure("dc", t("T20.Override.dc", { name }), save.dc),
  ];
  return { ...rolled, dc, isMade: hits(rolled.face, rolled.bonus, dc) };
}

export function burntBy({ time, high }: Boost): number {
  return burnout(high.length, time - high.since + HIGH_LASTS);
}

export function boostChanges(figures: Figures, boost: Boost, keeper: string, name: string): Changes {
  const { source, drawn, replaces: end, time, high } = boost;
  const amount = boostAmount(figures, boost);
  const img = icon(isDrug(source) ? "t20/drug" : "t20/amplifier");
  const effect = (draft: Partial<EffectDraft>): Effect =>
    newEffect({ kind: source, name, img, keeper, lasts: UNTIL_ENDED, ...draft });
  if (source === "shieldDrug") return combine({ start: [effect({ modifiers: shieldDrug(amount) })] });

  const [modifiers, fresh] = [[{ stat: PSI, amount }], poolGain(amount, drawn)];
  if (source !== "psiHigh") {
    const start = [effect({ modifiers, lasts: amplify(source, boost.int).lasts })];
    return combine({ start, end }, gain(POOL, fresh), gain(AMPLIFIED, fresh));
  }

  // A dose on top of a dose stretches one high, so that its start tells how long it has been unbroken.
  const start = [
    effect({ modifiers, start: { ...now(), time: high.since }, lasts: seconds(time - high.since + HIGH_LASTS) }),
    effect({ kind: "dose", name: t("T20.Effect.dose"), lasts: seconds(DAY), audience: "gm" }),
  ];
  if (!addictionSave(figures, boost).isMade && !boost.addicted) {
    start.push(effect({ kind: "addiction", name: t("T20.Effect.addiction"), audience: "owners" }));
  }
  return combine({ start, end }, lose(PSI, burntBy(boost)), gain(POOL, fresh));
}
