import { describe, expect, test } from "vitest";
import { openTable, type User } from "../../support/table.ts";
import { buttonFor, cast, click, stateOf, textOf } from "./powers.ts";

/** In each game, an opponent who casts something that lasts. */
const OPPONENTS = [
  {
    game: "trinity",
    name: "Rogue psion",
    player: "Telepath",
    power: "Telekinesis 2",
    async cast(gm: User, actor: string) {
      await cast(gm, "telekinesis", Array(10).fill(9), { level: 2, extraPsi: 1, aim: "ten minutes" }, actor);
      await click(gm, "pay");
    },
  },
  {
    game: "t20",
    name: "Psionic agent",
    player: "Ilen",
    power: "Read Surface Thoughts",
    cast: (gm: User, actor: string) => cast(gm, "readSurfaceThoughts", [18], {}, actor),
  },
];

describe.each(OPPONENTS)("in $game", (opponent) => {
  const { game, name, player: plays, power } = opponent;

  async function ambush() {
    const table = await openTable({ game });
    const [gm, player] = await table.joinAll("gm", plays);
    const [token, base] = await gm.run((name) => [tokenNamed(name).actor.uuid, tokenNamed(name).baseActor.uuid], name);
    await gm.updateToken(name, { hidden: true });
    return { gm, player, token, base };
  }

  test("a hidden opponent who casts from the sidebar is not named, and one token pays", async () => {
    const { gm, player, token, base } = await ambush();
    const twin = await gm.run(async (base) => {
      const data = (await actorNamed(base).getTokenDocument({ name: "Twin" })).toObject();
      return (await canvas.scene.createEmbeddedDocuments("Token", [data]))[0].actor.uuid;
    }, base);
    const before = await stateOf(gm, base);

    await opponent.cast(gm, base);
    expect(await textOf(player.card())).toContain("Someone");
    expect(await textOf(player.card())).not.toContain(name);
    expect(await stateOf(gm, token)).toMatchObject({ running: [power] });
    expect((await stateOf(gm, token)).pool).toBeLessThan(before.pool);
    expect([await stateOf(gm, base), await stateOf(gm, twin)]).toEqual([before, before]);
  });

  const audienceOn = (gm: User, actor: string) => gm.read(actor, "system.books.effects.0.audience");

  test("showing the token and revealing the message, as Foundry does it, tells the players all", async () => {
    const { gm, player, token } = await ambush();
    await gm.setRollMode("gm");
    await opponent.cast(gm, token);
    expect(await player.everything()).not.toContain(power);
    expect(await audienceOn(gm, token)).not.toBe("all");

    const id = await gm.card().getAttribute("data-message-id");
    await gm.updateToken(name, { hidden: false });
    await gm.run((id) => game.messages.get(id).update({ whisper: [], blind: false }).then(Boolean), id);
    expect(await textOf(player.card())).toContain(power);
    expect(await textOf(player.card())).toContain(name);
    expect(await textOf(player.card())).not.toContain("Someone");
    expect(await audienceOn(gm, token)).toBe("all");
  });

  test("a public card of a hidden caster names them once the token is shown", async () => {
    const { gm, player, token } = await ambush();
    await opponent.cast(gm, token);
    expect(await textOf(player.card())).not.toContain(name);
    await gm.updateToken(name, { hidden: false });
    await click(gm, "reveal");
    expect(await textOf(player.card())).toContain(name);
  });

  test("the GM's Reveal does it in one click, and pays nothing twice", async () => {
    const { gm, player, token } = await ambush();
    await gm.setRollMode("blind");
    await opponent.cast(gm, token);
    const paid = await stateOf(gm, token);
    expect(await buttonFor(player.page.locator("#chat"), "reveal").count()).toBe(0);

    await click(gm, "reveal");
    expect(await textOf(player.card())).toContain(name);
    expect(await audienceOn(gm, token)).toBe("all");
    expect(await stateOf(gm, token)).toEqual(paid);
    expect(await buttonFor(gm.card(), "reveal").count()).toBe(0);
  });
});
