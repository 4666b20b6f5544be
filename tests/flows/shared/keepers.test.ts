import { expect, test } from "vitest";
import { press, shows, textOf } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { cast } from "./powers.ts";

const running = async (user, actor) => (await user.openSheet(actor)).locator(".psi-sheet-running");

test("a T20 order names its victim on the keeper's sheet", async () => {
  const [gm, ilen] = await (await openTable({ game: "t20" })).joinAll("gm", "Ilen");
  await ilen.target("Port guard");
  await cast(ilen, "Ilen", "coerce", { intent: "Let us through" });
  console.log(await textOf(gm.card()), "\n", await textOf(await running(ilen)));
  await shows(await running(ilen), "Coerce", "Port guard");
});

test("a Trinity order names its victim on the keeper's sheet", async () => {
  const [gm, telepath] = await (await openTable()).joinAll("gm", "Telepath");
  await telepath.target("Guard");
  await cast(telepath, "Telepath", "psychbending", { level: 2, aim: "for ten minutes" });
  await gm.loadDice(Array(10).fill(2));
  console.log(await textOf(gm.card()));
  await press(gm, gm.card(), /^Resist/);
  console.log(await textOf(gm.card()), "\n", await textOf(await running(telepath)));
  await shows(await running(telepath), "Psychbending", "Guard");
});
