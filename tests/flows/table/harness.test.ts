import { expect, test } from "vitest";
import { textOf, unfold } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";

/** Every flow trusts the headless table to refuse what a user could not do. */

async function showing(html: string) {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.run((html) => {
    const box = Object.assign(document.createElement("div"), { id: "box", innerHTML: html });
    globalThis.heard = [];
    for (const type of ["click", "change"])
      box.addEventListener(type, ({ target }) => heard.push(`${type} ${target.id}`));
    document.body.append(box);
  }, html);
  return { table, gm, box: gm.page.locator("#box"), heard: () => gm.run(() => heard) };
}

test.each([
  ["the hidden attribute", `<p hidden><button>Go</button></p>`],
  ["its own style", `<p style="visibility: hidden"><button>Go</button></p>`],
  ["a style sheet", `<div class="tab" data-tab="other"><button>Go</button></div>`],
  ["a closed fold", `<details><summary></summary><button>Go</button></details>`],
])("what is hidden by %s is neither read nor clicked, yet counts as a leak", async (_, html) => {
  const { gm, box, heard } = await showing(html.replace("Go", "Xyzzy"));
  expect([await textOf(box), await box.getByRole("button").count()]).toEqual(["", 0]);
  await expect(box.locator("button").click()).rejects.toThrow(/is hidden/);
  expect(await heard()).toEqual([]);
  expect(await gm.everything()).toContain("Xyzzy");
});

test("a fold opens at a click, and a disabled or ambiguous button takes none", async () => {
  const { box, heard } = await showing(`<details><summary id="fold">More</summary>
    <button disabled>Off</button><fieldset disabled><button>Off too</button></fieldset></details>`);
  expect(await textOf(await unfold(box))).toBe("More Off Off too");
  await expect(box.getByRole("button").click()).rejects.toThrow(/matches 2 elements/);
  for (const button of await box.getByRole("button").all()) await expect(button.click()).rejects.toThrow(/is disabled/);
  expect(await heard()).toEqual(["click fold"]);
});

test("a box reports a change once it is left, and a leak can be in a title or in what was typed", async () => {
  const { gm, box, heard } = await showing(`<label title="R &amp; D">Name <input id="name"></label>`);
  await box.getByLabel("Name").fill("Plugh");
  expect(await heard()).toEqual([]);
  await gm.page.keyboard.press("Tab");
  expect(await heard()).toEqual(["change name"]);
  expect((await gm.everything()).split("\n")).toEqual(expect.arrayContaining(["R & D", "Plugh"]));
});

test.each([
  ["a timer that throws", () => void setTimeout(() => missing()), /missing is not defined/],
  ["a promise that nobody catches", () => void Promise.reject(new Error("Dropped")), /Dropped/],
  [
    "a listener that throws",
    () => {
      document.body.addEventListener("click", () => missing());
      document.body.click();
    },
    /missing is not defined/,
  ],
  ["a missing language key", () => void setTimeout(() => game.i18n.localize("PSIONICS.Lost")), /PSIONICS\.Lost/],
])("%s fails the test", async (_, fault, complaint) => {
  const table = await openTable();
  await (await table.join("gm")).run(fault);
  expect(() => table.problems.check()).toThrow(complaint);
});

test("tabs share nothing, a frozen one catches up when it wakes, and a long timer waits for its time", async () => {
  const table = await openTable();
  const [gm, seer] = await table.joinAll("gm", "Seer");
  await gm.run(() => void setTimeout(() => (CONFIG.time.roundTime = 99), 60_000));
  const roundTimes = () => Promise.all([gm, seer].map((user) => user.run(() => CONFIG.time.roundTime === 99)));
  await table.pass(50_000);
  expect(await roundTimes()).toEqual([false, false]);
  await table.pass(10_000);
  expect(await roundTimes()).toEqual([true, false]);

  const wake = seer.freeze();
  await gm.update("Seer", { "system.pool.value": 1 });
  expect(await seer.read("Seer", "system.pool.value")).toBe(12);
  await wake();
  expect(await seer.read("Seer", "system.pool.value")).toBe(1);
});
