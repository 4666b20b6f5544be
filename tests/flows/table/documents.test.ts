import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

test("an unlinked token keeps its own changes and inherits the rest", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const base = await gm.run(() => game.actors.getName("Rogue psion").uuid);
  const items = await gm.read(base, "items.size");

  await gm.update("Rogue psion", { "system.pool.value": 3 });
  await gm.run(async () => {
    await actorNamed("Rogue psion").items.contents[0].delete();
  });
  await gm.update(base, { "system.willpower.value": 1 });
  await gm.reload();

  expect(await gm.read(base, "system.pool.value")).toBe(12);
  expect(await gm.read(base, "items.size")).toBe(items);
  expect(await gm.read("Rogue psion", "system.pool.value")).toBe(3);
  expect(await gm.read("Rogue psion", "items.size")).toBe(items - 1);
  expect(await gm.read("Rogue psion", "system.willpower.value")).toBe(1);
});

test("a card still draws after its token is linked, when its old UUID throws", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const uuid = await gm.read("Rogue psion", "uuid");
  await gm.run(async () => {
    await actorNamed("Rogue psion").usePower("Scorch", { dialog: false });
  });
  await gm.updateToken("Rogue psion", { actorLink: true });
  await gm.reload();
  expect(await gm.card().innerText()).toContain("Scorch");

  table.allow(/holds no Actor/);
  await expect(gm.run((uuid) => fromUuidSync(uuid), uuid)).rejects.toThrow(/holds no Actor/);
});

test("dice follow their formula, and loaded dice that do not fit are refused", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const total = (formula: string) =>
    gm.run(async (formula) => (await new Roll(formula, { a: { b: -2 } }).evaluate()).total, formula);

  await gm.loadDice([1, 5, 3, 6], [4, 2], 7);
  expect(await total("4d6kh3")).toBe(14);
  expect(await total("floor(2d6 / 4) * 3 - @a.b")).toBe(5);
  table.allow(/do not fit/);
  await expect(total("1d6")).rejects.toThrow(/7 do not fit 1d6/);
  const formulas = ["d20 + @x", "1d6 +", "(2", "two", "alert(1)"];
  expect(await gm.run((all) => all.map((each) => Roll.validate(each)), formulas)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("writes can be held, dropped, delayed and counted", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const say = (content: string) => gm.run((content) => void ChatMessage.create({ content }), content);
  const said = () => gm.page.locator("#chat .message-content").allInnerTexts();
  table.network.writes();

  const held = table.network.hold({ type: "ChatMessage" });
  await say("held");
  expect([held.count, await said()]).toEqual([1, []]);
  held.release();
  table.network.dropNext();
  await say("dropped");
  table.network.delay(200);
  await say("delayed");

  expect(await said()).toEqual(["held", "delayed"]);
  expect(table.network.writes().map(({ action, type }) => `${action} ${type}`)).toEqual(
    Array(2).fill("create ChatMessage"),
  );
});
