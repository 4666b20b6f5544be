import { describe, expect, test } from "vitest";
import { openTable, type User } from "../../support/table.ts";
import { BURN, buttonFor, cast, click, SHOUT, textOf } from "./powers.ts";

const ANSWERS = "resist waive damage takeHit breach".split(" ");

const DELETIONS = {
  token: (name) => tokenNamed(name).delete(),
  actor: (name) => tokenNamed(name).baseActor.delete(),
  scene: () => canvas.scene.delete(),
};

function remove(gm: User, what: keyof typeof DELETIONS, name: string) {
  return gm.run(`(${String(DELETIONS[what])})(${JSON.stringify(name)}).then(() => {})`);
}

async function answersOn(user: User) {
  const counts = await Promise.all(ANSWERS.map((action) => buttonFor(user.card(), action).count()));
  return ANSWERS.filter((_action, index) => counts[index] > 0);
}

describe.each([
  { game: "trinity", caster: "Kinetic", target: "Guard", power: BURN },
  { game: "t20", caster: "Ilen", target: "Port guard", power: SHOUT },
] as const)("in $game", ({ game, caster, target, power }) => {
  test.each(["token", "actor", "scene"] as const)(
    "a card stops waiting for a target whose %s is deleted",
    async (what) => {
      const [gm, player] = await (await openTable({ game })).joinAll("gm", caster);
      await player.target(target);
      await cast(player, ...power);
      if (game === "trinity") await click(player, "pay");
      expect(await answersOn(gm)).not.toEqual([]);

      await remove(gm, what, target);
      const [now, forGm] = [await textOf(player.card()), await textOf(gm.card())];
      expect(await answersOn(gm)).toEqual([]);
      expect(now + forGm).not.toMatch(/await|waiting|may yet/i);
      await player.reload();
      expect(await textOf(player.card())).toBe(now);
    },
  );
});

test("when one of two combined targets is deleted, the other's resistance decides the card", async () => {
  const [gm, kinetic, shifter] = await (await openTable()).joinAll("gm", "Kinetic", "Shifter");
  await kinetic.target("Guard", "Shifter");
  await cast(kinetic, BURN[0], [7, 8, 9, 10, 7, 8], BURN[2]);
  await click(kinetic, "pay");
  await click(shifter, "resist", [2, 2, 2, 2, 2]);
  expect(await answersOn(gm)).toContain("resist");

  await remove(gm, "token", "Guard");
  expect(await answersOn(gm)).toEqual(["damage"]);
  await click(shifter, "damage");
  expect(await gm.read("Shifter", "system.health.lethal")).toBeGreaterThan(0);
});

test("open sheets and the GM panel let go of an effect whose keeper is deleted, and of a deleted target", async () => {
  const [gm, ilen, sefa] = await (await openTable({ game: "t20" })).joinAll("gm", "Ilen", "Sefa");
  await ilen.target("Sefa", "Port guard");
  await cast(ilen, "multiShield", [20]);
  const [keeper, covered] = [await gm.openSheet("Ilen"), await sefa.openSheet()];
  await gm.page.keyboard.press("Shift+P");
  const rows = (window) => textOf(window.locator(".psi-sheet-running"));
  expect(await rows(covered)).toContain("Multi-Shield");
  expect(await rows(keeper)).toContain("Port guard");
  expect(await textOf(gm.window("GM panel"))).toContain("Multi-Shield");

  await remove(gm, "token", "Port guard");
  expect(await rows(keeper)).not.toContain("Port guard");
  await remove(gm, "actor", "Ilen");
  expect(await covered.locator(".psi-sheet-running", { hasText: "Multi-Shield" }).count()).toBe(0);
  expect(await textOf(gm.window("GM panel"))).not.toContain("Multi-Shield");
});
