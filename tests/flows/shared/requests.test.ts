import { describe, expect, test } from "vitest";
import { button, press, textOf, unfold } from "../../support/steps.ts";
import { answer, begin, correct, finish, GAMES, seat, select, story, tool } from "./contests.ts";

const WORDS = {
  trinity: {
    check: "Perception + Awareness",
    offer: "Roll 2 dice · 64%",
    total: "2 successes",
    difficulty: "Difficulty",
    high: "7",
  },
  t20: { check: "Spot", offer: "Roll d20 +0 · 30%", total: "17", difficulty: "DC", high: "37" },
};

describe.each(["trinity", "t20"] as const)("a GM's request in %s", (game) => {
  const [{ notice: skill, good, bad }, words] = [GAMES[game], WORDS[game]];

  test("is answered by the whole party on one card", async () => {
    const { gm, ann, bo } = await seat(game);
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill, intent: "<b>The tail</b>" });
    expect(await story(gm)).toBe(`The GM asks Ann and Bo to roll ${words.check}.`);
    expect(await story(ann)).toBe(`The GM asks you to roll ${words.check}.`);
    expect(await textOf(ann.card())).toContain("<b>The tail</b>");
    expect(await textOf(button(ann.card(), /^Roll/))).toBe(words.offer);

    await answer(ann, /^Roll/, good(2));
    await answer(bo, /^Roll/, bad(2));
    expect(await story(ann)).toBe(`You succeed, with ${words.total}.`);
    expect(await story(gm)).toBe("Only Ann succeeds.");
    expect(await textOf(bo.card())).toContain(`Ann Success · ${words.total}`);
    for (const user of [gm, ann, bo]) expect(await user.messages.count()).toBe(1);

    await correct(gm, { [words.difficulty]: words.high });
    expect(await story(gm)).toBe("Nobody succeeds.");
  });

  test("adds a selected token to the party, and names both characters of one player", async () => {
    const { gm, ann } = await seat(game);
    await gm.update("Bo", { ownership: await gm.read("Ann", "ownership") });
    await tool(gm, "Ask for a roll");
    await select(gm, "Sentry");
    await finish(gm, { skill });
    expect(await story(gm)).toBe(`The GM asks Ann, Bo and Sentry to roll ${words.check}.`);
    expect(await story(ann)).toBe(`The GM asks Ann and Bo to roll ${words.check}.`);
    await answer(gm, "Roll for all who have not", [...good(2), ...bad(2), ...good()]);
    expect(await story(ann)).toMatch(/^Ann succeeds, .* Bo fails/);
  });

  test("can be withdrawn, asked of others, and answered by the GM for all", async () => {
    const { gm, ann } = await seat(game);
    await select(gm, "Ann");
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill });
    expect(await button(ann.card(), "Undo").count()).toBe(0);
    await press(gm, gm.card(), "Undo");
    expect(await button(ann.card(), /^Roll/).count()).toBe(0);
    await press(gm, gm.card(), "Redo");
    expect(await button(ann.card(), /^Roll/).count()).toBe(1);

    await gm.target("Bo", "Sentry", "Lurker");
    await press(gm, gm.card(), "Retarget");
    await answer(gm, "Roll for all who have not", [...good(2), ...good(), ...good()]);
    expect(await story(gm)).toBe("Everybody succeeds.");
    expect(await textOf(ann.card().locator(".psi-tally"))).toBe(`Bo Success · ${words.total} Sentry Success`);
    expect(await ann.everything()).not.toMatch(/Lurker|Someone|Sentry: /);
  });

  test("keeps a private roll to its roller, and follows its targets", async () => {
    const { gm, ann, bo } = await seat(game);
    await tool(gm, "Ask Ann for a roll");
    await finish(gm, { skill, privacy: "gm", intent: "A whisper in the vent" });
    expect(await bo.everything()).not.toContain("vent");

    await gm.target("Ann", "Bo");
    await press(gm, gm.card(), "Retarget");
    await answer(ann, /^Roll/, good(2));
    expect(await story(ann)).toBe(`You succeed, with ${words.total}.`);
    expect(await textOf(bo.card())).toContain("Ann Rolled");
    expect(await bo.everything()).not.toMatch(/Success|Ann: /);
  });

  test("shows a player the private roll that the GM has made for them, and no other", async () => {
    const { gm, ann, bo } = await seat(game);
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill, privacy: "gm" });
    await answer(gm, "Roll for all who have not", [...good(2), ...bad(2)]);
    expect(await story(ann)).toBe(`You succeed, with ${words.total}.`);
    expect(await story(bo)).toMatch(/^You fail/);
    expect(await bo.everything()).not.toMatch(/Success|Ann: /);
    const readable = () => game.messages.filter(({ rolls, isReadable }) => rolls.length > 0 && isReadable).length;
    expect([await ann.run(readable), await gm.run(readable)]).toEqual([1, 2]);
  });

  test("keeps a blind roll and a secret difficulty from everybody, until it is revealed", async () => {
    const { gm, ann } = await seat(game);
    await tool(gm, "Ask Ann for a roll");
    await finish(gm, { skill, privacy: "blind", difficulty: words.high, hidesDifficulty: true });
    expect(await textOf(ann.card())).not.toMatch(new RegExp(`%|${words.difficulty}`));
    await press(ann, ann.card(), "More choices for Ann");
    await finish(ann, { rollMode: "public" }, good(2));
    expect(await story(ann)).toBe("You have rolled, and the GM knows how it went.");
    expect(await ann.everything()).not.toMatch(new RegExp(`Failure|fail|Ann: |${words.difficulty} ${words.high}`));
    expect(
      await ann.run(() => game.messages.filter(({ rolls }) => rolls.length > 0).map(({ blind }) => blind)),
    ).toEqual([true]);

    await press(gm, await unfold(gm.card()), "Reveal");
    expect(await story(ann)).toBe(`You fail, with ${words.total}.`);
  });

  test("stops waiting for a token that is deleted, and takes no new targets from a player", async () => {
    const { gm, ann } = await seat(game);
    await select(gm, "Ann", "Sentry");
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill });
    await answer(ann, /^Roll/, good(2));
    await gm.run(() =>
      tokenNamed("Sentry")
        .delete()
        .then(() => {}),
    );
    expect(await story(gm)).toBe(`Ann succeeds, with ${words.total}.`);

    await ann.run(async () => {
      const step = { card: game.messages.contents[0].id, name: "own", actor: "" };
      await ChatMessage.create({ type: "amendment", system: { step, retarget: { targets: [] } } });
    });
    expect(await story(gm)).toBe(`Ann succeeds, with ${words.total}.`);
  });

  test("is refused with nobody ticked, or a difficulty that is no number", async () => {
    const { gm } = await seat(game);
    const dialog = await tool(gm, "Ask Ann for a roll");
    await finish(gm, { difficulty: "hard" });
    expect(await textOf(dialog)).toContain("“hard” is not a number.");
    await dialog.getByLabel("Ann", { exact: true }).setChecked(false);
    await finish(gm, { difficulty: "" });
    expect(await textOf(dialog)).toContain("Select a token, or tick somebody.");
    expect(await gm.messages.count()).toBe(0);
  });
});

