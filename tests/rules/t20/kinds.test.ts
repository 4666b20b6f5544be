import fc from "fast-check";
import { expect, test } from "vitest";
import { EVERYONE } from "../../../src/rules/secrets.ts";
import { resolveCasting } from "../../../src/rules/t20/cards/casting.ts";
import { formulasOf } from "../../../src/rules/t20/cards/rows.ts";
import { factsOf } from "../../../src/rules/t20/facts.ts";
import { EFFECT_KINDS } from "../../../src/rules/t20/kinds.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/t20/rulings.ts";
import { does, lasts } from "../../../src/rules/t20/usage.ts";
import { USAGES } from "../../../src/rules/t20/usages.ts";
import { SEEDED } from "./samples.ts";

const at = { time: 0, combat: "", round: 0, combatant: "" };
const facts = factsOf({ bodies: {} }, "", { psi: 12, isPsionic: 1 });
const answer = { actor: "target", undone: false, byGm: true, secrecy: EVERYONE, at };
const hit = { ...facts, save: { dice: [1], bonus: 0 }, dice: [2], sides: 4, bonus: 0, before: null };

/** A usage of these kinds, which its target has taken. Every die of its rows shows 2. */
function outcomeOf(kinds, face = 20) {
  const effects = kinds.map((kind) => does(kind, { dice: "1d4", amount: 2, other: 1, stat: "wis" }));
  const usage = { ...USAGES.personalShield, duration: lasts("minutes", 10), contact: "assault", effects, key: "" };
  const targets = [{ actor: "target", name: "", concealed: false, distance: null, facts, isGone: false }];
  const data = {
    usage,
    rulings: DEFAULT_RULINGS,
    choices: { kg: 1 },
    subject: "abilities.str",
    minutes: 0,
    source: "written",
    self: facts,
    psiModifier: 1,
    time: 0,
    focus: { dice: [] },
    check: { dice: [face], bonus: 0 },
    attack: { dice: [20], bonus: 0 },
    damage: { dice: formulasOf(effects, {}).flatMap(({ count }) => Array(count).fill(2)) },
    targets,
    replaces: [],
  };
  const answers = [
    { ...answer, name: "hit", type: "t20Hit", data: hit },
    { ...answer, name: "effect", type: "reply", data: {} },
  ];
  const world = { bodies: {}, isKeptUp: true };
  return resolveCasting({
    caster: "user",
    intent: "",
    data,
    targets,
    answers,
    overrides: new Map(),
    at,
    secrecy: EVERYONE,
    world,
  });
}

/** All that an outcome does to actors and minds, a line for each thing. The plain clock of a power is none. */
function doneBy({ steps, contacts }) {
  const changes = steps.flatMap(({ actor, changes: { deltas, start } }) => [
    ...deltas.map(({ meter, amount }) => `${actor} ${meter} ${Math.sign(amount)}`),
    ...start.flatMap(({ kind, modifiers }) => [
      ...(kind === "power" ? [] : [`${actor} ${kind}`]),
      ...modifiers
        .filter(({ stat }) => stat !== "refund")
        .map(({ stat, amount }) => `${actor} ${stat} ${Math.sign(amount)}`),
    ]),
  ]);
  return [...changes, ...contacts.map(({ kind }) => kind)];
}

test("no kind of effect is dropped beside any others", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(EFFECT_KINDS, { minLength: 2, maxLength: 5 }), (kinds) => {
      const alone = kinds.flatMap((kind) => doneBy(outcomeOf([kind])));
      expect(doneBy(outcomeOf(kinds))).toEqual(expect.arrayContaining(alone));
    }),
    SEEDED,
  );
});

test("a failed check costs its price and sets its lock, and does nothing else", () => {
  expect(doneBy(outcomeOf(EFFECT_KINDS, 1))).toEqual(["user pool.value -1", "user lock"]);
});
