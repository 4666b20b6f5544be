import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

test.each([
  ["trinity", "trinityMode", "trinity/modes/"],
  ["trinity", "trinityWeapon", "trinity/gear/"],
  ["t20", "t20Usage", "t20/usages/"],
  ["t20", "t20Weapon", "t20/gear/"],
])("in a released %s world a %s shows its own icon, and one that was chosen stays", async (id, type, folder) => {
  const world = JSON.parse(readFileSync(`tests/worlds/format-1/${id}.json`, "utf8"));
  const gm = await (await openTable({ game: id, world })).join("gm");
  const [shown, stored, chosen] = await gm.run(async (type) => {
    const item = game.actors.contents.flatMap(({ items }) => items.contents).find((each) => each.type === type);
    const before = [item.img, item.toObject().img];
    await item.update({ img: "icons/blank.svg" });
    return [...before, item.img];
  }, type);
  expect(shown).toContain(folder);
  expect(stored).not.toContain(folder);
  expect(chosen).toBe("icons/blank.svg");
});
