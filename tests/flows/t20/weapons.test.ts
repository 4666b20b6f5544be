import { beforeEach, describe, expect, test } from "vitest";
import { storyOf } from "../../support/steps.ts";
import { type } from "../campaign/games.ts";
import { lender } from "./gear.ts";
import {
  answer,
  button,
  CLERK,
  declare,
  figures,
  fullText,
  fill,
  GUARD,
  KINETIC,
  press,
  problemAt,
  SEER,
  sharedTable,
  stateOf,
  submit,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([TELEPATH, SEER, KINETIC]);
const lend = lender(seats);
const state = (actor: string) => stateOf(seats.gm, actor);
/** The guard has AC 15, AR 4, 16 Stamina, 12 Lifeblood and Fortitude +4. A square is 100 px. */
const standAt = async (metres: number, who = GUARD) => {
  const square = await seats.gm.run(() => canvas.scene.grid.distance);
  await seats.gm.updateToken(who, { x: (100 * metres) / square, y: 0 });
};
const shots = (name: string) =>
  seats.gm.run(
    ([actor, name]) => actorNamed(actor).system.fired[actorNamed(actor).items.getName(name).id] ?? 0,
    [TELEPATH, name],
  );

async function override(values: Record<string, string | number>) {
  await press(seats.gm, seats.gm.card(), "Override");
  await fill(seats.gm, seats.gm.window(), values);
  await submit(seats.gm);
}

beforeEach(async () => {
  await seats.gm.update(TELEPATH, { "system.baseAttack": 2, "system.abilities.dex": 10, "system.abilities.str": 10 });
  await seats.gm.updateToken(TELEPATH, { x: 0, y: 0 });
  await standAt(3);
  await standAt(4.5, CLERK);
});

describe("a critical hit", () => {
  test("multiplies the dice and ignores armour, and is undone whole", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(TELEPATH, "Hunting rifle");
    await use(player, "Hunting rifle", { at: [GUARD], dice: [20, 1, 2, 13, 1, 1, 2, 2] });
    expect(await storyOf(player.card())).toBe("You land a critical hit on Port guard.");
    await answer(gm, "Take the damage 9 Stamina and 9 Lifeblood");
    expect(await state(GUARD)).toMatchObject({ stamina: 7, lifeblood: 3 });
    await answer(gm, "Undo");
    expect([await state(GUARD), await shots("Hunting rifle")]).toMatchObject([{ stamina: 16, lifeblood: 12 }, 0]);
  });

  test("is an ordinary hit unless confirmed, and follows the GM's dice and a new target's AC", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(TELEPATH, "Cutlass");
    await use(player, "Cutlass", { at: [GUARD], dice: [18, 3, 12, 2] });
    await answer(gm, "Take the damage");
    expect(await state(GUARD)).toMatchObject({ stamina: 13, lifeblood: 12 });
    await override({ confirm: 13 });
    expect(await state(GUARD)).toMatchObject({ stamina: 11, lifeblood: 7 });
    await override({ confirm: 8 });
    await gm.target(CLERK);
    await answer(gm, "Retarget");
    await answer(gm, "Take the damage");
    expect([await state(GUARD), await state(CLERK)]).toMatchObject([
      { stamina: 16, lifeblood: 12 },
      { stamina: 3, lifeblood: 5 },
    ]);
  });

  test("by an opponent adds up in its victim's Details", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(GUARD, "Cutlass");
    await use(gm, "Cutlass", { by: GUARD, at: [TELEPATH], dice: [20, 3, 19, 2] });
    await answer(player, "Take the damage");
    const [, dealt] = /deals (\d+) Stamina/.exec(await storyOf(player.card()));
    expect(await fullText(player.card())).toContain(`Damage as a critical hit ${dealt}`);
  });

  test("adds its dice once, whatever else the weapon does", async () => {
    const { gm } = seats;
    await lend(TELEPATH, "Cudgel", { system: { effects: [{ kind: "wound", dice: "2" }] } });
    await use(gm, "Cudgel", { by: TELEPATH, at: [GUARD], dice: [20, 1, 20, 3] });
    await answer(gm, "Take the damage");
    expect(await state(GUARD)).toMatchObject({ stamina: 10, lifeblood: 6 });
  });

  test("that is rolled blind shows nothing to its player", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(TELEPATH, "Cudgel");
    await use(player, "Cudgel", { at: [GUARD], with: { rollMode: "blind" }, dice: [20, 1, 20, 3] });
    await answer(gm, "Take the damage");
    expect(await storyOf(gm.card())).toContain("critical hit");
    expect(await textOf(player.messages)).not.toMatch(/critical|Port guard/i);
  });
});

