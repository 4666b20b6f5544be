import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

describe.each(["trinity", "t20"] as const)("in %s", (id) => {
  test("characters, new or from a compendium, can see and are friendly, and every token shows its owner two bars", async () => {
    const gm = await (await openTable({ game: id })).join("gm");
    const actors = await gm.run(async (id) => {
      const made = await Actor.createDocuments(
        ["Character", "Opponent"].map((kind) => ({ name: kind, type: id + kind })),
      );
      const samples = await game.packs.get(`psionics.${id}-characters`).getDocuments();
      return [...made, ...samples].map(({ name, system, prototypeToken: token }) => ({
        name,
        isCharacter: system.isCharacter,
        looks: [token.sight.enabled, token.disposition, token.displayBars],
        bars: [token.bar1, token.bar2].map((bar) => typeof foundry.utils.getProperty(system, bar.attribute ?? "")?.max),
      }));
    }, id);

    for (const { name, isCharacter, looks, bars } of actors) {
      expect(looks, name).toEqual(isCharacter ? [true, 1, 40] : [false, expect.toBeOneOf([-1, 0]), 40]);
      expect(bars, name).toEqual(["number", "number"]);
    }
  });

  test("a token follows a new portrait until it has been given artwork of its own, and a copy keeps its choices", async () => {
    const gm = await (await openTable({ game: id })).join("gm");
    const actor = await gm.createActor({ name: "Novice", type: `${id}Character` }, false);
    const artwork = async (changes: object) => {
      await gm.update(actor, changes);
      return gm.read(actor, "prototypeToken.texture.src");
    };
    expect(await artwork({ img: "icons/dead.svg" })).toBe("icons/dead.svg");
    await artwork({ "prototypeToken.texture.src": "icons/stun.svg", "prototypeToken.disposition": 0 });
    expect(await artwork({ img: "icons/unconscious.svg" })).toBe("icons/stun.svg");

    const copy = await gm.run(async (uuid) => (await fromUuidSync(uuid).clone({}, { save: true })).uuid, actor);
    expect(await gm.read(copy, "prototypeToken.disposition")).toBe(0);
  });
});
