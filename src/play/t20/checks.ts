import type { Check, Strike } from "../../data/t20/messages.ts";
import type { WeaponModel } from "../../data/t20/gear.ts";
import type { ItemOf } from "../../documents/item.ts";
import type { Used } from "../../documents/handlers.ts";
import type { RollMode } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { type Changes, combine } from "../../rules/changes.ts";
import { UNTIL_ENDED } from "../../rules/clock.ts";
import { MALFUNCTION_ROUNDS } from "../../rules/t20/amplifiers.ts";
import { hits, meets } from "../../rules/t20/checks.ts";
import { readDice } from "../../rules/t20/input.ts";
import { rollDice } from "../dice.ts";
import { newEffect } from "../effects.ts";
import { postCard } from "../post.ts";
import { currentTargets } from "../targets.ts";
import type { T20Actor } from "./actors.ts";
import { AS_ROLLED, d20, dcFigure, type Figures, type Rolled } from "./figures.ts";
import { stun } from "./hits.ts";

/** Ordinary play: checks, saves and weapons. */

export interface Throw {
  readonly mode: RollMode;
  readonly byHand: readonly number[] | undefined;
}

export interface Checked extends Rolled {
  readonly dc: number | null;
  readonly isMade: boolean | null;
}

export function checked(figures: Figures, title: string, check: Check): Checked {
  const rolled = d20(figures, "check", title, check);
  const dc = dcFigure(figures, check.dc);
  if (dc === null) return { ...rolled, dc, isMade: null };
  return { ...rolled, dc, isMade: (check.kind === "save" ? hits : meets)(rolled.face, rolled.bonus, dc) };
}

export function checkChanges(keeper: string, { kind, ends }: Check, { isMade }: Checked): Changes {
  if (kind !== "malfunction") return combine({ end: isMade === false ? ends : [] });
  const death = { kind: "death", name: t("T20.Effect.death"), img: icon("t20/amplifier"), lasts: UNTIL_ENDED };
  const shock = isMade ? stun(keeper, MALFUNCTION_ROUNDS) : newEffect({ ...death, keeper, conditions: ["dead"] });
  return combine({ start: [shock], end: ends });
}

export interface CheckDraft extends Omit<Check, "dice"> {
  readonly title: string;
  readonly img: string;
  readonly takesTen: boolean;
}

export async function rollCheck(actor: T20Actor, draft: CheckDraft, { mode, byHand }: Throw): Promise<Used> {
  const { title, img, takesTen, ...check } = draft;
  const { faces, ...rolled } = await rollDice(takesTen ? 0 : 1, 20, byHand);
  const data = { ...check, dice: faces };
  const changes = checkChanges(actor.uuid, data, checked(AS_ROLLED, title, data));
  return postCard(actor, { type: "t20Check", title, img, data, mode, changes, ...rolled });
}

export function weaponBonuses({ system }: T20Actor, weapon: WeaponModel): { attack: number; damage: number } {
  return {
    attack: system.attack(weapon.melee ? "str" : "dex") + weapon.attackBonus,
    damage: weapon.damageBonus + (weapon.melee ? system.modifier("str") : 0),
  };
}

export async function attack(
  actor: T20Actor,
  weapon: ItemOf<WeaponModel>,
  bonus: number,
  thrown: Throw,
): Promise<Used> {
  const { count, sides } = readDice("dice", weapon.system.dice);
  const [hit, damage] = [await rollDice(1, 20, thrown.byHand), await rollDice(count, sides)];
  const data: Strike = {
    attack: { dice: hit.faces, bonus },
    damage: { dice: damage.faces, sides, bonus: weaponBonuses(actor, weapon.system).damage },
  };
  return postCard(actor, {
    type: "t20Attack",
    title: weapon.name,
    img: weapon.img ?? "",
    data,
    targets: currentTargets(),
    mode: thrown.mode,
    byHand: hit.byHand,
    rolls: [...hit.rolls, ...damage.rolls],
  });
}
