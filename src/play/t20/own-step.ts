import type { Casting, CastingModel } from "../../data/t20/messages.ts";
import { BreachModel } from "../../data/t20/replies.ts";
import { findPsion } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { type Changes, combine, gain, lose, POOL } from "../../rules/changes.ts";
import { MINUTE, seconds } from "../../rules/clock.ts";
import type { Effect } from "../../rules/effects.ts";
import { lastingOf } from "../../rules/t20/casting.ts";
import { FOCUS_REST } from "../../rules/t20/focus.ts";
import { price } from "../../rules/t20/price.ts";
import { LIFEBLOOD, SHIELDS, STAMINA } from "../../rules/t20/running.ts";
import { durationOf, effectOf } from "../../rules/t20/usage.ts";
import { type Card, OWN_STEP } from "../card.ts";
import { now } from "../clock.ts";
import { type EffectDraft, newEffect } from "../effects.ts";
import { audienceFor } from "./actors.ts";
import type { Figures } from "./figures.ts";
import { restateHit } from "./hits.ts";
import { aims } from "./reach.ts";
import { castBlow, reckonCard, type Reckoning } from "./reckoning.ts";
import { breachChanges } from "./shields.ts";

/** What a casting does to the psionic. Whatever lasts is kept by them, and names those whom it covers or holds. */

export interface Caster {
  readonly uuid: string;
  readonly title: string;
  readonly img: string;
  readonly reached: readonly string[];
}

const OVER_OTHERS = ["groupShield", "mirror", "hold", "veil", "move"];

export function ownChanges(figures: Figures, casting: Casting, reckoning: Reckoning, caster: Caster): Changes {
  const { result, cost, time } = reckoning;
  const { usage, choices, replaces } = casting;
  const audience = audienceFor(findPsion(caster.uuid));
  const effect = (draft: Omit<EffectDraft, "keeper">): Effect =>
    newEffect({ keeper: caster.uuid, img: caster.img, audience, start: { ...now(), time }, ...draft });
  const clock = (kind: string, name: string, length: number): Partial<Changes> => ({
    start: [effect({ kind, name, lasts: seconds(length), audience: "owners" })],
  });

  if (result === "unfocused") return combine(lose(POOL, cost), clock("focusBar", t("T20.Focus.barred"), FOCUS_REST));

  // A failure locks as well, or the lock would tell how a blind roll went.
  const lock = effectOf(usage, "lock");
  const locked = lock ? clock("lock", lockName(caster.title), lock.amount * MINUTE) : {};
  if (result !== "success") return combine(lose(POOL, cost), locked);

  const lasting = lastingOf(usage, casting, upkeepOf(figures, casting));
  const others = caster.reached.filter((uuid) => uuid !== caster.uuid || !SHIELDS.includes(lasting?.kind ?? ""));
  const targets = OVER_OTHERS.includes(lasting?.kind ?? "") ? others : [];
  const start = lasting ? [effect({ ...lasting, name: caster.title, targets })] : [];
  const { amount: lifeblood = 0, other: stamina = 0 } = effectOf(usage, "heal") ?? {};
  return combine(
    lose(POOL, cost),
    gain(LIFEBLOOD, lifeblood * choices.amount),
    gain(STAMINA, stamina * choices.amount),
    { start, end: replaces },
    locked,
  );
}

export function lockName(usage: string): string {
  return t("T20.Effect.lock", { name: usage });
}

/** Each further period costs the usual price, since focus bought only the first. */
export function upkeepOf(figures: Figures, { usage, choices, rulings }: Casting): number {
  if (!durationOf(usage, choices).upkeep) return 0;
  return figures.figure("upkeep", t("Upkeep.title"), price(usage, { ...choices, focus: {} }, rulings).cost);
}

export function restateCasting(card: Card<CastingModel>, name: string, actor: string): Changes | undefined {
  const reckoning = reckonCard(card);
  const { data, casterUuid: uuid } = card;
  const all = reckoning.result === "success" ? aims(card) : [];
  const reached = all.filter(({ state }) => state === "reached").map(({ target }) => target.actor);
  if (name === OWN_STEP) return ownChanges(card, data, reckoning, { uuid, title: data.title, img: data.img, reached });

  // An override can turn a success into a failure, or a breach into a shield that held, after the answers are in.
  const breach = card.answer(name, actor, BreachModel);
  if (breach) return reckoning.result === "success" ? breachChanges(card, breach.data) : combine();
  const blow = castBlow(card, reckoning);
  const changes = blow ? restateHit(card, name, actor, blow) : undefined;
  return changes && !reached.includes(actor) ? combine() : changes;
}
