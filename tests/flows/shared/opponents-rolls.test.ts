import { describe, expect, test } from "vitest";
import { button, press, textOf } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";
import { answer, finish, GAMES, seat, story } from "./contests.ts";

const LIES = {
  trinity: { opens: /^Roll/, choice: { ability: "subterfuge" }, lie: "Subterfuge", counter: "Rapport" },
  t20: { opens: /^Cha\b/, choice: { skill: "bluff" }, lie: "Bluff", counter: "Sense Motive" },
};

const rollsOn = (user: User) => user.run(() => game.messages.contents.at(-1).rolls.length);

describe.each(["trinity", "t20"] as const)("an opponent's roll in %s", (game) => {
  const [{ good, poor }, { opens, choice, lie, counter }] = [GAMES[game], LIES[game]];

  async function roll(gm: User, dice: number[], values = {}) {
    const sheet = await gm.openSheet("Sentry");
    if (game === "t20") await sheet.locator("nav [data-tab]").nth(1).click();
    await press(gm, sheet, opens);
    await finish(gm, values, dice);
  }

  test("looks the same to its target whatever was rolled, and throws no dice on their screen", async () => {
    const { gm, ann } = await seat(game);
    await gm.target("Ann");
    const seen: string[] = [];
    for (const dice of [good(), poor(), good().fill(1)]) {
      await roll(gm, dice);
      seen.push(
        (await ann
          .card()
          .locator(".psi-card")
          .evaluate((card) => card.outerHTML)) as string,
      );
      expect(await rollsOn(ann)).toBe(0);
    }
    expect(new Set(seen).size).toBe(1);
    expect(await story(gm)).toMatch(game === "t20" ? /\b1\b/ : /botch/);

    await gm.target();
    await roll(gm, good());
    expect([await story(ann), await rollsOn(ann)]).toEqual([expect.stringMatching(/\d/), 1]);
  });

  test("can be a lie, which is answered as a lie is", async () => {
    const { gm, ann } = await seat(game);
    await gm.target("Ann");
    await roll(gm, good(), choice);
    expect(await textOf(button(ann.card(), /^Oppose/))).toContain(counter);
    await answer(ann, /^Oppose/, poor(2));
    expect(await story(ann)).toBe(`Sentry’s ${lie} beats your ${counter}.`);
    expect(await textOf(ann.card())).not.toContain("Dice pool");
  });
});
