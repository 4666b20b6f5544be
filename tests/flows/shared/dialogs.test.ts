import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { press, shows, textOf, unfold } from "../../support/steps.ts";

/** The power dialogs, as somebody who knows no rule and no syntax meets them. */

async function open(user, power, choices = {}, actor?: string) {
  await user.closeWindows();
  await user.run(
    ([actor, power, choices]) => void actorNamed(actor).usePower(power ?? undefined, { dialog: true, choices }),
    [actor, power, choices],
  );
  return user.window();
}

const macro = (user, power, choices) =>
  user.run(
    ([power, choices]) =>
      actorNamed()
        .usePower(power ?? undefined, { dialog: false, choices })
        .then(
          ({ system }) => system.toObject(),
          ({ field, code }) => `${field}: ${code}`,
        ),
    [power, choices],
  );

const newest = (user) => user.run(() => game.messages.contents.at(-1).system.toObject());
const level = (dialog, mode, name) => dialog.getByRole("radiogroup", { name: mode }).getByRole("radio", { name });
const trinity = async (name) => (await openTable({ game: "trinity" })).join(name);
const t20 = async (name) => (await openTable({ game: "t20" })).join(name);

describe("Trinity", () => {
  test("Improvise opens at level 1, says what a level does, and takes an order in plain words", async () => {
    const user = await trinity("Telepath");
    const rung = (level) =>
      user.run((level) => game.i18n.localize(`PSIONICS.Trinity.Rung.psychbending.${level}`), level);
    const dialog = await open(user, null);
    await shows(dialog, await rung(1), "Price 0", "The order");
    await level(dialog, "Psychbending", "2").check();
    await dialog.getByLabel("Say it").fill("make the guard let us through for ten minutes");
    await shows(
      dialog,
      await rung(2),
      "Price 1",
      "Duration: 10 minutes (3 dots)",
      "make the guard let us through The order",
    );
    expect(await dialog.locator("[aria-invalid]").count()).toBe(0);
    await press(user, dialog, "Roll");
    expect(await newest(user)).toMatchObject({ intent: "make the guard let us through", modes: [{ level: 2 }] });
  });

  test("the first Mode that is chosen replaces the one that Improvise opened on", async () => {
    const dialog = await open(await trinity("Telepath"), null);
    await level(dialog, "Mindshare", "2").check();
    expect(await level(dialog, "Psychbending", "Off").isChecked()).toBe(true);
    await shows(dialog, "The question");
    await level(dialog, "Mindshare", "1").check();
    await shows(dialog, "The message");
    expect(await textOf(dialog.locator(".psi-aim"))).not.toContain("Control");
  });

  test("words that are typed at once are the order, their amounts are offered as the aim, and Enter rolls", async () => {
    const user = await trinity("Telepath");
    const dialog = await open(user, "psychbending", { level: 2 });
    await user.page.keyboard.type("make three guards sleep for an hour");
    await shows(dialog, "“Say it” would aim for “three guards” and “for an hour”.");
    await press(user, dialog, /^Move it/);
    await shows(dialog.locator(".psi-aim"), "Duration the scene");
    await dialog.getByLabel("The order").press("Enter");
    await user.quiet();
    expect((await newest(user)).intent).toBe("make three guards sleep");
  });

  test("an untrained Ability names its roll", async () => {
    const user = await trinity("Telepath");
    const sheet = await user.openSheet();
    await press(user, sheet, "Traits");
    await press(user, sheet, /^Investigation/);
    await press(user, user.window(), "Roll");
    expect((await newest(user)).title).toBe("Perception + Investigation");
  });

  test("the headline is the chance of the aim, and the advisor shows only when it has advice", async () => {
    const dialog = await open(await trinity("Kinetic"), "telekinesis", { level: 3 });
    await shows(dialog, "Chance of your aim 95%");
    expect(await textOf(dialog)).not.toContain("Psi alone");
    await dialog.getByLabel("Say it").fill("area 20 m, 30 m, ten minutes, movement 4");
    await shows(dialog, "Chance of your aim <1% 95% for some effect", "Psi alone");
    await dialog.getByLabel("Say it").fill("");
    expect(await textOf(dialog)).not.toContain("Psi alone");
  });

  test("choosing from a list keeps what was typed, and a macro's starting aim", async () => {
    const dialog = await open(await trinity("Kinetic"), "telekinesis", { "table.area": 3 });
    await dialog.getByLabel("Say it").fill("hold the door, 100 m");
    await unfold(dialog);
    await dialog.getByLabel("Duration").selectOption("3");
    await shows(dialog.locator(".psi-aim"), "Range 120 m", "Duration 10 minutes", "Area 10 m");
    expect(await dialog.getByLabel("What you want").inputValue()).toBe("hold the door");
  });

  test("a list that was folded away shows the typed aim once it is unfolded", async () => {
    const user = await trinity("Kinetic");
    const dialog = await open(user, "telekinesis");
    await dialog.getByLabel("Say it").fill("for ten minutes");
    await unfold(dialog);
    await user.quiet();
    expect(await dialog.getByLabel("Duration").inputValue()).toBe("3");
  });

  test("“as far as I can” keeps a blast's damage, and spends the rest on Range", async () => {
    const user = await trinity("Kinetic");
    await user.loadDice([7, 7, 7, 7, 2, 2]);
    await macro(user, "pyrokinesis", { aim: "as far as I can" });
    await shows(user.card(), "1 lethal", "600 m");
  });

  test("“2 levels” is the healing that is wanted", async () => {
    const dialog = await open(await trinity("Kinetic"), "telekinesis", { result: "healLethal", aim: "2 levels" });
    expect(await dialog.getByLabel("Aim for at least").inputValue()).toBe("2");
    await dialog.getByLabel("Say it").fill("heal 3 bashing");
    expect(await dialog.locator("[name=result]").inputValue()).toBe("healBashing");
  });

  test("a macro keeps its defaults, gives its words as the intent, and has no slip kept as words", async () => {
    const user = await trinity("Telepath");
    expect(await macro(user, "psychbending", { aim: "30 m, sideways" })).toBe("aim: aimUnclear");
    expect(await macro(user, "psychbending", { intent: "x".repeat(301) })).toBe("intent: intentTooLong");
    expect(await macro(user, null, { intent: " Sleep " })).toMatchObject({ intent: "Sleep", modes: [{ level: 4 }] });
  });

  test("a token's dialog has the token's name", async () => {
    const gm = await trinity("gm");
    await gm.updateToken("Rogue psion", { name: "The stranger" });
    await shows(await open(gm, null, {}, "The stranger"), "The stranger uses psi");
  });
});

