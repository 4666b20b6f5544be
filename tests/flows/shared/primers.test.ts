import { expect, test } from "vitest";
import { press, shows, textOf } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { figures, fill, stateOf } from "../t20/play.ts";
import { faces, invest, pay, poolOf, roll, storyOn } from "../trinity/play.ts";
import { answer, finish } from "./contests.ts";

/** Each worked example is played from its own link, by the sample character that it names. */

async function reading(id: "trinity" | "t20", extras: string[] = []) {
  const gm = await (await openTable({ game: id })).join("gm");
  for (const name of extras) {
    const source = await gm.run(
      async ([id, name]) =>
        (await game.packs.get(`psionics.${id}-characters`).getDocuments())
          .find((each) => each.name === name)
          .toObject(),
      [id, name],
    );
    await gm.createActor({ ...source, folder: null }, { x: 400, y: 0 });
  }
  await gm.run(async (id) => {
    const entries = await game.packs.get(`psionics.${id}-rules`).getDocuments();
    await entries.find(({ name }) => name.includes("primer")).sheet.render({ force: true });
  }, id);
  const primer = gm.window("primer");
  const follow = async (actor: string, link: string, ...targets: string[]) => {
    await gm.select(actor);
    await gm.target(...targets);
    await press(gm, primer, link);
    return gm.window();
  };
  return { gm, follow, text: await textOf(primer) };
}

const cancel = (gm: User) => press(gm, gm.window(), "Cancel");

test("the Trinity primer's castings come out on the cards as on its page", async () => {
  const { gm, follow, text } = await reading("trinity", ["Tobias Wren", "Noor Haddad", "Marek Dace", "Emeka Sand"]);
  const [first, second, third] = [...text.matchAll(/rolls (\d+(?:, \d+)+)/g)].map(([, dice]) =>
    dice.split(", ").map(Number),
  );

  await follow("Tobias", "Telesthesia 2");
  await roll(gm, first);
  await pay(gm);
  expect([text.includes("so he pays 0 psi"), await poolOf(gm, "Tobias")]).toEqual([true, 12]);

  await follow("Noor", "Psychbending 2", "Guard");
  await roll(gm, first);
  await pay(gm);
  await answer(gm, /^Resist/, faces(4, 1));
  expect(text).toMatch(/for 3 dots, and pays 1 psi.*calls that moderate/);
  expect(await storyOn(gm.card())).toContain("Noor Haddad gains moderate control over Guard.");
  expect(await poolOf(gm, "Noor")).toBe(11);

  await invest(await follow("Marek", "Pyrokinesis 3", "Guard"), 3);
  await roll(gm, second);
  await pay(gm);
  expect(text).toMatch(/which do 4 lethal.*He pays 5 psi of his 12/);
  expect([await storyOn(gm.card()), await poolOf(gm, "Marek")]).toEqual(["Marek Dace hits Guard for 4 lethal.", 7]);

  await invest(await follow("Emeka", "Mentatis 4", "Guard"), 2);
  await roll(gm, third);
  expect([text.includes("the extra psi is lost: 2 psi"), await poolOf(gm, "Emeka")]).toEqual([true, 10]);
});

test("the T20 primer's prices and odds are those of the dialogs", async () => {
  const { gm, follow, text } = await reading("t20");
  const quoted = async (values = {}) => {
    await fill(gm, gm.window(), values);
    const { DC, "PSI cost": cost, Odds } = await figures(gm.window());
    return { price: `DC ${DC}, ${cost} PSI`, odds: Odds };
  };

  await follow("Ilen", "Read Surface Thoughts", "clerk");
  expect(text).toContain(`Read Surface Thoughts is ${(await quoted({ range: "sight" })).price}`);
  await finish(gm, {}, [6]);
  expect(text).toContain(`The pool drops to ${(await stateOf(gm, "Ilen")).pool}.`);

  await follow("Jory", "Teleport");
  expect(text).toContain(`Crossing a hangar is ${(await quoted({ kg: 0 })).price}`);
  const laden = await quoted({ kg: 10 });
  expect(text).toContain(`it is ${laden.price}, and works ${laden.odds}`);
  const orbit = await quoted({ range: "planetary" });
  expect(text).toContain(`orbit is ${orbit.price}: ${orbit.odds}`);
  await cancel(gm);

  await follow("Brakka", "Telekinetic Movement");
  expect(text).toContain(
    `${(await quoted({ kg: 40 })).price} a round. A pool of ${(await stateOf(gm, "Brakka")).pool}`,
  );
  await cancel(gm);

  await gm.usePower("personalShield", { takeTen: true }, "agent");
  await follow("Ilen", "Psi Shout", "agent");
  expect(text).toContain(`Psi Shout, at ${(await quoted()).price}`);
  await finish(gm, {}, [15, 4, 4]);
  await answer(gm, /^Roll for the breach/, [13, 11]);
  await gm.card().locator(".psi-card-details > summary").click();
  expect(text).toContain("13 + 9 = 22, against the agent’s Shield, 11 + 10 = 21. The shield falls.");
  await shows(gm.card(), "Ilen Sarr breaks Psionic agent’s shield", "11 +10 = 21 against 22");
});