describe("range", () => {
  test.each([
    [4.5, "+2", "You hit Port guard."],
    [6, "+0", "You miss Port guard."],
    [60, "−18", "You miss Port guard."],
    [63, "+2", "Port guard is beyond your range."],
  ])("at %d m on the map, a holdout pistol rolls at %s", async (metres, bonus, story) => {
    const [player] = seats.players;
    await lend(TELEPATH, "Holdout pistol");
    await standAt(metres);
    const dialog = await declare(player, "Holdout pistol", { at: [GUARD] });
    expect((await figures(dialog)).d20).toBe(bonus);
    expect((await textOf(dialog)).includes("out of range")).toBe(metres > 60);
    await submit(player, [14, 1]);
    expect(await storyOf(player.card())).toBe(story);
  });

  test("can be typed, in any unit, and a GM can correct it", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(TELEPATH, "Holdout pistol");
    expect(
      await problemAt(await declare(player, "Holdout pistol", { with: { distance: "far" } }), "distance"),
    ).toContain("far");
    await use(player, "Holdout pistol", { with: { distance: "40 feet" }, dice: [14, 5] });
    expect(await storyOf(player.card())).toBe("You attack with 12 to hit, for 5 damage.");

    await use(player, "Holdout pistol", { at: [GUARD], with: { distance: "12" }, dice: [14, 5] });
    expect(await fullText(player.card())).toMatch(/You miss Port guard.*12 m away: −4 to hit/);
    await override({ [`${(await state(GUARD)).uuid}-distance`]: 2 });
    expect(await storyOf(gm.card())).toBe("Ilen Sarr hits Port guard.");
  });
});

describe("a clip", () => {
  test("runs out, and is reloaded from the card, the dialog or the sheet", async () => {
    const [player, other] = seats.players;
    await lend(TELEPATH, "Carbine", { system: { clip: 2 } });
    const empty = async () => {
      for (const _ of [1, 2]) await use(player, "Carbine", { dice: [2, 1] });
      expect(await shots("Carbine")).toBe(2);
    };
    await empty();
    expect(await button(other.card(), "Reload").count()).toBe(0);
    await answer(player, "Reload");
    expect([await shots("Carbine"), await button(player.card(), "Reload").count()]).toEqual([0, 0]);

    await empty();
    const dialog = await declare(player, "Carbine");
    expect(await textOf(dialog)).toContain("Carbine is empty");
    await press(player, dialog, "Reload");
    expect(await textOf(dialog)).toContain("2 of 2 shots");

    await empty();
    const fire = () => actorNamed().items.getName("Carbine").use({ dialog: false });
    await expect(player.run(fire)).rejects.toThrow();
    const sheet = await player.openSheet();
    await sheet.locator("[data-action=tab][data-tab=gear]").click();
    await press(player, sheet, "Reload Carbine");
    expect(await shots("Carbine")).toBe(0);
  });

  test("is offered again on the card when a reload is undone", async () => {
    const [player] = seats.players;
    await lend(TELEPATH, "Carbine", { system: { clip: 1 } });
    await use(player, "Carbine", { dice: [2, 1] });
    await answer(player, "Reload");
    const sheet = await player.openSheet();
    await press(player, sheet, "Ledger");
    await sheet.locator("[data-psionics-action=undoEntry]").first().click();
    await player.quiet();
    expect([await shots("Carbine"), await button(player.card(), "Reload").count()]).toEqual([1, 1]);
  });

  test("of one token is not that of the others", async () => {
    await use(seats.gm, "Pistol", { by: GUARD, dice: [2, 1] });
    const fired = await seats.gm.run((name) => {
      const { actor, baseActor } = tokenNamed(name);
      return [actor, baseActor].map(({ system }) => Object.values(system.fired));
    }, GUARD);
    expect(fired).toEqual([[1], []]);
  });
});

test.each([
  [10, ["stun"], "You hit Port guard. Port guard is stunned for 3 rounds."],
  [11, [], "You hit Port guard. Port guard reels, but stays upright."],
])("the stunner, against a Fortitude die of %i, leaves %j", async (face, icons, story) => {
  const [{ gm }, [player]] = [seats, seats.players];
  await lend(TELEPATH, "Stunner");
  expect(await textOf(await declare(player, "Stunner", { at: [GUARD] }))).toContain("Fortitude save (DC 15)");
  await submit(player, [15, 2]);
  await answer(gm, "Roll Fortitude", [face]);
  expect([await storyOf(player.card()), await state(GUARD)]).toMatchObject([story, { stamina: 14, icons }]);
  await answer(gm, "Undo");
  expect(await state(GUARD)).toMatchObject({ stamina: 16, icons: [] });
});

