import { expect, test } from "vitest";
import { unfold } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";
import { offerWorld } from "../../worlds/offer.ts";
import { awardParty, history } from "../shared/advancing.ts";
import {
  beginAdventure,
  handOut,
  passHours,
  pick,
  rollInitiative,
  sheetOf,
  tells,
  tracker,
  walkOn,
} from "../shared/adventuring.ts";
import { answer, finish, tool } from "../shared/contests.ts";
import { openPanel } from "../shared/powers.ts";
import { castSaved, declare, faces, healthOf, pay, poolOf, press, roll, row, shows } from "./play.ts";

const [NOOR, MAREK, EMEKA] = ["Noor Haddad", "Marek Dace", "Emeka Sand"];
const [DESSA, HALLORAN, VEY, MAAS, PIKE] = [
  "Dessa Okoro",
  "Inspector Halloran",
  "Conrad Vey",
  "Ruud Maas",
  "Anselm Pike",
];
const DIVERS = [1, 2, 3].map((count) => `Salvage diver ${count}`);

/** What one token's user does from its sheet. Each step takes the successes that the dice are to show. */
function playing(user: User, name: string) {
  const open = async (tab: string | undefined, target: string | null) => {
    await pick(user, "Target", ...(target ? [target] : []));
    return sheetOf(user, name, tab);
  };
  return {
    async rung(mode: string, level: number, target: string | null, successes: number) {
      await declare(user, await open("Psi", target), mode, level);
      await roll(user, faces(6, successes));
      await pay(user);
    },
    async effect(effect: string, target: string, successes: number) {
      await castSaved(user, await open("Psi", target), effect, faces(6, successes));
      await pay(user);
    },
    async rolls([tab, item]: [string | undefined, string], target: string, successes: number, values = {}) {
      await row(await open(tab, target), item)
        .getByRole("button")
        .first()
        .click();
      await user.quiet();
      await finish(user, values, faces(10, successes));
    },
  };
}

