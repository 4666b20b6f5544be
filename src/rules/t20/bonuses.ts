import { type Formula, readFormula } from "../formula.ts";
import type { Check } from "../contests/roll.ts";
import { ABILITIES, type Ability, armourClass, modifier, type Save, SAVE_ABILITY, SAVES } from "./abilities.ts";
import { type Rulings, testedAbility } from "./rulings.ts";
import { CONCENTRATION } from "./running.ts";

/** What is added to each roll. */

/** An actor's numbers, as far as a bonus depends on them. */
export interface Ratings {
  /** The real scores, without running effects. */
  readonly abilities: Readonly<Record<Ability, number>>;
  readonly saves: Readonly<Record<Save, number>>;
  readonly baseAttack: number;
  readonly concentration: number;
  score(ability: Ability): number;
  modifier(ability: Ability): number;
  tested(ability: Ability): number;
  /** What running effects add to a stat. */
  boost(stat: string): number;
  fromFeats(...stats: string[]): number;
  /** A total, after the Active Effects on it. */
  changed(stat: string, total: number): number;
}

interface Skill {
  readonly ranks: number;
  readonly bonus: number;
  readonly ability: Ability;
  readonly stat: string;
  readonly knownAs: string;
  readonly aliases: readonly string[];
}

interface Weapon {
  readonly dice: string;
  readonly melee: boolean;
  readonly attackBonus: number;
  readonly damageBonus: number;
}

export interface Defence {
  readonly armour: number;
  readonly ac: number;
  readonly touchAc: number;
}

export function saveBonus(actor: Ratings, save: Save): number {
  return totalOf(actor, `saves.${save}`, actor.saves[save] + actor.modifier(SAVE_ABILITY[save]));
}

export function attackBonus(actor: Ratings, way: "melee" | "ranged"): number {
  return totalOf(actor, `attack.${way}`, actor.baseAttack + actor.modifier(way === "melee" ? "str" : "dex"));
}

export function weaponBonuses(actor: Ratings, weapon: Weapon): { attack: number; damage: Formula } {
  const [dice, way] = [readFormula("dice", weapon.dice), weapon.melee ? "melee" : "ranged"] as const;
  const strength = weapon.melee ? actor.modifier("str") : 0;
  const bonus = totalOf(actor, `damage.${way}`, dice.bonus + weapon.damageBonus + strength);
  return { attack: attackBonus(actor, way) + weapon.attackBonus, damage: { ...dice, bonus } };
}

export function initiativeBonus(actor: Ratings): number {
  return totalOf(actor, "initiative", actor.modifier("dex"));
}

/** Breaks a tie in initiative: the real modifier, and between equals an odd point of Dex. */
export function quickness(actor: Ratings): number {
  const { dex } = actor.abilities;
  return totalOf(actor, "initiative", modifier(dex)) + (dex % 2) / 2;
}

/** Suits do not stack, so the best that is worn counts. */
export function armourRating(natural: number, worn: readonly number[]): number {
  return natural + Math.max(0, ...worn);
}

export function defenceOf(actor: Ratings, armour: number): Defence {
  const acWith = (rating: number): number => totalOf(actor, "ac", armourClass(actor.score("dex"), rating));
  return { armour, ac: acWith(armour), touchAc: acWith(0) };
}

export function concentrationBonus(actor: Ratings): number {
  return totalOf(actor, CONCENTRATION, actor.concentration + actor.boost(CONCENTRATION) + actor.modifier("con"));
}

/** It is rolled with the skill's own ability unless another is named. */
export function skillBonus(actor: Ratings, skill: Skill, ability = skill.ability): number {
  const own = skill.ranks + skill.bonus + actor.boost(skill.stat) + actor.fromFeats(...skill.aliases);
  return actor.changed(`skills.${skill.knownAs}`, own + actor.tested(ability));
}

/** Anybody can try first aid, on their Edu. */
export function firstAidBonus(actor: Ratings, medicine: Skill | undefined): number {
  return medicine ? skillBonus(actor, medicine) : actor.tested("edu");
}

/** What a Discipline adds beside its ranks: the key ability's modifier, feats, and the ranks that a gestalt lends. */
export function keyBonus(actor: Ratings, discipline: string, keyAbility: Ability): number {
  const stat = `disciplines.${discipline}`;
  return actor.tested(keyAbility) + actor.boost(stat) + actor.fromFeats(stat);
}

/** A malfunction is tested at normal PSI, without the amplifier's boost. */
export function malfunctionBonus({ abilities }: Ratings, rulings: Rulings): number {
  return modifier(abilities[testedAbility("psi", rulings)]);
}

/** For an opposed or an asked roll. One who lacks the skill rolls its ability, with what their feats add to that skill. */
export function bonusFor(actor: Ratings, check: Check, skill: Skill | undefined): number {
  const [save, ability] = [SAVES.find((key) => key === check.trait), ABILITIES.find((key) => key === check.trait)];
  if (!ability) return save ? saveBonus(actor, save) : concentrationBonus(actor);
  if (skill) return skillBonus(actor, skill, ability);
  return check.skill ? totalOf(actor, `skills.${check.skill}`, actor.tested(ability)) : actor.tested(ability);
}

function totalOf(actor: Ratings, stat: string, own: number): number {
  return actor.changed(stat, own + actor.fromFeats(stat));
}
