import type { Strike } from "../../data/t20/messages.ts";
import { type Concentration, ConcentrationModel, type Hit, HitModel } from "../../data/t20/replies.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { type Changes, combine, lose } from "../../rules/changes.ts";
import { rounds } from "../../rules/clock.ts";
import type { Effect } from "../../rules/effects.ts";
import { type Blow, harm, landing, type Landing } from "../../rules/t20/blow.ts";
import { concentrationDc, hits } from "../../rules/t20/checks.ts";
import type { Damage } from "../../rules/t20/damage.ts";
import type { Dice } from "../../rules/t20/input.ts";
import { LIFEBLOOD, STAMINA } from "../../rules/t20/running.ts";
import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { newEffect } from "../effects.ts";
import { answerCard } from "../post.ts";
import { idsOf, predates, requireT20, type T20Actor } from "./actors.ts";
import { d20, type Figures, figuresOf, type Rolled, SIGNED } from "./figures.ts";

/** A target's answers to a blow, from a weapon or a mind: taking it, and then keeping their concentration. */

export const HIT = "hit";
export const CONCENTRATE = "concentrate";

export function blowOf(figures: Figures, { attack, damage }: Strike): Blow {
  const rolled = attack.dice.length > 0 ? d20(figures, "attack", t("T20.Attack.roll"), attack) : null;
  const dice = figures.dice(
    "damage",
    t("T20.Override.dice", { name: t("T20.Attack.damage") }),
    damage.dice,
    damage.sides,
  );
  return { attack: rolled, dice, bonus: damage.bonus, isMental: false, stun: null };
}

export interface Suffered {
  readonly landed: Landing;
  readonly damage: Damage;
  readonly save: (Rolled & { readonly isMade: boolean }) | null;
  readonly stunned: number;
}

export function suffered(card: Card, actor: string, blow: Blow, hit: Hit): Suffered {
  const figures = figuresOf(card, actor);
  const ac = blow.attack ? figures.figure("ac", t("T20.Sheet.ac"), hit.ac, SIGNED) : hit.ac;
  const dice = figures.dice("damage", t("T20.Attack.damage"), hit.dice, hit.sides);
  const { stamina, lifeblood } = harm(dice.length > 0 ? { ...blow, dice } : blow, { ...hit, ac });
  const damage = {
    stamina: figures.figure("stamina", t("T20.Meter.stamina"), stamina),
    lifeblood: figures.figure("lifeblood", t("T20.Meter.lifeblood"), lifeblood),
  };
  const landed = landing(blow.attack, { ...hit, ac });
  if (!blow.stun || landed === "miss") return { landed, damage, save: null, stunned: 0 };

  const save = d20(figures, "save", t("T20.Save.fortitude"), hit.save);
  const isMade = hits(save.face, save.bonus, blow.stun.dc);
  const stunned = figures.figure("stun", t("T20.Override.stun"), isMade ? blow.stun.saved : blow.stun.failed);
  return { landed, damage, save: { ...save, isMade }, stunned };
}

export function stun(keeper: string, length: number): Effect {
  const name = t("T20.Effect.stun");
  return newEffect({
    kind: "stun",
    name,
    img: icon("t20/assault"),
    keeper,
    lasts: rounds(length),
    conditions: ["stunned"],
  });
}

/** `set` is the damage that a GM has decided on, for a card that has none. */
export async function takeHit(card: Card, actor: string, blow: Blow, set?: Dice): Promise<void> {
  const { system } = requireT20(actor);
  const save = await rollDice(blow.stun ? 1 : 0, 20);
  const damage = await rollDice(set?.count ?? 0, set?.sides ?? 0);
  const data = {
    ...system.defence,
    save: { dice: save.faces, bonus: system.save("fortitude") },
    dice: damage.faces,
    sides: set?.sides ?? 0,
  };
  const [changes, rolls] = [hitChanges(actor, suffered(card, actor, blow, data)), [...save.rolls, ...damage.rolls]];
  await answerCard(card, { name: HIT, actor, type: "t20Hit", data, rolls, changes });
}

export function concentratingOn({ system }: T20Actor, card?: Card): Effect[] {
  return system.books.effects.filter((effect) => effect.concentration && (!card || predates(effect, card)));
}

export function concentration(
  card: Card,
  actor: string,
  damage: Damage,
  stored: Concentration,
): Rolled & { dc: number } {
  const [figures, name] = [figuresOf(card, actor), t("T20.Check.concentration")];
  const dc = figures.figure("concentration-dc", t("T20.Override.dc", { name }), concentrationDc(damage));
  return { ...d20(figures, "concentration", name, stored), dc };
}

export async function concentrate(card: Card, actor: string, blow: Blow): Promise<void> {
  const [keeper, hit] = [requireT20(actor), card.answer(HIT, actor, HitModel)];
  if (!hit) return;
  const { faces, rolls } = await rollDice(1, 20);
  const data = { dice: faces, bonus: keeper.system.concentrationBonus, ends: idsOf(concentratingOn(keeper, card)) };
  const changes = concentrationChanges(card, actor, suffered(card, actor, blow, hit.data).damage, data);
  await answerCard(card, { name: CONCENTRATE, actor, type: "t20Concentration", data, rolls, changes });
}

export function restateHit(card: Card, name: string, actor: string, blow: Blow): Changes | undefined {
  const hit = card.answer(HIT, actor, HitModel);
  if (!hit) return undefined;
  const outcome = suffered(card, actor, blow, hit.data);
  const kept = card.answer(name, actor, ConcentrationModel);
  if (kept) return concentrationChanges(card, actor, outcome.damage, kept.data);
  return name === HIT ? hitChanges(actor, outcome) : undefined;
}

function hitChanges(actor: string, { damage, stunned }: Suffered): Changes {
  const start = stunned > 0 ? [stun(actor, stunned)] : [];
  return combine(lose(STAMINA, damage.stamina), lose(LIFEBLOOD, damage.lifeblood), { start });
}

function concentrationChanges(card: Card, actor: string, damage: Damage, stored: Concentration): Changes {
  const { total, dc } = concentration(card, actor, damage, stored);
  return combine({ end: total >= dc ? [] : stored.ends });
}
