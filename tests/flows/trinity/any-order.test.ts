import fc from "fast-check";
import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { buttonFor, cast, click, stateOf, submit } from "../faults/powers.ts";
import { faces } from "./play.ts";

/**
 * The Telepath casts or shoots, and everybody then answers, overrides, retargets, undoes and redoes in any order.
 * What the actors should end with is worked out here, from the clicks alone.
 */

const TARGETS = ["Guard", "Kinetic", "Seer"];
const anyOf = fc.constantFrom;
const by = anyOf("gm", "owner");
const MOVE = fc.oneof(
  { weight: 5, arbitrary: fc.record({ do: anyOf("answer"), by, successes: anyOf(0, 1, 1, 4) }) },
  { weight: 2, arbitrary: fc.record({ do: anyOf("retarget"), by, target: anyOf(...TARGETS) }) },
  { weight: 3, arbitrary: fc.record({ do: anyOf("undo", "redo"), by }) },
  fc.record({ do: anyOf("override"), difficulty: anyOf("", "", "9") }),
  fc.record({ do: anyOf("takeBack", "takeAgain") }),
  fc.record({ do: anyOf("apply"), by }),
);

/** Mindshare 5 has 3 base dots, and three successes put 2 points into the result. `oppose` comes before `take`. */
const casting = (choices) => async (user) => {
  await cast(user, "mindshare", faces(6, 3), { level: 5, reach: "field", name: "Link", ...choices });
  await click(user, "pay");
};
const PLAYS = [
  {
    name: "a burn",
    begin: casting({ result: "lethal" }),
    oppose: "resist",
    take: "damage",
    price: [4, 1],
    lethal: (resisted) => [3, 2, 1, 0, 0][resisted],
  },
  { name: "an order", begin: casting({}), oppose: "resist", price: [4, 1], runs: true },
  {
    name: "a modifier",
    begin: casting({ result: "modifier", stat: "wits" }),
    oppose: "resist",
    take: "accept",
    price: [4, 1],
    runs: true,
  },
  {
    name: "a shot",
    async begin(user) {
      await user.loadDice(faces(12, 2));
      await user.run(async () => {
        await actorNamed("Telepath").items.getName("Gun").use({ dialog: false });
      });
    },
    oppose: "defend",
    take: "damage",
    price: [0, 0],
    lethal: (dodged) => (dodged > 1 ? 0 : 4 - dodged),
  },
];

test.each(PLAYS)("$name leaves the actors as its final outcome says", { timeout: 300_000 }, async (play) => {
  const table = await openTable({ game: "trinity" });
  const [gm, telepath, kinetic, seer] = await table.joinAll("gm", "Telepath", "Kinetic", "Seer");
  const owners = { Guard: gm, Kinetic: kinetic, Seer: seer };
  const soaks = await gm.run(async (names) => {
    await actorNamed("Telepath").createEmbeddedDocuments("Item", [{ name: "Gun", type: "trinityWeapon" }]);
    return names.map((name) => actorNamed(name).system.soak().lethal);
  }, TARGETS);
  const everybody = async () => {
    const states = await Promise.all(["Telepath", ...TARGETS].map((actor) => stateOf(gm, actor)));
    return states.map(({ pool, lethal, running }) => ({ pool, lethal, running }));
  };
  const untouched = await everybody();

  /** Says whether there was such a button. */
  const tryTo = async (user, action: string | undefined, dice: number[] = []) => {
    const isOffered = !!action && (await buttonFor(user.card(), action).count()) > 0;
    if (isOffered) await click(user, action, dice);
    return isOffered;
  };

  async function make(move, card) {
    const [leader, owner] = move.by === "gm" ? [gm, gm] : [telepath, owners[card.target]];
    if (move.do === "answer") {
      if (await tryTo(owner, play.oppose, faces(12, move.successes))) card.opposed[card.target] = move.successes;
      else if (await tryTo(owner, play.take)) card.taken.add(card.target);
    } else if (move.do === "retarget") {
      await leader.target(move.target);
      if (await tryTo(leader, "retarget")) card.target = move.target;
    } else if (move.do === "override") {
      await click(gm, "override");
      await gm.window("Override").getByLabel("Difficulty", { exact: true }).fill(move.difficulty);
      await submit(gm, gm.window("Override"));
      card.fails = move.difficulty !== "";
    } else if (move.do === "undo") card.undone = (await tryTo(leader, "undo")) || card.undone;
    else if (move.do === "redo") card.undone &&= !(await tryTo(leader, "redo"));
    else if (move.do === "takeBack") card.takenBack = (await tryTo(kinetic, "undo")) || card.takenBack;
    else if (move.do === "takeAgain") card.takenBack &&= !(await tryTo(kinetic, "redo"));
    else await tryTo(owner, "applyPending");
  }

  function expected({ target, undone, fails, opposed, taken, takenBack }) {
    const lands = !undone && !fails && target in opposed;
    const isBorne = lands && (!play.take || taken.has(target)) && !(target === "Kinetic" && takenBack);
    const levels = isBorne ? (play.lethal?.(opposed[target]) ?? 0) : 0;
    const [caster, ...others] = untouched;
    const runs = (isOn) => (isOn && play.runs ? ["Link"] : []);
    return [
      { ...caster, pool: caster.pool - (undone ? 0 : play.price[Number(fails)]), running: runs(lands) },
      ...others.map((before, at) =>
        TARGETS[at] === target
          ? { ...before, lethal: levels && Math.max(1, levels - soaks[at]), running: runs(isBorne) }
          : before,
      ),
    ];
  }

  const property = fc.asyncProperty(
    anyOf(...TARGETS),
    fc.array(MOVE, { minLength: 6, maxLength: 14 }),
    async (target, moves) => {
      const card = { target, undone: false, fails: false, opposed: {}, taken: new Set(), takenBack: false };
      await telepath.target(target);
      await play.begin(telepath);
      for (const move of moves) await make(move, card);
      for (const user of [telepath, kinetic, seer, gm]) await tryTo(user, "applyPending");
      expect(await everybody()).toEqual(expected(card));

      await tryTo(gm, "undo");
      expect(await everybody()).toEqual(untouched);
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.ORDERS ?? 5), endOnFailure: true });
});
