import { expect, test } from "vitest";
import { press, shows, textOf } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { cast } from "./powers.ts";

const running = async (user, actor) => (await user.openSheet(actor)).locator(".psi-sheet-running");

test("a T20 order names its victim on the keeper's sheet", async () => {
  const [, ilen] = await (await openTable({ game: "t20" })).joinAll("gm", "Ilen");
  await ilen.target("Port guard");
  await cast(ilen, "Ilen", "coerce", { intent: "Let us through" });
  await shows(await running(ilen), "Coerce", "Port guard");
});

test("a Trinity order names its victim on the keeper's sheet", async () => {
  const [gm, telepath] = await (await openTable()).joinAll("gm", "Telepath");
  const effects = await running(telepath);
  await telepath.target("Guard");
  await cast(telepath, "Telepath", "psychbending", { level: 2, aim: "for ten minutes" });
  await gm.loadDice(Array(10).fill(2));
  await press(gm, gm.card(), /^Resist/);
  await shows(effects, "Psychbending", "On Guard", "10 minutes left");
  await gm.updateToken("Guard", { hidden: true });
  await gm.advanceTime(60);
  await shows(effects, "On Someone");
  await press(gm, await running(gm, "Telepath"), /^End/);
  expect(await textOf(effects)).toBe("");
});

test("a blind casting leaves nothing on its keeper's sheet", async () => {
  const [gm, telepath] = await (await openTable()).joinAll("gm", "Telepath");
  await gm.setRollMode("blind");
  await gm.target("Guard");
  await cast(gm, "Telepath", "psychbending", { level: 2, aim: "for ten minutes" });
  await press(gm, gm.card(), "Willing");
  await shows(await running(gm, "Telepath"), "On Guard");
  expect(await textOf(await running(telepath))).toBe("");
});
