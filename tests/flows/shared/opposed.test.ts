import { describe, expect, test } from "vitest";
import { button, press, textOf, unfold } from "../../support/steps.ts";
import { answer, begin, correct, finish, GAMES, seat, story } from "./contests.ts";

const WORDS = {
  trinity: {
    sneak: "Stealth",
    notice: "Awareness",
    counter: "Perception + Awareness",
    margin: "2 successes",
    odds: "34%",
    dice: "8 8 8",
  },
  t20: { sneak: "Hide", notice: "Spot", counter: "Spot", margin: "12", odds: "66%", dice: "20" },
};

describe.each(["trinity", "t20"] as const)("an opposed roll in %s", (game) => {
  const [{ sneak, good, poor, bad }, words] = [GAMES[game], WORDS[game]];

  test("is answered on its card, and tells a player nothing of an opponent's numbers", async () => {
    const { gm, ann, bo } = await seat(game);
    await ann.target("Sentry");
    expect(await textOf(await begin(ann, "Ann", sneak))).toContain(
      "Sentry can oppose this roll, at odds that you cannot know.",
    );
    await finish(ann, {}, good());
    expect(await story(ann)).toMatch(/^You roll \d+( successes)?\. Sentry may still oppose it\.$/);
    expect(await button(ann.card(), /^Oppose/).count()).toBe(0);
    expect(await textOf(button(gm.card(), /^Oppose/))).toMatch(/\d+% to win/);

    await answer(gm, /^Oppose/, poor());
    expect(await story(gm)).toBe(`Ann’s ${words.sneak} beats Sentry’s ${words.notice} by ${words.margin}.`);
    expect(await story(ann)).toBe(`Your ${words.sneak} beats Sentry’s ${words.notice}.`);
    expect(await textOf(await unfold(gm.card()))).toContain(`Sentry: ${words.counter}`);
    for (const player of [ann, bo]) {
      expect(await player.messages.count()).toBe(1);
      expect(await player.everything()).not.toMatch(/Sentry: |to win|beats .* by /);
    }

    await correct(gm, { "Sentry: Dice": words.dice });
    expect(await story(ann)).toContain(game === "trinity" ? "are evenly matched" : "Your Hide beats");
    await correct(gm, { [game === "trinity" ? "Sentry: Successes bought with Willpower" : "Sentry: Modifier"]: "9" });
    expect(await story(ann)).toBe(`Sentry’s ${words.notice} beats your ${words.sneak}.`);
  });

  test("has odds in the dialog for a GM, and can be aimed after it was rolled", async () => {
    const { gm, ann, bo } = await seat(game);
    await gm.target("Sentry");
    expect(await textOf(await begin(gm, "Ann", sneak))).toContain(
      `${words.odds} to win if Sentry opposes it with ${words.counter}.`,
    );
    await gm.target();
    await finish(gm, {}, poor());

    await ann.target("Bo");
    await press(ann, ann.card(), "Retarget");
    await press(bo, bo.card(), "More choices for Bo");
    await finish(bo, { skill: sneak.toLowerCase() }, good());
    expect(await story(bo)).toMatch(/^You win the contest against Ann by \d/);

    await ann.target("Sentry");
    await press(ann, ann.card(), "Retarget");
    expect(await story(bo)).not.toMatch(/beats|contest/);
    await press(ann, ann.card(), "Undo");
    expect(await button(gm.card(), /^Oppose/).count()).toBe(0);
  });

  test("keeps a blind answer and a hidden token secret until the GM reveals them", async () => {
    const { gm, ann } = await seat(game);
    await begin(ann, "Ann", sneak);
    await finish(ann, {}, bad());
    const before = await textOf(ann.card());
    await gm.target("Lurker");
    await press(gm, gm.card(), "Retarget");
    await gm.setRollMode("blind");
    await answer(gm, /^Oppose/, good());
    expect(await story(gm)).toMatch(/^Lurker’s .* beats Ann’s/);
    expect(await textOf(ann.card())).toBe(before);

    await press(gm, await unfold(gm.card()), "Reveal");
    expect(await story(ann)).toBe(`Someone’s ${words.notice} beats your ${words.sneak}.`);
    expect(await ann.everything()).not.toContain("Lurker");
  });
});

test("a player opposes an opponent's roll with no odds, and Willpower that is undone takes the roll with it", async () => {
  const { gm, ann } = await seat("trinity");
  await gm.run(() =>
    actorNamed("Sentry")
      .createEmbeddedDocuments("Item", [
        { name: "Intimidation", type: "trinityAbility", system: { attribute: "appearance", score: 1 } },
      ])
      .then(() => {}),
  );
  await gm.target("Ann");
  await begin(gm, "Sentry", "Intimidation");
  await finish(gm, {}, [8, 2, 2, 2, 2, 2]);
  expect(await story(ann)).toBe("Sentry rolls against you.");
  expect(await textOf(button(ann.card(), /^Oppose/))).toBe("Oppose with Willpower 3 dice");

  await press(ann, ann.card(), "More choices for Ann");
  expect(await textOf(ann.window())).toMatch(/Chance \?/i);
  await finish(ann, { willpower: true }, [7, 2, 2]);
  expect(await story(ann)).toBe("Your Willpower beats Sentry’s Intimidation.");
  expect(await ann.read("Ann", "system.willpower.value")).toBe(1);

  await press(ann, ann.card(), "Undo");
  expect(await ann.read("Ann", "system.willpower.value")).toBe(2);
  expect(await story(ann)).not.toContain("beats");
  expect(await button(ann.card(), /^Oppose/).count()).toBe(0);
});

test.each([
  ["trinity", { "system.attributes.wits": 4 }, [6, 4]],
  ["t20", { "system.abilities.dex": 18 }, [6, 4]],
] as const)("an initiative tie in %s goes to the quicker character, whichever it is", async (game, quicker, dice) => {
  const { gm, ann } = await seat(game);
  await gm.update("Bo", quicker);
  for (const ids of [
    ["a", "b"],
    ["b", "a"],
  ]) {
    await gm.loadDice(dice);
    await gm.run(async (ids) => {
      await game.combat?.delete();
      const combatants = ["Ann", "Bo"]
        .map(tokenNamed)
        .map(({ id, actorId, parent }, at) => ({ _id: ids[at].repeat(16), tokenId: id, actorId, sceneId: parent.id }));
      const combat = await Combat.create({ active: true, combatants });
      await combat.rollInitiative(combatants.map(({ _id }) => _id));
    }, ids);
    const [first, second] = await ann.run(() =>
      game.combat.turns.map(({ actor, initiative }) => [actor.name, initiative]),
    );
    expect([first[0], first[1]]).toEqual(["Bo", second[1]]);
  }
});

test("a feat counts toward being the quicker in T20", async () => {
  const { gm } = await seat("t20");
  await gm.update("Bo", { "system.abilities.dex": 16 });
  const feat = {
    name: "Improved Initiative",
    type: "t20Feat",
    system: { feat: "other", modifiers: [{ stat: "initiative", amount: 4 }] },
  };
  await gm.run(
    (feat) =>
      actorNamed("Ann")
        .createEmbeddedDocuments("Item", [feat])
        .then(() => {}),
    feat,
  );
  expect(await gm.read("Ann", "system.quickness")).toBeGreaterThan(await gm.read("Bo", "system.quickness"));
});