test("High Water is played from the welcome card to its last XP, as its guide says", { timeout: 300_000 }, async () => {
  const { table, gm, players } = await beginAdventure("trinity", "High Water", [NOOR, MAREK, EMEKA]);
  const [noor, marek, emeka] = players;
  const [asNoor, asMarek, asEmeka] = [playing(noor, NOOR), playing(marek, MAREK), playing(emeka, EMEKA)];

  // 1. The lock-up.
  expect(await handOut(gm, noor, "Tide notice")).toContain("where there will be soup");
  await asNoor.rung("Mindshare", 4, DESSA, 2);
  await answer(gm, "Willing", []);
  const memories = gm.card().getByRole("textbox");
  expect(await memories.inputValue()).toBe("Her Tuesday appointment is fifty minutes of nothing.");
  await memories.fill("Under it: peppermint, a ticking clock, and Dr Pike.");
  await answer(gm, `Tell ${NOOR}`, []);
  await shows(noor.card(), "You search Dessa Okoro’s memories.", "peppermint, a ticking clock, and Dr Pike");
  expect(await marek.everything()).not.toMatch(/peppermint|Pike/);

  // 2. Gallery Four, the hard way. The third roll costs a bruise.
  await pick(gm, "Select", MAREK);
  await tool(gm, "Ask for a roll");
  await finish(gm, { skill: "might", goal: 6 });
  for (const successes of [2, 2, 2]) await answer(marek, /^Roll/, faces(7, successes));
  await tells(marek, "You get it done in 3 rolls.");
  await (await tool(gm, "Deal damage")).getByLabel("No soak").check();
  await finish(gm, { amount: "1 bashing" });
  await gm.closeWindows();

  await walkOn(gm, HALLORAN, ...DIVERS);
  await rollInitiative(gm, NOOR, MAREK, EMEKA, ...DIVERS);
  await playing(gm, DIVERS[0]).rolls([undefined, "Flechette pistol"], MAREK, 2);
  await answer(marek, /^Dodge/, faces(6, 1));
  await answer(marek, "Take damage", []);
  await tells(marek, "Salvage diver 1 hits you for 3 lethal, 1 less for the dodge. You take 2 lethal.");
  await asMarek.effect("Unseen fist", DIVERS[2], 3);
  await answer(gm, "Take damage", []);
  await asNoor.rolls(["Gear", "Stunner"], DIVERS[0], 2);
  await answer(gm, "Take damage", []);
  const wounds = await Promise.all(DIVERS.map(async (diver) => (await healthOf(gm, diver)).bashing));
  expect(wounds).toEqual([3, 0, 3]);
  await tracker(gm, "End the fight");

  await asEmeka.rung("Iatrosis", 3, HALLORAN, 2);
  await answer(gm, "Take healing", []);
  expect(await healthOf(gm, HALLORAN)).toEqual({ bashing: 2, lethal: 2 });

  // 3. The director at home: two wins, with the notebook on the table.
  await passHours(gm, 4);
  await walkOn(gm, VEY);
  for (const successes of [3, 4]) {
    await asNoor.rolls(["Traits", "Interrogation"], VEY, successes, { modifier: 2 });
    await answer(gm, /^Oppose with Willpower 5 dice/, faces(5, 2));
    await tells(noor, "Your Interrogation beats Conrad Vey’s Willpower.");
  }
  expect(await poolOf(gm, NOOR)).toBe(9);
  await tool(gm, "Rest the party");
  await shows(gm.window("GM panel"), "06:00:", "Ruud Maas: Controlled by Anselm Pike", "open the Great Gate");
  await gm.closeWindows();
  expect([await poolOf(gm, NOOR), await healthOf(gm, MAREK)]).toEqual([12, { bashing: 0, lethal: 2 }]);

  // 4. High water. Maas is freed a moment too late, and the gate is winched shut.
  await walkOn(gm, MAAS, PIKE);
  await rollInitiative(gm, NOOR, MAREK, EMEKA, MAAS, PIKE);
  await playing(gm, PIKE).effect("Sharp order", MAREK, 1);
  await answer(marek, /^Resist/, faces(6, 1));
  await answer(marek, "Defy for 1 Willpower", []);
  await tells(marek, "You throw off Anselm Pike’s control by sheer will.");
  for (let round = 1; round < 4; round++) await tracker(gm, "Next round");
  await asEmeka.rung("Mentatis", 4, MAAS, 3);
  await answer(gm, /^Resist/, faces(5, 1));
  await tells(emeka, "You work the power on Ruud Maas. Utility: basic.");
  await gm.closeWindows();
  await press(gm, await openPanel(gm), /^End.*Buried order/);
  for (const name of [MAAS, PIKE]) expect(await gm.read(name, "system.books.effects")).toEqual([]);

  await gm.closeWindows();
  await tool(gm, "Ask for a roll");
  await finish(gm, { skill: "might", goal: 15, tries: 3 });
  await tells(marek, "The GM asks you, Noor Haddad and Emeka Sand to gather 15 successes.");
  for (const player of [marek, noor, emeka, marek]) await answer(player, /^Roll/, faces(7, 4));
  await tells(gm, "Noor Haddad, Marek Dace and Emeka Sand have 12 of 15 successes after 4 rolls.");
  await asMarek.rung("Telekinesis", 3, null, 1);
  await press(gm, await unfold(gm.card(-2)), "Override");
  await gm.window().getByLabel("Successes needed").fill("12");
  await finish(gm);
  await shows(noor.card(-2), "You, Marek Dace and Emeka Sand get it done in 4 rolls.");
  await tracker(gm, "End the fight");

  // 5. The ebb.
  await gm.closeWindows();
  await awardParty(gm, 6, "High Water");
  const sheet = await sheetOf(noor, NOOR, "Psi");
  await press(noor, row(sheet, "Listen in"), "Master for 2 XP");
  await finish(noor);
  await press(noor, sheet, "Advance");
  await press(noor, sheet, "Psychbending 2 → 3 10 XP");
  await press(noor, noor.window("Advancement"), "Advance");
  await shows(history(sheet), "Psychbending from 2 to 3", "Mastery of Listen in", "High Water");
  expect(await gm.read(NOOR, "system.xpLeft")).toBe(3);
  await offerWorld(table, "trinity-adventure");
});
