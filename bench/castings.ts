/** A plain casting of each game, which costs something and leaves no effect running. */
export const CASTINGS = [
  {
    name: "Trinity",
    game: "trinity",
    caster: "Kinetic",
    power: "pyrokinesis",
    dice: [7, 8, 9, 2, 3, 4],
    choices: { level: 3, extraPsi: 1, result: "lethal" },
    pays: true,
    writes: 3,
  },
  { name: "T20", game: "t20", caster: "Jory", power: "teleport", dice: [15], choices: {}, pays: false, writes: 2 },
] as const;

export type Casting = (typeof CASTINGS)[number];

/** Enough for every casting of a run. A number typed above the maximum stands. */
export const DEEP_POOL = { "system.pool.value": 9999 };
