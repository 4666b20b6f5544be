import { describe, expect, test } from "vitest";
import { press, textOf } from "../../support/steps.ts";
import { openTable, PROFILES, type User } from "../../support/table.ts";
import { begun, BURN, buttonFor, cast, click, POWERS, SHOUT } from "../faults/powers.ts";

const [RESISTED, , SHOUTED] = POWERS;
const popUps = (user: User) => user.page.locator("#chat-notifications .chat-message");
const closeChat = (user: User) => press(user, user.page.locator("#sidebar"), "Collapse the sidebar");

/** How many messages are visible, drawn, announced and heard. */
async function tally(user: User) {
  const { visible, pips, sounds } = await user.run(() => ({
    visible: game.messages.filter((message) => message.visible).length,
    ...practiceTable.recorded,
  }));
  return [visible, await user.messages.count(), pips.length, sounds.length];
}

describe.each(PROFILES)("on v%i", (profile) => {
  test.each([RESISTED, SHOUTED])(
    "$name is one message, one pip and one sound, however many answer it",
    async (power) => {
      const { gm, players, playerOf } = await begun(power, { profile });
      const cards = await gm.messages.count();
      const stored = await gm.run(() => game.messages.size);
      for (const { by, action, dice } of power.clicks) await click(playerOf(by), action, dice);
      await click(gm, "undo");
      // Editing a message makes v13 draw it, `visible` or not.
      await gm.run(async () => {
        await game.messages.contents.at(-1).setFlag("world", "seen", true);
      });

      expect(await gm.run(() => game.messages.size)).toBeGreaterThan(stored + 2);
      for (const user of [gm, ...players]) expect(await tally(user)).toEqual([cards, cards, cards, cards]);
    },
  );
});

test("an opponent's secret dice make no sound", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  await kinetic.target("Rogue psion");
  await cast(kinetic, ...BURN);
  await click(kinetic, "pay");
  await click(gm, "resist", [2, 2, 2, 2, 2, 2]);

  expect(await kinetic.run(() => game.messages.filter(({ isRoll }) => isRoll).map(({ sound }) => !!sound))).toEqual([
    true,
    false,
  ]);
  expect(await tally(kinetic)).toEqual([1, 1, 1, 1]);
});

test("answers do not push their cards out of the log's batch of 100", async () => {
  const { gm } = await begun(POWERS[1]);
  await click(gm, "pay");
  await gm.run(async () => {
    const reply = game.messages.contents.at(-1).toObject();
    await ChatMessage.createDocuments(Array.from({ length: 100 }, () => reply));
  });
  await gm.reload();

  expect(await textOf(gm.card())).toContain("Force sheath");
});

test("with the chat tab closed, an answer shows its card again, once, and its buttons work there", async () => {
  const { players } = await begun(RESISTED);
  const [kinetic, shifter] = players;
  await closeChat(shifter);

  await click(kinetic, "pay");
  expect(await popUps(shifter).count()).toBe(1);
  await click(shifter, "resist", [2, 2, 2, 2, 2], popUps(shifter));
  expect(await buttonFor(popUps(shifter), "damage").isVisible()).toBe(true);
  await click(kinetic, "undo");
  expect(await popUps(shifter).count()).toBe(1);
});

test("an answer that a user may not see does not show them the card again", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  await kinetic.setRollMode("blind");
  await cast(kinetic, ...BURN);
  await closeChat(kinetic);
  await click(gm, "pay");

  expect(await popUps(kinetic).count()).toBe(0);
});

test("a card waits for Dice So Nice to finish an answer's dice, but not for ever", async () => {
  const { table, players } = await begun(RESISTED);
  const [kinetic, shifter] = players;
  await click(kinetic, "pay");
  const waiting = await textOf(kinetic.card());
  for (const user of players) {
    await user.run(() => {
      game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.stopDice = resolve)) };
    });
  }

  await click(shifter, "resist", [7, 8, 2, 3, 4]);
  expect(await textOf(kinetic.card())).toBe(waiting);
  await kinetic.run(() => globalThis.stopDice());
  expect(await textOf(kinetic.card())).not.toBe(waiting);
  expect(await buttonFor(shifter.card(), "damage").count()).toBe(0);
  await table.pass(6000);
  expect(await buttonFor(shifter.card(), "damage").count()).toBe(1);
});

test.each([
  ["trinity", "Kinetic", BURN],
  ["t20", "Ilen", SHOUT],
] as const)(
  "in %s, manual dice are asked for unless the roll is blind",
  async (game, actor, [power, dice, choices]) => {
    const user = await (await openTable({ game })).join(actor);
    const asked = () => user.run(() => practiceTable.recorded.interactiveRolls.splice(0).length);
    const rollIn = async (rollMode?: string) => {
      await user.loadDice(dice);
      await user.run(
        async ([power, options]) => {
          await actorNamed().usePower(power, options);
        },
        [power, { dialog: false, choices, rollMode }],
      );
      return asked();
    };

    expect(await rollIn("blind")).toBe(0);
    await user.setRollMode("blind");
    expect(await rollIn()).toBe(0);
    await user.update("", { "system.pool.value": 10 });
    expect(await rollIn("public")).toBeGreaterThan(0);
  },
);

test("a notice is shown and announced only to those whom it is for, and not to its author", async () => {
  const table = await openTable();
  const [author, reader, other] = await table.joinAll("Telepath", "Seer", "Kinetic");
  await author.run(async (id) => {
    const system = { title: "A thought", step: { name: "cast", label: "A thought" } };
    await ChatMessage.create({ type: "notice", system, whisper: [id], blind: true });
  }, table.idOf("Seer"));

  expect(await tally(reader)).toEqual([1, 1, 1, 0]);
  for (const user of [author, other]) expect(await tally(user)).toEqual([0, 0, 0, 0]);
});

test.each([RESISTED, SHOUTED])(
  "settling for a later card does not draw $name again, but its own Undo does",
  async (power) => {
    const { gm, playerOf } = await begun(power);
    for (const { by, action, dice } of power.clicks) await click(playerOf(by), action, dice);
    const [caster] = power.actors;
    await gm.run(() => {
      const { system } = game.messages.contents.findLast(({ visible }) => visible);
      const { title } = system;
      globalThis.reads = 0;
      Object.defineProperty(system, "title", { get: () => (globalThis.reads++, title) });
    });
    const pool = await gm.read(caster, "system.pool.value");
    await gm.run(
      (name) =>
        actorNamed(name)
          .modifyTokenAttribute("pool", -1, true)
          .then(() => {}),
      caster,
    );
    expect([await gm.read(caster, "system.pool.value"), await gm.run(() => reads)]).toEqual([pool - 1, 0]);
    await click(gm, "undo");
    expect(await gm.run(() => reads)).toBeGreaterThan(0);
  },
);
