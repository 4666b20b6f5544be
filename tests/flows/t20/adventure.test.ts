import { expect, test } from "vitest";
import { shows } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";
import { offerWorld } from "../../worlds/offer.ts";
import { awardParty, enter, history } from "../shared/advancing.ts";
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
import { finish, tool } from "../shared/contests.ts";
import { openPanel } from "../shared/powers.ts";
import { answer, fill, press, stateOf } from "./play.ts";

const TITLE = "The Extra Passenger";
const [ILEN, BRAKKA, SEFA] = ["Ilen Sarr", "Brakka Dunn", "Sefa Maruun"];
const [QUILL, PELL, IMRE, ORSK] = ["Mr Quill", "Steward Pell", "Purser Imre", "Magistrate Orsk"];
const PORTERS = ["Porter 1", "Porter 2"];
const ORDER = "Search the crates, tell nobody, and open the cargo lock at breakout";

/** The targets and the sheet's tab. The rest is typed into the dialog. */
type Use = { at?: string[]; tab?: string; [field: string]: unknown };

/** Clicks a row of a token's sheet, and rolls its dialog. */
function playing(user: User, name: string, usualTab?: string) {
  return async (row: string, dice: number[], { at = [], tab = usualTab, ...values }: Use = {}) => {
    await pick(user, "Target", ...at);
    await press(user, await sheetOf(user, name, tab), row);
    await finish(user, values, dice);
  };
}

async function setQuillsPool(gm: User, psi: number) {
  const bar = gm.page.getByLabel(`pool bar of ${QUILL}`);
  await bar.fill(String(psi));
  await bar.blur();
  await gm.quiet();
}

