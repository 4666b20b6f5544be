import type { Locator } from "playwright-core";
import { reach } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";

export { textOf } from "../../support/steps.ts";

/** Four real powers, each played from its casting to its last click, with what it has to leave behind. */

export const buttonFor = (within: Locator, action: string) => within.locator(`[data-psionics-action="${action}"]`);

/** Clicks a button, on the user's newest card unless told where. */
export async function click(user: User, action: string, dice: number[] = [], within = user.card()) {
  await user.loadDice(dice);
  await (await reach(buttonFor(within, action).first())).click();
  await user.quiet();
}

/** Casts as a macro would, with no dialog. `actor` defaults to the user's character. */
export async function cast(user: User, power: string, dice: number[], choices = {}, actor = "") {
  await user.loadDice(dice);
  await user.usePower(power, choices, actor);
}

/** An actor's meters by their first name, as `{ pool: 8, lethal: 2 }`, and the names of its running effects. */
export function stateOf(user: User, actor: string) {
  return user.quiet().then(() =>
    user.page.evaluate((name) => {
      const { meters, effects } = actorNamed(name).system.stored;
      const named = Object.entries(meters).map(([path, value]) => [path.replace(/^health\.|\.value$/, ""), value]);
      return { ...Object.fromEntries(named), running: effects.map(({ name }) => name) };
    }, actor),
  );
}

/** Four successes and 2 extra psi make 7 dots of lethal, for 4 psi. */
export const BURN = [
  "pyrokinesis",
  [7, 8, 9, 10, 2, 3],
  { level: 3, extraPsi: 2, result: "lethal", reach: "field" },
] as const;
/** Five successes make +3 soak for the scene, for 3 psi. */
const SHEATH = ["Force sheath", [7, 8, 9, 10, 7, 3]] as const;
/** A success, and 7 Stamina, for 5 PSI. */
export const SHOUT = ["psiShout", [15, 3, 4]] as const;
/** A success, for 3 PSI a round. */
export const LIFT = ["telekineticMovement", [15], { kg: 50 }] as const;
const SHIELD = ["personalShield", [15]] as const;

export const POWERS = [
  {
    name: "a resisted Trinity attack",
    game: "trinity",
    actors: ["Kinetic", "Shifter"],
    async begin([kinetic]) {
      await kinetic.target("Shifter");
      await cast(kinetic, ...BURN);
    },
    clicks: [
      { by: "Kinetic", action: "pay" },
      { by: "Shifter", action: "resist", dice: [7, 8, 2, 3, 4] },
      { by: "Shifter", action: "damage" },
    ],
    leaves: [{ pool: 8 }, { lethal: 3 }],
    undone: [{ pool: 12 }, { lethal: 0 }],
  },
  {
    name: "Trinity armour that lasts a scene",
    game: "trinity",
    actors: ["Kinetic"],
    begin: ([kinetic]) => cast(kinetic, ...SHEATH),
    clicks: [{ by: "Kinetic", action: "pay" }],
    leaves: [{ pool: 9, running: ["Force sheath"] }],
    undone: [{ pool: 12, running: [] }],
  },
  {
    name: "Psi Shout against a shield",
    game: "t20",
    actors: ["Ilen", "Sefa"],
    async begin([ilen, sefa]) {
      await cast(sefa, ...SHIELD);
      await ilen.target("Sefa");
      await cast(ilen, ...SHOUT);
    },
    clicks: [
      { by: "Sefa", action: "breach", dice: [20, 1] },
      { by: "Sefa", action: "takeHit", dice: [2] },
    ],
    leaves: [{ pool: 9 }, { pool: 12, stamina: 17, running: ["Stun"] }],
    undone: [{ pool: 14 }, { pool: 12, stamina: 24, running: ["Personal Shield"] }],
  },
  {
    name: "Telekinetic Movement with upkeep",
    game: "t20",
    actors: ["Brakka"],
    async begin([brakka], gm) {
      await cast(brakka, ...LIFT);
      await gm.advanceTime(6);
    },
    clicks: [{ by: "Brakka", action: "payUpkeep", onSheet: true }],
    leaves: [{ pool: 5, running: ["Telekinetic Movement"] }],
    undone: [{ pool: 11, running: [] }],
  },
];

/** Seats a GM and the players of a power's actors, and casts it. */
export async function begun(power, setup = {}) {
  const table = await openTable({ game: power.game, ...setup });
  const [gm, ...players] = await table.joinAll("gm", ...power.actors);
  await power.begin(players, gm);
  return { table, gm, players, playerOf: (actor) => players[power.actors.indexOf(actor)] };
}

/** The button of one of a power's clicks, as this user sees it, with the dice loaded. */
export async function ready(user: User, { by, action, dice = [], onSheet = false }) {
  await user.loadDice(dice);
  return buttonFor(onSheet ? await user.openSheet(by) : user.card(), action).first();
}

export const statesOf = (user: User, { actors }) => Promise.all(actors.map((actor) => stateOf(user, actor)));

/** Starts a use that opens a dialog, and gives the dialog. */
export async function dialogFor(user: User, power: string, choices = {}, actor = "") {
  await user.run(
    ([actor, power, choices]) => void actorNamed(actor).usePower(power, { dialog: true, choices }),
    [actor, power, choices],
  );
  return user.page.locator(".psi-dialog").last();
}

export async function submit(user: User, dialog: Locator) {
  await dialog.locator("[type=submit]").click();
  await user.quiet();
}
