import { POOL } from "../worlds.ts";
import { casting, FULL, type Game, type Power, using } from "./game.ts";
import type { Answer } from "./oracle.ts";

/** Every actor has Psi 6, Strength 5 and Stamina 5, and no armour. */

const [BASHING, LETHAL] = ["health.bashing", "health.lethal"];
export const HEALED_A_NIGHT = 2;

const faces = (successes: number, count = 12) => Array.from({ length: count }, (_, at) => (at < successes ? 8 : 2));
const successesIn = (dice: readonly number[]) => dice.filter((face) => face >= 7).length;
const sheathed = ({ effects }: Answer) => (effects.includes("casting") ? 3 : 0);

/** Four successes and 2 extra psi make 7 dots. This is the damage table from there down, by successes of resistance. */
const LETHAL_LEVELS = [6, 4, 3, 2];

/** A hit that kills only because bashing had turned lethal stores those levels too. The track has 7. */
function turnedBy(levels: number, { health: { bashing, lethal } }: Answer) {
  const turned = Math.min(Math.max(bashing + lethal - 7, 0), 7 - lethal);
  return lethal + levels <= 7 && lethal + turned + levels > 7 ? turned : 0;
}

const BURN: Power = {
  name: "casting",
  targets: 2,
  use: casting("pyrokinesis", { level: 3, extraPsi: 2, result: "lethal", reach: "field" }),
  dice: (chance) => faces(chance.pick([4, 4, 4, 0]), 6),
  overrides: (chance) => ({ dice: faces(chance.pick([4, 4, 0]), 6), price: [chance.between(1, 9)] }),
  parts(card) {
    const [{ caster }, { dice = card.declared.dice, price }] = [card.declared, card.overrides];
    if (successesIn(dice) === 0) return [{ actor: caster, deltas: { [POOL]: -(price?.[0] ?? 2) } }];
    if (!card.taken("pay", caster)) return [];
    const wounds = card.targets.flatMap((actor) => {
      const [resisted, taken] = [card.rolled("resist", actor), card.taken("damage", actor)];
      if (!resisted || !taken) return [];
      const levels = Math.max(LETHAL_LEVELS[resisted.roll] - sheathed(taken), 1);
      return { actor, deltas: { [LETHAL]: levels + turnedBy(levels, taken) } };
    });
    return [{ actor: caster, deltas: { [POOL]: -(price?.[0] ?? 4) } }, ...wounds];
  },
};

const SHEATH: Power = {
  name: "boost",
  targets: 0,
  renews: "casting",
  use: casting("Force sheath"),
  dice: () => faces(5, 6),
  overrides: (chance) => ({ price: [chance.between(1, 9)] }),
  parts(card) {
    const [{ caster: actor }, { price: [price] = [3] }] = [card.declared, card.overrides];
    return card.taken("pay", actor) ? [{ actor, deltas: { [POOL]: -price }, effects: [{ kind: "casting" }] }] : [];
  },
};

/** It deals 3, Strength and the extra successes. Each success of a dodge cancels one of the attacker's. */
const BATON: Power = {
  name: "attack",
  targets: 2,
  use: using("Baton"),
  dice: (chance) => faces(chance.between(0, 3)),
  overrides: (chance) => ({ damage: [chance.between(4, 10)] }),
  parts(card) {
    const extra = successesIn(card.declared.dice) - 1;
    const [levels] = card.overrides.damage ?? [3 + 5 + extra];
    return card.targets.flatMap((actor) => {
      const [dodged, taken] = [card.rolled("defend", actor)?.roll ?? 0, card.taken("damage", actor)];
      if (!taken || dodged > extra) return [];
      return { actor, deltas: { [BASHING]: Math.max(levels - dodged - 5 - sheathed(taken), 1) } };
    });
  },
};

const rolling = (most: number) => (chance) => {
  const successes = chance.between(0, most);
  return [successes, faces(successes)] as const;
};

export const TRINITY: Game = {
  meters: { [POOL]: FULL, [BASHING]: 0, [LETHAL]: 0 },
  setup(packs) {
    const { items } = packs["trinity-characters"].find(({ name }) => name === "Marek Dace");
    return {
      system: {
        psi: 6,
        aptitude: "psychokinesis",
        poolSize: FULL,
        pool: { value: FULL },
      },
      kinds: { Character: { attributes: { strength: 5, dexterity: 5, stamina: 5 } }, Opponent: { dice: 10 } },
      items: items.filter(({ name }) => /^(Pyrokinesis|Telekinesis|Force sheath|Baton|Melee|Athletics)$/.test(name)),
      settings: { bashingPerNight: HEALED_A_NIGHT },
    };
  },
  powers: [BURN, BURN, BATON, BATON, SHEATH],
  failure: { ...BURN, targets: 0, dice: () => faces(0, 6) },
  answers: { pay: rolling(0), damage: rolling(0), waive: rolling(0), resist: rolling(3), defend: rolling(2) },
};
