import { describe, expect, test } from "vitest";
import { openTable, PROFILES } from "../../support/table.ts";
import { BURN, cast, click, dialogFor, SHOUT, stateOf, submit } from "./powers.ts";

/**
 * A search for the secret would miss odds, margins and buttons that merely follow from it. So each scene is played
 * twice, with different secrets, and the markup that is drawn for the player has to come out the same.
 */

async function markupOf(locator) {
  const html = await locator.evaluate((element) => element.outerHTML);
  return html.replace(/\b(?=\w*[\dA-Z]\w*[\dA-Z])\w{16}\b|app-\d+|<time.*?<\/time>|z-index: ?\d+/g, "…").split("\n");
}

/** Plays `scene` with each secret. It calls `look` to note each user's newest card, or a window of the first user. */
async function compare(users, secrets, scene) {
  const plays = [];
  for (const secret of secrets) {
    const seen = users.map(() => []);
    await scene(secret, async (window) => {
      if (window) return seen[0].push(await markupOf(window));
      for (const [at, user] of users.entries()) seen[at].push(await markupOf(user.card()));
    });
    plays.push(seen);
  }
  return users.map((_, at) => plays.map((seen) => seen[at]));
}

function expectSecret([one, other]) {
  expect(one.length).toBeGreaterThan(0);
  expect(one).toEqual(other);
}

const expectTold = ([one, other]) => expect(one).not.toEqual(other);

/** Who may read a roll in each mode: the GM, the roller, another player. */
const READERS = { public: [1, 1, 1], gm: [1, 1, 0], blind: [1, 0, 0], self: [0, 1, 0] };

function expectReaders(views, mode) {
  const readers = views.map(([one, other]) => Number(JSON.stringify(one) !== JSON.stringify(other)));
  expect(readers, mode).toEqual(READERS[mode]);
}

describe.each(PROFILES)("on v%i, each roll mode holds", (profile) => {
  test("on a Trinity casting, and on a reply to one", async () => {
    const table = await openTable({ game: "trinity", profile });
    const users = await table.joinAll("gm", "Kinetic", "Telepath");
    const [gm, kinetic, telepath] = users;
    await telepath.target("Kinetic");
    for (const mode of Object.keys(READERS)) {
      await kinetic.setRollMode(mode);
      const castings = await compare(users, [2, 9], async (face, look) => {
        await cast(kinetic, "telekinesis", Array(6).fill(face), { level: 1 });
        await look();
      });
      expectReaders(castings, mode);

      const replies = await compare(users, [2, 9], async (face, look) => {
        await gm.update("Telepath", { "system.pool.value": 12 });
        await cast(telepath, "Sharp order", [7, 8, 9, 2, 3, 4]);
        await click(telepath, "pay");
        await click(kinetic, "resist", Array(5).fill(face));
        await look();
      });
      expectReaders(replies, mode);
    }
  });

  test("on a T20 casting, and on a reply to one", async () => {
    const table = await openTable({ game: "t20", profile });
    const users = await table.joinAll("gm", "Sefa", "Ilen");
    const [gm, sefa, ilen] = users;
    await ilen.target("Sefa");
    for (const mode of Object.keys(READERS)) {
      await sefa.setRollMode(mode);
      const castings = await compare(users, [2, 19], async (face, look) => {
        await gm.update("Sefa", { "system.pool.value": 13 });
        await cast(sefa, "extraSensoryPerception", [face], { shift: "difficult" });
        await look();
      });
      expectReaders(castings, mode);

      // A stun is on the sheet for any GM to see, so a self roll can keep only its dice.
      const replies = await compare(users, [1, mode === "self" ? 2 : 20], async (face, look) => {
        await gm.update("Ilen", { "system.pool.value": 14 });
        await gm.update("Sefa", { "system.stamina.value": 24, "system.books.effects": [] });
        await cast(ilen, ...SHOUT);
        await click(sefa, "takeHit", [face]);
        await look();
      });
      expectReaders(replies, mode);
    }
  });
});

test("a blind roll's result is not on its roller's sheet or token", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, sefa] = await table.joinAll("gm", "Sefa");
  await sefa.setRollMode("blind");
  const sheet = await sefa.openSheet();
  const [views] = await compare([sefa], [1, 19], async (face, look) => {
    await gm.update("Sefa", {
      "system.pool.value": 13,
      "system.books.ledger": [],
      "system.books.closedAt": Date.now(),
    });
    await cast(sefa, "extraSensoryPerception", [face], { shift: "difficult" });
    await look(sheet);
  });
  expectSecret(views);
  expect((await stateOf(gm, "Sefa")).running).toHaveLength(1);
  expect(await sefa.run(() => actorNamed().effects.size)).toBe(0);
});

