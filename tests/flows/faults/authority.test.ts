import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { BURN, buttonFor, cast, click, SHOUT, stateOf, textOf } from "./powers.ts";

/** A player with a macro can post any message at all. These are made without the buttons. */

/** `step.actor` is a name, and the card is the newest unless `step.card` is blank. */
function post(user, type, { actor, ...step }, system = {}) {
  return user.run(
    async ([type, actor, step, system]) => {
      const card = game.messages.contents.findLast(({ type }) => type.endsWith("Casting"))?.id;
      await ChatMessage.create({ type, system: { ...system, step: { card, ...step, actor: actorNamed(actor).uuid } } });
    },
    [type, actor, step, system],
  );
}

const changing = (meter, amount) => ({ changes: { deltas: [{ meter, amount }] } });

test("a hand-made message changes its author's own actor, and nobody else's", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ilen, brakka] = await table.joinAll("gm", "Ilen", "Brakka");
  await ilen.target("Port guard");
  await cast(ilen, ...SHOUT);
  const card = await textOf(gm.card());

  await post(brakka, "reply", { actor: "Port guard", name: "hit", ...changing("stamina.value", -16) });
  await post(brakka, "reply", { actor: "Ilen", name: "own", revision: 1, undone: true });
  await post(brakka, "amendment", { actor: "Ilen", name: "own" }, { retarget: { targets: [] } });
  await post(ilen, "amendment", { actor: "Ilen", name: "own" }, { overrides: [{ key: "cost", values: [0] }] });
  expect(await textOf(gm.card())).toBe(card);

  await post(brakka, "reply", { card: "", actor: "Ilen", name: "own", ...changing("pool.value", -9) });
  await post(brakka, "reply", { card: "", actor: "Brakka", name: "own", ...changing("pool.value", -9) });
  await gm.reload();
  await click(gm, "takeHit", [20]);
  expect(await Promise.all(["Ilen", "Brakka", "Port guard"].map((actor) => stateOf(gm, actor)))).toMatchObject([
    { pool: 9 },
    { pool: 2 },
    { stamina: 9 },
  ]);
});

test("editing a settled card turns it on nobody, and does not change what a target accepted", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await kinetic.target("Guard");
  await cast(kinetic, ...BURN);
  await click(kinetic, "pay");
  await click(gm, "waive");
  await click(gm, "damage");
  await kinetic.run(async () => {
    const [card, payment] = game.messages.filter(({ isAuthor }) => isAuthor);
    await card.update({ "system.psi": 10, "system.dice": Array(10).fill(10) });
    await payment.update({ "system.step": { actor: actorNamed("Seer").uuid, revision: 1 } });
  });
  expect(await Promise.all(["Guard", "Seer"].map((actor) => stateOf(gm, actor)))).toMatchObject([
    { lethal: 4 },
    { pool: 12 },
  ]);
});

test("a button that is not drawn for a player is refused too", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ilen, brakka] = await table.joinAll("gm", "Ilen", "Brakka");
  await ilen.target("Port guard");
  await cast(ilen, ...SHOUT);
  const button = await buttonFor(gm.card(), "takeHit").evaluate(({ outerHTML }) => outerHTML);
  table.network.writes();
  for (const action of ["takeHit", "undo", "retarget"]) {
    const html = button.replace("takeHit", action);
    await brakka.target("Ilen");
    await brakka
      .card()
      .locator(".psi-card")
      .evaluate((card, html) => card.insertAdjacentHTML("beforeend", html), html);
    await click(brakka, action, [1]);
  }
  expect(table.network.writes()).toEqual([]);
  expect(await brakka.notifications.allInnerTexts()).toContain("You can change only actors that you own.");
});

test("a hand-made card in another's name changes nothing, and a senseless one does not stop the log", async () => {
  const table = await openTable({ game: "trinity" });
  table.allow(/RulesError|TypeError/);
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  const types = await gm.run(() => Object.keys(CONFIG.ChatMessage.dataModels));
  for (const type of types) await post(kinetic, type, { card: "", actor: "Seer", ...changing("pool.value", -1) });
  await cast(kinetic, ...BURN);
  await gm.reload();
  await click(gm, "pay");
  expect([await stateOf(gm, "Seer"), await stateOf(gm, "Kinetic")]).toMatchObject([{ pool: 12 }, { pool: 8 }]);
  expect(await gm.page.locator("#chat").innerText()).not.toContain("not yet applied");
});
