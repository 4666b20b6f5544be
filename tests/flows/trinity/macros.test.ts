import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { faces, shows } from "./play.ts";

test("a macro casts with the choices that the docs promise, and reads the roll data", async () => {
  const kinetic = await (await openTable({ game: "trinity" })).join("Kinetic");
  const cast = (choices) =>
    kinetic.run(
      (choices) =>
        actorNamed("Kinetic")
          .usePower("telekinesis", { dialog: false, choices })
          .then(
            ({ type }) => type,
            ({ field, code }) => `${field}: ${code}`,
          ),
      choices,
    );
  await kinetic.loadDice(faces(6, 2));
  const choices = {
    name: "Burning wall",
    level: 4,
    "mode.pyrokinesis": 3,
    extraPsi: 3,
    willpower: true,
    impressive: true,
  };
  const aim = { aim: "the scene", "table.area": 3, result: "lethal", reach: "medium", allOut: true };
  expect(await cast({ ...choices, ...aim })).toBe("trinityCasting");
  await shows(kinetic.card(), "Burning wall", "the scene", "Area 10 m", "1 lethal", "Pay 6 psi and 2 Willpower");
  expect(await cast({ extraPsi: 5 })).toBe("extraPsi: extraPsiAboveCap");
  expect(await cast({ extrapsi: 1 })).toBe("choices: notAChoice");

  await kinetic.loadDice(faces(8, 2));
  await kinetic.run(async () => {
    const choices = { trait: "wits", modifier: 1, difficulty: 2, willpower: true };
    await actorNamed("Kinetic").items.getName("Pilot").use({ dialog: false, choices });
  });
  await shows(kinetic.card(), "Wits + Pilot", "3 successes; difficulty 2 needs 3");

  const formula =
    "@psi + @pool.value + @willpower.value + @dexterity + @initiative + @soak.bashing + @soak.lethal + @woundPenalty";
  const total = await kinetic.run(
    async (formula) => (await new Roll(formula, actorNamed("Kinetic").getRollData()).evaluate()).total,
    formula,
  );
  // The casting took its 2 Willpower as it was rolled.
  expect(total).toBe(6 + 12 + 2 + 4 + 7 + 4 + 1 + 0);
});