describe("an extended roll", () => {
  test("adds up a character's rolls on one card", async () => {
    const { gm, ann, bo } = await seat("trinity");
    await begin(ann, "Ann", "Stealth");
    await finish(ann, { goal: 6, tries: 4, modifier: 1 }, [7, 8, 2, 2]);
    expect(await story(ann)).toBe("You have 2 of 6 successes after 1 roll.");
    expect(await textOf(button(ann.card(), /^Roll again/))).toBe("Roll again 4 dice · 3% to finish");
    expect(await button(bo.card(), /^Roll/).count()).toBe(0);

    await answer(ann, /^Roll again/, [1, 2, 2, 2]);
    expect(await story(bo)).toBe("Ann has 2 of 6 successes after 2 rolls. The last one was a botch.");
    await press(ann, ann.card(), "More choices for Ann");
    await finish(ann, { willpower: true }, [7, 7, 7, 2]);
    expect(await story(ann)).toBe("You get it done in 3 rolls.");
    expect([await ann.read("Ann", "system.willpower.value"), await ann.messages.count()]).toEqual([1, 1]);

    await correct(gm, { "Successes needed": "9" });
    await answer(ann, /^Roll again/, [7, 2, 2, 2]);
    expect(await story(ann)).toBe("You run out of time at 7 of 9 successes.");
    await press(ann, ann.card(), "Undo");
    expect(await ann.read("Ann", "system.willpower.value")).toBe(2);
  });

  test("pools the party's successes when the GM asks for it", async () => {
    const { gm, ann, bo } = await seat("trinity");
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill: "stealth", goal: 4 });
    expect(await story(gm)).toBe("The GM asks Ann and Bo to gather 4 successes.");
    await answer(ann, /^Roll/, [7, 7, 2]);
    await answer(bo, /^Roll/, [7, 7, 2]);
    expect(await story(gm)).toBe("Ann and Bo get it done in 2 rolls.");
    expect(await button(ann.card(), /^Roll/).count()).toBe(0);
  });

  test("lets the GM make one roll for each", async () => {
    const { gm } = await seat("trinity");
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill: "stealth", goal: 9, tries: 3 });
    expect(await textOf(gm.card())).toContain("at most 3 rolls each");
    await answer(gm, "One roll for each", [7, 7, 2, 7, 2, 2]);
    expect(await story(gm)).toBe("Ann and Bo have 3 of 9 successes after 2 rolls.");
  });

  test("shows the players no numbers of an opponent's", async () => {
    const { gm, ann } = await seat("trinity");
    await select(gm, "Sentry");
    await tool(gm, "Ask for a roll");
    await finish(gm, { skill: "intrusion", goal: 8 });
    await answer(gm, /^Roll/, [7, 7, 2]);
    expect(await story(gm)).toBe("Sentry has 2 of 8 successes after 1 roll.");
    expect(await story(ann)).toBe("Sentry is still at it after 1 roll.");
    expect(await ann.card().locator(".psi-gauge, .psi-die").count()).toBe(0);
  });
});
