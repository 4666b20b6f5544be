import { existsSync, readFileSync } from "node:fs";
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

test.each([
  ["trinity", "trinityMode", "aptitude"],
  ["t20", "t20Talent", "talent"],
])(
  "in %s a group's own %s takes an icon and a colour from the name, and a chosen icon stays",
  async (id, type, field) => {
    const gm = await (await openTable({ game: id })).join("gm");
    const [first, second, chosen, older] = await gm.run(
      async ([type, field]) => {
        const item = await Item.create({ name: "Stasis", type });
        const named = async (name) => (await item.update({ [`system.${field}`]: name }), item.toObject().img);
        const icons = [await named("Chronokinesis"), await named("Gravitics")];
        await item.update({ img: "icons/blank.svg" });
        icons.push(await named("Chronokinesis"));
        await item.update({ img: "systems/psionics/icons/shared/psi.svg" });
        await item.sheet.render({ force: true });
        return [...icons, item.img];
      },
      [type, field],
    );
    const hue = await gm.window().locator(".psi-banner").getAttribute("data-hue");
    expect(first).toContain(`icons/own/${hue}-`);
    expect([second === first, chosen, older]).toEqual([false, "icons/blank.svg", first]);
    for (const img of [first, second]) expect(existsSync(img.replace("systems/psionics", "dist"))).toBe(true);
    expect(readFileSync("styles/theme.css", "utf8")).toContain(`[data-hue="${hue}"]`);
  },
);
