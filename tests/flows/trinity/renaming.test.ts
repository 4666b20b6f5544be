import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

test("a hand-made Mode or Ability keeps its key when it is renamed, once something relies on that", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  const keys = await gm.run(async () => {
    const actor = await Actor.create({ name: "Nadia", type: "trinityCharacter" });
    const items = await actor.createEmbeddedDocuments("Item", [
      { name: "Dream Walk", type: "trinityMode" },
      { name: "New Mode", type: "trinityMode" },
      { name: "Firearms", type: "trinityAbility" },
      { name: "Night visit", type: "trinityEffect", system: { modes: [{ key: "dream-walk", level: 1 }] } },
    ]);
    const renamed = ["Dream Walk", "New Mode", "Firearms"].map((name) => items.find((item) => item.name === name));
    for (const [at, name] of ["Oneiromancy", "Echo", "Guns"].entries()) await renamed[at].update({ name });
    return renamed.map(({ system }) => system.identifier);
  });
  expect(keys).toEqual(["dream-walk", "echo", "firearms"]);
});
