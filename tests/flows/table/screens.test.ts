import { expect, test } from "vitest";
import { press, textOf } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { BURN, cast } from "../faults/powers.ts";

const click = (user: User, name: string) => press(user, user.page.locator("body"), name);
const tokensNamed = (user: User, name: string) =>
  user.run((name) => canvas.scene.tokens.filter((token) => token.name === name).length, name);

async function choose(user: User, menu: string, entry: string) {
  await click(user, menu);
  await press(user, user.page.locator("#context-menu"), entry);
}

test("a GM duplicates an actor from the directory, and a player cannot", async () => {
  const [gm, seer] = await (await openTable()).joinAll("gm", "Seer");
  for (const user of [gm, seer]) await click(user, "Actors");
  await choose(gm, "Options for Seer", "Duplicate");
  expect(await gm.read("Seer (Copy)", "system.psi")).toBe(await gm.read("Seer", "system.psi"));

  await click(seer, "Options for Seer");
  expect(await textOf(seer.page.locator("#context-menu"))).toBe("Export Data Import Data");
});

test("several tokens are selected, copied and pasted with the keys, names and all", async () => {
  const gm = await (await openTable()).join("gm");
  for (const name of ["Guard", "Street tough"]) await click(gm, `Select ${name}`);
  for (const keys of ["Control+C", "Control+V"]) await gm.page.keyboard.press(keys);
  await gm.quiet();

  expect([await tokensNamed(gm, "Guard"), await tokensNamed(gm, "Street tough")]).toEqual([2, 2]);
});

test("a token's bar takes a value or a change, and its menu toggles a status", async () => {
  const seer = await (await openTable()).join("Seer");
  const bar = seer.page.getByLabel("pool bar of Seer");
  const seen = [];
  for (const typed of ["5", "+3", "-1", "=2"]) {
    await bar.fill(typed);
    await bar.press("Enter");
    seen.push(await seer.read("Seer", "system.pool.value"));
  }
  expect(seen).toEqual([5, 8, 7, 2]);

  await choose(seer, "Options for the token Seer", "Set Stunned");
  expect(await seer.run(() => [...actorNamed().statuses])).toEqual(["stun"]);
  await choose(seer, "Options for the token Seer", "Clear Stunned");
  expect(await seer.run(() => actorNamed().statuses.size)).toBe(0);
});

test("a message's menu reveals it, and makes it private again", async () => {
  const [gm, seer] = await (await openTable()).joinAll("gm", "Seer");
  await gm.setRollMode("blind");
  await cast(gm, ...BURN, "Kinetic");
  const isRead = async () => (await textOf(seer.card())).includes("Pyrokinesis");
  expect(await isRead()).toBe(false);
  await choose(gm, "Message options", "Reveal to Everyone");
  expect(await isRead()).toBe(true);
  await choose(gm, "Message options", "Make Private");
  expect(await isRead()).toBe(false);
});

test("Escape closes every window, and none while an input has the focus", async () => {
  const gm = await (await openTable()).join("gm");
  await gm.openSheet("Guard");
  const sheet = await gm.openSheet("Seer");
  const openAfterEscape = async () => {
    await gm.page.keyboard.press("Escape");
    await gm.quiet();
    return gm.page.locator(".psi-sheet").count();
  };
  await sheet.locator("[name='system.pool.value']").focus();
  expect(await openAfterEscape()).toBe(2);
  await gm.run(() => document.activeElement.blur());
  expect(await openAfterEscape()).toBe(0);
});

test("a user who rolls real dice is asked for them", async () => {
  const gm = await (await openTable()).join("gm");
  await gm.set("core.diceConfiguration", { d6: "manual" });
  await gm.run(() => void new Roll("2d6 + 1").evaluate().then(({ total }) => (globalThis.total = total)));
  await gm.window("Manual dice").getByLabel("2d6 + 1").fill("6 5");
  await press(gm, gm.window("Manual dice"), "Roll");

  expect(await gm.run(() => globalThis.total)).toBe(12);
});
