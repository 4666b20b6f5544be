import type { Browser } from "playwright-core";
import type { Casting } from "./castings.ts";
import { atMost, type Figure } from "./figure.ts";
import { sit } from "./seat.ts";

const MOVES = 10;

/** Counts the documents that reach the server for one casting, with its points moved to and fro before paying. */
export async function writes(browser: Browser, casting: Casting): Promise<Figure> {
  const { name, game, caster, power, dice, choices, pays } = casting;
  const { table, user, close } = await sit(browser, caster, { game });
  const pool = await user.read(caster, "system.pool.value");
  table.network.writes();
  await user.loadDice(dice);
  await user.run(`actorNamed().usePower(...${JSON.stringify([power, { dialog: false, choices }])}).then(Boolean)`);
  if (pays) {
    for (let move = 0; move < MOVES; move++) {
      const label = `One point ${move % 2 ? "more" : "less"} in Lethal`;
      await user.card().getByRole("button", { name: label }).click();
    }
    await user.card().locator("[data-psionics-action=pay]").click();
  }
  if ((await user.read(caster, "system.pool.value")) >= pool) throw new Error(`The ${name} casting was not paid for.`);
  const documents = table.network.writes().flatMap(({ data }) => data).length;
  await close();
  return atMost(`${name} casting, document writes`, documents, casting.writes, String);
}