test("one shot at two targets is warned of", async () => {
  await lend(TELEPATH, "Pistol");
  const dialog = await declare(seats.players[0], "Pistol", { at: [GUARD, CLERK] });
  expect(await textOf(dialog)).toContain("This one attack is aimed at 2 targets");
});

test("the dead are warned before they shoot", async () => {
  await seats.gm.update(GUARD, { "system.lifeblood.value": -10 });
  expect(await textOf(await declare(seats.gm, "Pistol", { by: GUARD }))).toContain("Dead: the GM decides");
});

test("the compendium's feats count in attacks, defence, saves, skills and initiative", async () => {
  const [player] = seats.players;
  const numbers = async () => {
    const { ac, initiative, save } = await player.run(() => actorNamed().getRollData());
    const rolls = [];
    for (const name of ["Pistol", "Spot"]) rolls.push(Number((await figures(await declare(player, name))).d20));
    return [ac, initiative, save.will, ...rolls];
  };
  const before = await numbers();
  for (const feat of ["Hard to hit", "Quick off the mark", "Pig-headed", "Marksman", "Watchful"])
    await lend(TELEPATH, feat);
  expect((await numbers()).map((number, index) => number - before[index])).toEqual([1, 4, 2, 1, 2]);
});

describe("first aid", () => {
  const wound = (actor: string, lifeblood: number) =>
    seats.gm.update(actor, { "system.stamina.value": 0, "system.lifeblood.value": lifeblood });

  test("steadies the dying by their owner's click, until they are hurt again", async () => {
    const [{ gm }, [, seer, kinetic]] = [seats, seats.players];
    await wound(KINETIC, -3);
    await use(seer, "Medicine", { at: [KINETIC], dice: [1] });
    expect(await storyOf(kinetic.card())).toBe("Sefa Maruun fails to steady you. First aid can be tried again.");
    await override({ "check-dice": 15 });
    expect(await storyOf(kinetic.card())).toBe("Sefa Maruun stops the bleeding, and your condition steadies.");
    expect(await textOf(await kinetic.openSheet())).not.toContain("Dying");
    await answer(gm, "Undo");
    expect((await state(KINETIC)).running).toEqual([]);
    await answer(gm, "Redo");
    expect((await state(KINETIC)).running).toEqual(["steadied"]);
    await wound(KINETIC, -4);
    expect((await state(KINETIC)).running).toEqual([]);
  });

  test("is undone by a new wound, though the patient has healed by more in between", async () => {
    const { gm } = seats;
    await wound(GUARD, -4);
    await use(gm, "Medicine", { by: SEER, at: [GUARD] });
    await type(gm, GUARD, "system.lifeblood.value", "+3");
    expect(await state(GUARD)).toMatchObject({ lifeblood: -1, running: ["steadied"] });
    await type(gm, GUARD, "system.lifeblood.value", "-2");
    expect(await state(GUARD)).toMatchObject({ lifeblood: -3, running: [] });
  });

  test("is open to anybody, from the sheet and with no map", async () => {
    const [player, , kinetic] = seats.players;
    await wound(KINETIC, 0);
    await player.target();
    await press(player, await player.openSheet(), "First aid");
    expect(await textOf(player.window())).toContain("it is an Edu check");
    await submit(player, [19]);
    expect((await state(KINETIC)).running).toEqual([]);
    expect(await textOf(kinetic.card())).toContain("Pending for Brakka Dunn: “Steadied” takes effect.");
    await kinetic.card().locator(".psi-button.is-primary").click();
    await kinetic.quiet();
    expect((await state(KINETIC)).running).toEqual(["steadied"]);
  });

  test("is no help to the dead, who are warned before they shoot or cast", async () => {
    const [player] = seats.players;
    await lend(TELEPATH, "Cudgel");
    await wound(TELEPATH, -10);
    for (const name of ["Cudgel", "Psi Shout"])
      expect(await textOf(await declare(player, name))).toContain("Dead: the GM decides");
  });

  test("moves with its target, and does nothing for the well or the dead", async () => {
    const { gm } = seats;
    await wound(GUARD, -1);
    await wound(CLERK, -10);
    await use(gm, "Medicine", { by: SEER, at: [GUARD] });
    expect((await state(GUARD)).running).toEqual(["steadied"]);
    for (const [patient, story] of [
      [CLERK, "Customs clerk is past all help."],
      [TELEPATH, "Ilen Sarr is not dying, and needs no first aid."],
    ]) {
      await gm.target(patient);
      await answer(gm, "Retarget");
      expect([await storyOf(gm.card()), (await state(patient)).running, (await state(GUARD)).running]).toEqual([
        story,
        [],
        [],
      ]);
    }
  });
});
