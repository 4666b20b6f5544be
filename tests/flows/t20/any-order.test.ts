import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../rules/t20/samples.ts";
import { openTable } from "../../support/table.ts";
import { buttonFor, cast, click } from "../faults/powers.ts";
import { fill, GUARD, KINETIC, SEER, stateOf, submit, TELEPATH } from "./play.ts";

/**
 * The Telepath uses a power, and everybody then answers, overrides, retargets, undoes and redoes in any order. What the
 * actors should end with is worked out here, from the clicks alone. The Seer is behind a shield.
 */

const TARGETS = [GUARD, KINETIC, SEER];
const anyOf = fc.constantFrom;
const by = anyOf("gm", "owner");
const answering = fc.record({ do: anyOf("answer"), by, wins: fc.boolean() });
const MOVE = fc.oneof(
  { weight: 4, arbitrary: answering },
  { weight: 2, arbitrary: fc.record({ do: anyOf("retarget"), by, target: anyOf(...TARGETS) }) },
  { weight: 3, arbitrary: fc.record({ do: anyOf("undo", "redo"), by }) },
  fc.record({ do: anyOf("override"), dc: anyOf("", "", "40"), cost: anyOf("", "2") }),
  fc.record({ do: anyOf("takeBack", "takeAgain") }),
  fc.record({ do: anyOf("apply"), by }),
);

const POWERS = [
  { power: "psiShout", cost: 5, action: "takeHit", stamina: 7, lands: (wins) => (wins ? [] : ["stun"]), keeps: [] },
  { power: "coerce", cost: 10, action: "takeEffect", stamina: 0, lands: () => ["coerced"], keeps: ["hold"] },
];

test.each(POWERS)(
  "$power leaves the actors as its final outcome says",
  async ({ power, cost, action, stamina, lands, keeps }) => {
    const table = await openTable({ game: "t20" });
    const [gm, telepath, kinetic, seer] = await table.joinAll("gm", TELEPATH, KINETIC, SEER);
    const owners = { [GUARD]: gm, [KINETIC]: kinetic, [SEER]: seer };
    await cast(seer, "personalShield", [15]);
    const everybody = () =>
      Promise.all(
        [TELEPATH, ...TARGETS].map(async (actor) => {
          const { pool, stamina, running } = await stateOf(gm, actor);
          return { pool, stamina, running };
        }),
      );
    const [caster, ...untouched] = await everybody();

    /** Says whether there was such a button. */
    const tryTo = async (user, name: string, dice: number[] = []) => {
      const isOffered = (await buttonFor(user.card(), name).count()) > 0;
      if (isOffered) await click(user, name, dice);
      return isOffered;
    };

    async function play(first: string, moves) {
      const card = { target: first, undone: false, dc: "", cost: "", shield: "stands", taken: {}, takenBack: false };
      await telepath.target(first);
      await cast(telepath, power, [19, 3, 4], { range: "sight" });
      for (const move of moves) {
        const [leader, owner] = move.by === "gm" ? [gm, gm] : [telepath, owners[card.target]];
        if (move.do === "answer") {
          if (await tryTo(owner, "breach", move.wins ? [1, 20] : [20, 1])) {
            card.shield = move.wins ? "held" : "breached";
            // An order needs no second click from whoever has just lost the breach.
            if (!move.wins && action === "takeEffect") card.taken[SEER] = false;
          } else if (await tryTo(owner, action, [move.wins ? 20 : 1])) card.taken[card.target] = move.wins;
        } else if (move.do === "retarget") {
          await leader.target(move.target);
          if (await tryTo(leader, "retarget")) card.target = move.target;
        } else if (move.do === "override") {
          await click(gm, "override");
          await fill(gm, gm.window("Override"), { dc: move.dc, cost: move.cost });
          await submit(gm);
          Object.assign(card, { dc: move.dc, cost: move.cost });
        } else if (move.do === "undo") card.undone = (await tryTo(leader, "undo")) || card.undone;
        else if (move.do === "redo") card.undone &&= !(await tryTo(leader, "redo"));
        else if (move.do === "takeBack") card.takenBack = (await tryTo(kinetic, "undo")) || card.takenBack;
        else if (move.do === "takeAgain") card.takenBack &&= !(await tryTo(kinetic, "redo"));
        else await tryTo(owner, "applyPending");
      }
      for (const user of [telepath, kinetic, seer, gm]) await tryTo(user, "applyPending");

      const works = !card.undone && card.dc === "";
      const isKeptOut = card.target === SEER && card.shield === "held";
      const expected = TARGETS.map((actor, index) => {
        const [before, isAimed] = [untouched[index], works && actor === card.target];
        const running = isAimed && actor === SEER && card.shield === "breached" ? [] : before.running;
        const isHit = isAimed && actor in card.taken && !(actor === KINETIC && card.takenBack);
        return isHit
          ? { ...before, stamina: before.stamina - stamina, running: [...running, ...lands(card.taken[actor])] }
          : { ...before, running };
      });
      const paid = card.undone ? 0 : Number(card.cost || cost);
      const isLetGo = isKeptOut || (card.target === KINETIC && card.takenBack);
      expect(await everybody()).toEqual([
        { ...caster, pool: caster.pool - paid, running: works && !isLetGo ? keeps : [] },
        ...expected,
      ]);
    }

    const undoneWhole = async () => {
      await tryTo(gm, "undo");
      await tryTo(gm, "applyPending");
      expect(await everybody()).toEqual([caster, ...untouched]);
    };
    const property = fc.asyncProperty(
      anyOf(...TARGETS),
      fc.array(MOVE, { minLength: 5, maxLength: 12 }),
      (first, moves) => play(first, moves).then(undoneWhole),
    );
    await fc.assert(property, { ...SEEDED, numRuns: Number(process.env.ORDERS ?? 10), endOnFailure: true });
  },
);