describe("a player is not told", () => {
  async function seated(game, player) {
    const users = await (await openTable({ game })).joinAll(player, "gm");
    const expectKept = async (secrets, scene) => {
      const [playerViews, gmViews] = await compare(users, secrets, scene);
      expectSecret(playerViews);
      expectTold(gmViews);
    };
    return [...users, expectKept];
  }

  test("the DC of Coerce, by the dialog's odds or the card's margin", async () => {
    const [ilen, gm, expectKept] = await seated("t20", "Ilen");
    await ilen.target("Port guard");
    await expectKept([0, 6], async (will, look) => {
      await gm.update("Port guard", { "system.saves.will": will });
      await gm.update("Ilen", { "system.pool.value": 14, "system.books.effects": [] });
      const dialog = await dialogFor(ilen, "coerce");
      await look(dialog);
      await ilen.loadDice(12);
      await submit(ilen, dialog);
      await look();
    });
    expect(await ilen.card().textContent()).toContain("10 + ?");
  });

  test("an opponent's shield, save or Stamina", async () => {
    const [ilen, gm, expectKept] = await seated("t20", "Ilen");
    await ilen.target("Psionic agent");
    await expectKept([false, true], async (isShielded, look) => {
      await gm.update("Ilen", { "system.pool.value": 14, "system.books.effects": [] });
      const system = { "saves.fortitude": isShielded ? 0 : 4, "stamina.value": isShielded ? 30 : 20 };
      await gm.update("agent", { system: { ...system, "books.effects": [] } });
      await cast(gm, "personalShield", [isShielded ? 20 : 1], { modifier: -10 }, "agent");
      await look();
      expect(await ilen.run(() => actorNamed("agent").effects.size)).toBe(0);
      await cast(ilen, "readSurfaceThoughts", [15]);
      await look();
      await cast(ilen, ...SHOUT);
      await look();
      if (isShielded) await click(gm, "breach", [1, 20]);
      await look();
      // A shield is a secret for as long as it stands.
      await gm.update("agent", { "system.books.effects": [] });
      await cast(ilen, ...SHOUT);
      await click(gm, "takeHit", [2]);
      await look();
    });
  });

  test("an opponent's Willpower or soak", async () => {
    const [kinetic, gm, expectKept] = await seated("trinity", "Kinetic");
    await kinetic.target("Guard");
    await expectKept([3, 8], async (rating, look) => {
      await gm.update("Kinetic", { "system.pool.value": 12 });
      await gm.update("Guard", { system: { willpower: { max: rating }, armour: rating - 3, health: { lethal: 0 } } });
      const dialog = await dialogFor(kinetic, BURN[0], BURN[2]);
      await look(dialog);
      await kinetic.loadDice(BURN[1]);
      await submit(kinetic, dialog);
      await click(kinetic, "pay");
      await look();
      await click(gm, "resist", [7, ...Array(rating - 1).fill(2)]);
      await click(gm, "damage");
      await look();
    });
  });

  test.each([
    ["trinity", "Kinetic", "Rogue psion", ["Scorch", [7, 8, 9, 2, 3, 4]], "pay", "damage"],
    ["t20", "Ilen", "Psionic agent", SHOUT, "", "takeHit"],
  ])("who a hidden attacker is, in %s", async (game, target, opponent, power, pay, answer) => {
    const [player, gm, expectKept] = await seated(game, target);
    const [uuid, token] = await gm.run((name) => [actorNamed(name).uuid, tokenNamed(name).uuid], opponent);
    await gm.target(target);
    const sheet = await player.openSheet();
    await expectKept(["Vasquez", "Okoro"], async (name, look) => {
      await gm.run(([token, name]) => fromUuidSync(token).update({ name, hidden: true }).then(Boolean), [token, name]);
      await gm.update(uuid, { name });
      await cast(gm, power[0], power[1], {}, uuid);
      if (pay) await click(gm, pay);
      await look();
      await click(player, answer, [20]);
      await look();
      await click(player, "undo");
    });
    expect(await player.page.locator("#chat").innerHTML()).not.toMatch(/Vasquez|Okoro/);
    expect(await sheet.innerHTML()).not.toMatch(/Vasquez|Okoro/);
  });
});
