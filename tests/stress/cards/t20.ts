import { POOL } from "../worlds.ts";
import { casting, FULL, type Game, type Power, using } from "./game.ts";

/** Every actor has AC 10, no armour, no modifier that counts here, and 7 ranks in Assault. */

const [STAMINA, LIFEBLOOD] = ["stamina.value", "lifeblood.value"];
const [ROUND, HOUR, DAY] = [6, 3600, 86_400];

/** 5 PSI whether it works or not. It takes 2d8 Stamina, and stuns for a round unless the target saves. */
const SHOUT: Power = {
  name: "casting",
  targets: 1,
  use: casting("psiShout", { range: "sight" }),
  dice: (chance) => [chance.pick([15, 15, 15, 2]), chance.between(1, 8), chance.between(1, 8)],
  overrides: (chance) => ({
    dc: [chance.pick([5, 15, 15, 30])],
    cost: [chance.between(1, 9)],
    damage: [chance.between(1, 8), chance.between(1, 8)],
  }),
  parts(card) {
    const [face, ...rolled] = card.declared.dice;
    const { dc: [dc] = [10], cost: [cost] = [5], damage = rolled } = card.overrides;
    const hits = (face + 7 >= dc ? card.targets : []).flatMap((actor) => {
      const save = card.taken("hit", actor);
      const effects = save?.roll === 1 ? [{ kind: "stun", since: save.time, seconds: ROUND }] : [];
      return save ? { actor, deltas: { [STAMINA]: -damage[0] - damage[1] }, effects } : [];
    });
    return [{ actor: card.declared.caster, deltas: { [POOL]: -cost } }, ...hits];
  },
};

const CUDGEL: Power = {
  name: "attack",
  targets: 2,
  use: using("Cudgel"),
  dice: (chance) => [chance.pick([15, 15, 15, 2]), chance.between(1, 6)],
  overrides: (chance) => ({ damage: [chance.between(1, 6)] }),
  parts(card) {
    const [face, rolled] = card.declared.dice;
    const [damage] = card.overrides.damage ?? [rolled];
    const hit = card.targets.filter((actor) => face >= 10 && card.taken("hit", actor));
    return hit.map((actor) => ({ actor, deltas: { [STAMINA]: -damage, [LIFEBLOOD]: -damage } }));
  },
};

/** The save against addiction is always made. A dose is counted for a day. */
const PSI_HIGH: Power = {
  name: "boost",
  targets: 0,
  renews: "psiHigh",
  use: using("PSI-High"),
  dice: (chance) => [chance.between(1, 10), 20],
  overrides: (chance) => ({ dose: [chance.between(1, 10)] }),
  parts({ declared: { caster: actor, dice, time: since }, overrides }) {
    const [pool] = overrides.dose ?? dice;
    const high = { kind: "psiHigh", since, seconds: HOUR, pool, leaves: "crash" };
    return [{ actor, deltas: { [POOL]: pool }, effects: [high, { kind: "dose", since, seconds: DAY }] }];
  },
};

const SHIELD_DRUG: Power = {
  name: "boost",
  targets: 2,
  use: using("Shield drug"),
  dice: (chance) => [chance.between(1, 10)],
  overrides: PSI_HIGH.overrides,
  parts(card) {
    const [dose] = card.overrides.dose ?? card.declared.dice;
    const takers = card.targets.filter((actor) => card.taken("dose", actor));
    return takers.map((actor) => ({ actor, effects: [{ kind: "shieldDrug", pool: -dose }] }));
  },
};

const LIFT = {
  name: "casting",
  targets: 0,
  price: 3,
  use: casting("telekineticMovement", { kg: 50 }),
  dice: () => [20],
  parts: ({ declared }) => [{ actor: declared.caster, deltas: { [POOL]: -3 }, effects: [{ kind: "move" }] }],
};

export const T20: Game = {
  meters: { [POOL]: FULL, [STAMINA]: FULL, [LIFEBLOOD]: FULL },
  setup(packs) {
    const psions = packs["t20-characters"].filter(({ name }) => ["Ilen Sarr", "Brakka Dunn"].includes(name));
    const known = psions.flatMap(({ items }) => items);
    const feats = psions[0].items.filter(({ name }) => ["Latent Psionic", "Psionic Training"].includes(name));
    const wanted = /^(Telepathy|Assault|Psi Shout|Psychokinesis|Telekinesis|Telekinetic Movement)$/;
    const gear = packs["t20-equipment"].filter(({ name }) => ["Cudgel", "PSI-High", "Shield drug"].includes(name));
    const full = { value: FULL, max: FULL };
    return {
      system: { abilities: { psi: FULL, con: FULL }, concentration: 99, pool: full, stamina: full, lifeblood: full },
      kinds: { Character: { level: 6 } },
      items: [...feats, ...known.filter(({ name }) => wanted.test(name)), ...gear],
      settings: { keyAbility: "soc", drugs: true },
    };
  },
  powers: [SHOUT, SHOUT, SHOUT, CUDGEL, CUDGEL, PSI_HIGH, SHIELD_DRUG],
  failure: { ...SHOUT, targets: 0, dice: () => [2, 1, 1] },
  upkeep: LIFT,
  answers: {
    takeHit: (chance) => (chance.happens(0.5) ? [1, [1]] : [20, [20]]),
    concentrate: () => [20, [20]],
    dose: () => [0, []],
  },
};
