import { expect, test } from "vitest";
import { xpFor } from "../../../src/rules/t20/levels.ts";
import { openTable } from "../../support/table.ts";

/** Every sample character, as a GM finds it after dragging it into the world. */
async function imported(id, read) {
  const gm = await (await openTable({ game: id })).join("gm");
  const ids = await gm.run(async (id) => {
    const samples = await game.packs.get(`psionics.${id}-characters`).getDocuments();
    const sources = samples.filter(({ system }) => system.isCharacter).map((actor) => actor.toObject());
    const actors = await Actor.implementation.createDocuments(sources);
    return actors.map((actor) => actor.id);
  }, id);
  expect(ids.length).toBeGreaterThan(4);
  return Promise.all(ids.map((each) => gm.run(read, each)));
}

test("each Trinity sample has a life, and has not overspent", async () => {
  const samples = await imported("trinity", (id) => {
    const { name, items, system } = game.actors.get(id);
    const backgrounds = items.filter(({ type }) => type === "trinityBackground").length;
    return {
      name,
      life: [system.origin, system.nature, system.allegiance, system.money, backgrounds],
      left: system.xpLeft,
    };
  });
  expect(samples.filter(({ life, left }) => !life.every(Boolean) || !(left >= 0))).toEqual([]);
});

test("each T20 sample has a life, keeps to the skill budget, and is one adventure short of level 7", async () => {
  const samples = await imported("t20", (id) => {
    const { species, homeworld, currentAge, money, level, xp, pointsLeft } = game.actors.get(id).system;
    return { life: [species, homeworld, currentAge, money], level, xp, pointsLeft };
  });
  for (const { life, level, xp, pointsLeft } of samples) {
    expect(life.filter(Boolean)).toHaveLength(4);
    expect([level, xp + 1000]).toEqual([6, xpFor(7)]);
    expect(pointsLeft).toBeGreaterThanOrEqual(0);
  }
});
