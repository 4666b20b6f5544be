import { shotsLeft } from "../../data/ammunition.ts";
import type { WeaponModel } from "../../data/t20/gear.ts";
import type { Used } from "../../documents/handlers.ts";
import type { ItemOf } from "../../documents/item.ts";
import { RulesError } from "../../rules/errors.ts";
import { weaponBonuses } from "../../rules/t20/bonuses.ts";
import { isEmpty } from "../ammunition.ts";
import { rollDice, type Rolling } from "../dice.ts";
import { postCard } from "../post.ts";
import { currentTargets } from "../targets.ts";
import type { T20Actor } from "./actors.ts";
import { rollEach, rollRows } from "./rows.ts";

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
  const { threat, multiplier, increment, melee, clip, effects, saveDc } = weapon.system;
  const formula = weaponBonuses(actor.system, weapon.system).damage;
  const { mode, byHand } = thrown;
  const [hit, damage] = [
    await rollDice(1, 20, { mode, byHand: byHand?.slice(0, 1) }),
    await rollDice(formula.count, formula.sides, { mode }),
  ];
  const more = await rollRows(effects, {}, { mode });
  const confirm = await rollDice(1, 20, { mode, byHand: byHand?.length === 2 ? byHand.slice(1) : undefined });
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
    melee,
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