describe("T20", () => {
  test("a power says what it does, and asks for its intent by name", async () => {
    const user = await t20("Ilen");
    const dialog = await open(user, "coerce");
    await shows(dialog, "The target does as ordered", "PSI cost 10");
    await user.page.keyboard.type("Open the hatch");
    await user.page.keyboard.press("Enter");
    await user.quiet();
    expect((await newest(user)).intent).toBe("Open the hatch");
    for (const [power, label] of Object.entries({
      veil: "The illusion",
      projectThoughts: "The message",
      probe: "The question",
    }))
      await shows(await open(user, power), label);
  });

  test("Precognition looks to the future, unless the player or the words say otherwise", async () => {
    const user = await t20("Sefa");
    const dialog = await open(user, "precognition");
    expect(await dialog.getByRole("radio", { name: "The future" }).isChecked()).toBe(true);
    await dialog.getByLabel("How far in time").fill("an hour ago");
    expect(await dialog.getByRole("radio", { name: "The past" }).isChecked()).toBe(true);
    expect(await macro(user, "precognition", { days: "3 days ago", when: "future" })).toBe("days: whenConflict");
    expect(await macro(user, "precognition", { when: "sideways" })).toBe("when: notAChoice");
    expect((await macro(user, "precognition", { days: 0.125, when: "past" })).choices).toMatchObject({
      days: 0.125,
      when: "past",
    });
  });

  test("a mass is shown as it was read, and an AC that is supposed says so", async () => {
    const user = await t20("Brakka");
    await shows(await open(user, "telekineticManipulation", { kg: "9 + 80" }), "Read as 89 kg", "AC is not known");
    expect((await macro(user, "telekineticManipulation", { kg: 1.125 })).choices.kg).toBe(1.125);
  });
});