test(
  `${TITLE} is played from the welcome card to the next level, as its guide says`,
  { timeout: 300_000 },
  async () => {
    const { table, gm, players } = await beginAdventure("t20", TITLE, [ILEN, BRAKKA, SEFA]);
    const [ilen, brakka, sefa] = players;
    const [asIlen, asBrakka, asSefa] = [ILEN, BRAKKA, SEFA].map((name, at) => playing(players[at], name, "Psionics"));

    await shows(await openPanel(gm), "14:00:00", "Purser Imre: Veiled by Mr Quill");
    await gm.closeWindows();
    expect((await stateOf(gm, QUILL)).pool).toBe(5);
    expect(await ilen.everything()).not.toMatch(/Quill|Pell|has the face|crates/);

    // 1. The hearing: two wins of three.
    await asBrakka("Cha", [9], { at: [ORSK], tab: "Abilities" });
    await press(gm, gm.card(), `More choices for ${ORSK}`);
    await finish(gm, { skill: "sense-motive" }, [10]);
    await tells(brakka, "Magistrate Orsk’s Sense Motive beats your Cha check.");
    for (const face of [12, 16]) {
      await asIlen("Bluff", [face], { at: [ORSK], tab: "Abilities" });
      await answer(gm, "Oppose with Sense Motive", [10]);
      await tells(ilen, "Your Bluff beats Magistrate Orsk’s Sense Motive.");
    }
    await walkOn(gm, QUILL, PELL);
    await asIlen("Empathy", [15], { at: [QUILL] });
    await tells(gm, "A shield keeps Ilen Sarr out of Mr Quill’s mind.");
    expect(await handOut(gm, sefa, "Engineer’s note")).toContain("a very large cheese");

    // 2. Asking around.
    await asIlen("Probe", [12], { at: [IMRE] });
    await answer(gm, "Lift Veil");
    await answer(gm, `Tell ${ILEN}`);
    await shows(ilen.card(), "the man in the hold was Pell", "A veil laid by Mr Quill");
    expect((await stateOf(gm, IMRE)).running).toEqual([]);
    expect(await sefa.everything()).not.toMatch(/was Pell|veil laid/);
    await asSefa("Precognition", [12], { when: "future", days: "16 hours" });
    await fill(gm, gm.card(), { text: "Pell at the cargo lock, with no suit on" });
    await answer(gm, `Tell ${SEFA}`);
    await tool(gm, `Ask ${SEFA} for a roll`);
    await finish(gm, { skill: "computers", difficulty: 15 });
    await answer(sefa, "Roll", [9]);
    await tells(sefa, "You succeed, with 18.");

    // 3. Crate 40. Each porter gives up below 5 Stamina.
    await passHours(gm, 8);
    await walkOn(gm, "Lio Tarn", ...PORTERS);
    await rollInitiative(gm, ILEN, BRAKKA, SEFA, ...PORTERS);
    await playing(gm, PORTERS[0])("Cudgel", [17, 4], { at: [BRAKKA] });
    await answer(brakka, "Take the damage");
    await tells(brakka, "Porter 1 hits you, and deals 6 Stamina and 2 Lifeblood.");
    await asIlen("Psi Shout", [15, 5, 5], { at: [PORTERS[0]] });
    await answer(gm, "Roll Fortitude and take it", [3]);
    await asBrakka("Telekinetic Manipulation", [15, 15, 5, 5], { at: [PORTERS[1]], kg: "100 kg" });
    await answer(gm, "Take the damage");
    for (const porter of PORTERS) expect((await stateOf(gm, porter)).stamina).toBe(4);
    await tracker(gm, "End the fight");

    expect((await stateOf(gm, ILEN)).pool).toBe(2);
    await gm.closeWindows();
    await tool(gm, "Rest the party");
    await shows(gm.card("foresaw has come"), "with no suit on");
    expect((await stateOf(gm, ILEN)).pool).toBe(14);
    expect(await stateOf(gm, BRAKKA)).toMatchObject({ pool: 11, stamina: 38, lifeblood: 12 });
    await shows(await openPanel(gm), "06:00:", "Steward Pell: Coerced by Mr Quill", ORDER, "Mr Quill: Shielded");
    await gm.closeWindows();
    await setQuillsPool(gm, 15);

    // 4. Breakout.
    await rollInitiative(gm, ILEN, BRAKKA, SEFA, PELL, QUILL);
    await asBrakka("Telekinetic Movement", [15, 15], { at: [PELL] });
    await tells(brakka, "You seize Steward Pell in an unseen grip.");
    expect((await stateOf(gm, BRAKKA)).pool).toBe(6);
    await playing(gm, QUILL, "In play")("Psi Shout", [15, 4, 4], { at: [SEFA] });
    await answer(sefa, "Roll Fortitude and take it", [18]);
    await tells(sefa, "Mr Quill batters your mind, and deals 8 Stamina. You reel, but stay upright.");
    await asIlen("Psi Shout", [15, 8, 8], { at: [QUILL] });
    await answer(gm, "Roll for the breach", [18, 3]);
    await answer(gm, "Roll Fortitude and take it", [2]);
    await tells(ilen, "You break Mr Quill’s shield. Mr Quill is stunned for 1 round.");
    expect(await stateOf(gm, QUILL)).toMatchObject({ pool: 10, stamina: 10, icons: ["stun"] });
    await gm.closeWindows();
    await press(gm, await openPanel(gm), "End Coerced");
    expect(await gm.window("GM panel").innerText()).not.toContain(ORDER);
    await gm.closeWindows();
    await tracker(gm, "End the fight");

    // 5. Corrin Down.
    await gm.closeWindows();
    await awardParty(gm, "1,250", TITLE);
    const sheet = await sheetOf(ilen, ILEN, "Gear");
    await enter(ilen, sheet, "Credits", "+5000");
    await press(ilen, sheet, "Advance");
    await press(ilen, sheet, "Gain a level");
    await ilen.window().getByLabel("Stamina").fill("5");
    await ilen.window().getByLabel("Will").fill("1");
    await finish(ilen);
    await press(ilen, sheet, "Commune 8 → 9");
    await shows(history(sheet), "Commune from 8 to 9", "Level 7: Telepath 7", TITLE);
    expect(await gm.read(ILEN, "system")).toMatchObject({ level: 7, money: 9200, stamina: { max: 33 } });
    await offerWorld(table, "t20-adventure");
  },
);
