import { shotsLeft } from "../../data/ammunition.ts";
import type { Target } from "../../data/messages.ts";
import type { WeaponModel } from "../../data/t20/gear.ts";
import type { Used } from "../../documents/handlers.ts";
import type { ItemOf } from "../../documents/item.ts";
import type { Check as Rollable } from "../../rules/contests/roll.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Check } from "../../rules/t20/cards/check.ts";
import { formulasOf } from "../../rules/t20/cards/rows.ts";
import { type Dice, type Formula, readFormula } from "../../rules/formula.ts";
import type { Choices, EffectPart } from "../../rules/t20/usage.ts";
import { isEmpty } from "../ammunition.ts";
import { type Rolled, rollDice, type Rolling } from "../dice.ts";
import { postCard } from "../post.ts";
import { currentTargets } from "../targets.ts";
import type { T20Actor } from "./actors.ts";

/** Ordinary play: checks, saves and weapons. */

export interface CheckDraft extends Omit<Check, "dice" | "stun"> {
  readonly title: string;
  readonly img: string;
  readonly takesTen: boolean;
  /** What was rolled, from which a target finds what to oppose it with. */
  readonly check?: Rollable;
  readonly stun?: number;
  readonly targets?: readonly Target[];
}

export async function rollCheck(actor: T20Actor, draft: CheckDraft, { mode, byHand }: Rolling): Promise<Used> {
  const { title, img, takesTen, targets = [], ...check } = draft;
  const { faces, ...rolled } = await rollDice(takesTen ? 0 : 1, 20, { mode, byHand });
  return postCard(actor, { type: "t20Check", title, img, data: { ...check, dice: faces }, targets, mode, ...rolled });
}

/** The dice of rows of effects, one row after another. `byHand` stands in for the first that has any. */
export function rollRows(effects: readonly EffectPart[], choices: Choices, rolling: Partial<Rolling>): Promise<Rolled> {
  return rollEach(formulasOf(effects, choices), rolling);
}

async function rollEach(all: readonly Dice[], { byHand, ...rest }: Partial<Rolling>): Promise<Rolled> {
  const rolled: Rolled[] = [];
  for (const { count, sides } of all.filter((dice) => dice.count > 0)) {
    rolled.push(await rollDice(count, sides, { ...rest, byHand: rolled.length === 0 ? byHand : undefined }));
  }
  return { faces: rolled.flatMap(({ faces }) => faces), rolls: rolled.flatMap(({ rolls }) => rolls), byHand: !!byHand };
}

export function weaponBonuses({ system }: T20Actor, weapon: WeaponModel): { attack: number; damage: Formula } {
  const [dice, way] = [readFormula("dice", weapon.dice), weapon.melee ? "melee" : "ranged"];
  const bonus =
    dice.bonus + weapon.damageBonus + (weapon.melee ? system.modifier("str") : 0) + system.fromFeats(`damage.${way}`);
  return { attack: system.attack(weapon.melee ? "str" : "dex") + weapon.attackBonus, damage: { ...dice, bonus } };
}

export function clipProblem(weapon: ItemOf<WeaponModel>): RulesError | undefined {
  return isEmpty(weapon) ? new RulesError("modifier", "clipEmpty", { name: weapon.name }) : undefined;
}

export interface Aim {
  readonly bonus: number;
  /** A distance that was typed, in place of the one on the map. */
  readonly metres: number | null;
}

/** The dice of a critical hit are rolled too, for an override to find, and are shown only after a threat. */
export async function attack(
  actor: T20Actor,
  weapon: ItemOf<WeaponModel>,
  { bonus, metres }: Aim,
  thrown: Rolling,
): Promise<Used> {
  const { threat, multiplier, increment, clip, effects, saveDc } = weapon.system;
  const formula = weaponBonuses(actor, weapon.system).damage;
  const { mode } = thrown;
  const [hit, damage] = [await rollDice(1, 20, thrown), await rollDice(formula.count, formula.sides, { mode })];
  const more = await rollRows(effects, {}, { mode });
  const confirm = await rollDice(1, 20, { mode });
  const again = await rollEach(
    Array.from({ length: multiplier - 1 }, () => formula),
    { mode },
  );
  const problem = clipProblem(weapon);
  if (problem) throw problem;

  const data = {
    attack: { dice: hit.faces, bonus },
    damage: { dice: damage.faces, sides: formula.sides, bonus: formula.bonus },
    critical: { threat, multiplier, confirm: confirm.faces, dice: again.faces },
    more: { effects, dice: more.faces, saveDc },
    increment,
    metres,
    fires: clip > 0 ? (weapon.id ?? "") : "",
    isLastShot: shotsLeft(weapon) === 1,
  };
  // Even the number of hidden rolls would tell of a threat.
  const showsThreat = hit.faces.some((face) => face >= threat) && thrown.mode !== "blind";
  const rolls = [hit, damage, more, ...(showsThreat ? [confirm, again] : [])].flatMap((each) => each.rolls);
  const draft = { title: weapon.name, img: weapon.img ?? "", data, targets: currentTargets() };
  return postCard(actor, { ...draft, type: "t20Attack", mode: thrown.mode, byHand: hit.byHand, rolls });
}
