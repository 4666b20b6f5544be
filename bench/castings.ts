/**
 * A plain casting of each game, which costs something and leaves no effect running. `lasting` is one that does, and
 * `answered` one that its targets have to answer.
 */
export const CASTINGS = [
  {
    name: "Trinity",
    game: "trinity",
    caster: "Kinetic",
    skill: "Athletics",
    power: "pyrokinesis",
    dice: [7, 8, 9, 2, 3, 4],
    choices: { level: 3, extraPsi: 1, result: "lethal" },
    pays: true,
    writes: 4,
    lasting: { power: "telekinesis", choices: { level: 3, extraPsi: 1, aim: "+2 soak, 10 minutes, me" } },
    answered: {
      caster: "Telepath",
      power: "psychbending",
      dice: [7, 8, 9, 9, 9, 9],
      choices: { level: 2 },
      targets: ["Guard", "Street tough"],
    },
  },
  {
    name: "T20",
    game: "t20",
    caster: "Jory",
    skill: "Hide",
    power: "teleport",
    dice: [15],
    choices: {},
    pays: false,
    writes: 2,
    lasting: { caster: "Ilen", power: "Enhance Attribute", choices: { amount: 2 } },
    answered: { caster: "Ilen", power: "Psi Shout", dice: [15, 4, 5], choices: {}, targets: ["guard"] },
  },
] as const;

export type Casting = (typeof CASTINGS)[number];
