import { describe, expect, test } from "vitest";
import { PROFILES } from "../../support/table.ts";
import {
  AGENT,
  answer,
  CLERK,
  declare,
  figures,
  fullText,
  fill,
  GUARD,
  JUMPER,
  press,
  problemAt,
  SEER,
  sharedTable,
  stateOf,
  submit,
  textOf,
  use,
} from "./play.ts";

describe.each(PROFILES)("on v%i", (profile) => {
  const seats = sharedTable([SEER], { profile });

  test("Farsense with five senses at Continental range is DC 29 and leaves 1 of 13, and Undo gives it back", async () => {
    const [seer] = seats.players;
    await press(seer, await seer.openSheet(), "Farsense");
    await fill(seer, seer.window(), { hearing: true, smell: true, touch: true, taste: true, range: "continental" });
    expect(await figures(seer.window())).toEqual({ DC: "29", "PSI cost": "12", Odds: "10%" });
    await seer.window().getByText("How it adds up").click();
    expect(await textOf(seer.window().locator(".psi-lines"))).toContain(
      "Sight 5 2 Hearing +5 +2 Smell +5 +2 Touch +7 +3 Taste +7 +3 Total 29 12",
    );
    await submit(seer, [19]);
    expect(await fullText(seer.card())).toContain("Success 19 +10 = 29 against DC 29");
    expect(await stateOf(seer, SEER)).toMatchObject({ pool: 1, running: ["power"] });
    await answer(seer, "Undo");
    expect(await stateOf(seer, SEER)).toMatchObject({ pool: 13, running: [], icons: [] });
  });

  test("bad input is explained beside its field, stays as typed, and costs nothing", async () => {
    const [seer] = seats.players;
    const dialog = await declare(seer, "Precognition");
    const cases = [
      ["days", "", "This is blank"],
      ["days", "-2", "-2 is too low"],
      ["days", "0", "It has to be above 0"],
      ["days", "soon", "“soon” is not a number"],
      ["days", "3 kg", "“kg” is not a unit for this"],
      ["days", "3 years", "This costs 16 PSI and the pool holds 13: 3 short."],
      ["modifier", "1.5", "1.5 is not a whole number"],
    ];
    for (const [name, typed, message] of cases) {
      await fill(seer, dialog, { [name]: typed });
      await submit(seer);
      expect(await problemAt(dialog, name)).toContain(message);
      expect(await dialog.locator(`[name=${name}]`).inputValue()).toBe(typed);
    }
    await fill(seer, dialog, { days: "1", modifier: " +3 ", sight: false });
    expect(await problemAt(dialog, "sight")).toContain("Choose at least one sense");

    await seer.drop(await seer.openSheet(), "t20-powers", "Psi Shout");
    const untrained = await declare(seer, "Psi Shout");
    await submit(seer);
    expect(await textOf(untrained)).toContain("This needs at least one rank in Assault");
    await press(seer, untrained, "Cancel");
    expect(await seer.messages.count()).toBe(0);
    expect((await stateOf(seer, SEER)).pool).toBe(13);
  });

  test("a plain use is two writes, and its icon a third", async () => {
    const [seer] = seats.players;
    seats.table.network.writes();
    await use(seer, "Farsense");
    expect(seats.table.network.writes().map(({ type }) => type)).toEqual(["ChatMessage", "Actor", "ActiveEffect"]);
  });
});

describe("the dialog", () => {
  const seats = sharedTable([SEER]);

  test("finds the row for a quantity as people say it", async () => {
    const { gm } = seats;
    const dialog = await declare(gm, "Apport", { by: JUMPER });
    await dialog.getByText("How it adds up").click();
    for (const [kg, row] of [
      ["80 kg", "100 kg"],
      ["1000 g", "1 kg"],
      ["0,5", "1 kg"],
      [" 2.5 Tonnes", "10 tonnes"],
      ["1,000kg", "1 tonne"],
      ["20 lbs.", "10 kg"],
    ]) {
      await fill(gm, dialog, { kg });
      expect(await textOf(dialog.locator(".psi-lines"))).toContain(`up to ${row} `);
    }
  });

  test("suggests the range from the tokens", async () => {
    const [{ gm }, [seer]] = [seats, seats.players];
    const suggested = async (at: string) =>
      (await declare(seer, "Empathy", { at: [at] })).locator("[name=range]:checked").inputValue();
    await gm.updateToken(CLERK, { x: 9000 });
    expect([await suggested(JUMPER), await suggested(GUARD), await suggested(CLERK)]).toEqual([
      "touch",
      "sight",
      "continental",
    ]);
  });

  test("warns before the last point is spent, and then allows it", async () => {
    const [{ gm }, [seer]] = [seats, seats.players];
    await gm.update(SEER, { "system.pool.value": 1 });
    await press(seer, await seer.openSheet(), "Personal Shield");
    expect(await textOf(seer.window())).toContain("knocks the psionic out");
    await submit(seer, [19]);
    expect(await stateOf(gm, SEER)).toMatchObject({ pool: 0, running: [], icons: ["unconscious"] });
  });

  test("takes 10, and works from the keyboard", async () => {
    const [seer] = seats.players;
    const dialog = await declare(seer, "Probe");
    await dialog.getByText("Modifiers, and taking 10").click();
    await dialog.getByLabel("Take 10").press("Space");
    await expect.poll(() => figures(dialog)).toMatchObject({ DC: "15", Odds: "100%" });
    await seer.page.keyboard.press("Enter");
    await expect.poll(() => fullText(seer.card())).toContain("Success Took 10 +5 = 15 against DC 15");
  });

  test("takes a macro's choices as the rules name them, and refuses wrong ones", async () => {
    const [seer] = seats.players;
    const cast = (choices) =>
      seer.run(
        (choices) =>
          actorNamed()
            .usePower("farsense", { dialog: false, choices })
            .then(
              () => "cast",
              (error) => error.code,
            ),
        choices,
      );
    expect(await cast({ senses: ["sight", "sight"] })).toBe("repeatedSense");
    expect(await cast({ rnage: "touch" })).toBe("notAChoice");
    expect(await cast({ focus: { cost: 1 } })).toBe("focusIsOff");
    expect(await cast({ senses: ["hearing", "taste"], range: "planetary" })).toBe("cast");
    expect((await stateOf(seer, SEER)).pool).toBe(6);

    const choices = { kg: 0.5, range: "touch", modifier: -2, takeTen: true };
    await seats.gm.run(
      ([name, choices]) =>
        actorNamed(name)
          .usePower("apport", { dialog: false, choices })
          .then(() => {}),
      [JUMPER, choices],
    );
    expect(await fullText(seer.card())).toContain("Took 10 +5 = 15 against DC 15");
  });

  test("an override of a breach takes back the damage that followed from it", async () => {
    const [{ gm }, [seer]] = [seats, seats.players];
    await use(seer, "Personal Shield");
    await use(gm, "Psi Shout", { by: AGENT, at: [SEER], dice: [19, 2, 3] });
    await answer(seer, "Roll for the breach", [5, 5]);
    await answer(seer, "Roll Fortitude", [1]);
    expect(await stateOf(gm, SEER)).toMatchObject({ stamina: 19, running: ["stun"] });
    await answer(gm, "Override");
    await gm.window().getByLabel("Defender’s Shield die").fill("20");
    await submit(gm);
    expect(await stateOf(gm, SEER)).toMatchObject({ stamina: 24, running: ["shield"] });
  });

  test("takes the GM's dice by hand, and an override moves the pool and the effect", async () => {
    const { gm } = seats;
    await use(gm, "Probe", { by: SEER, with: { byHand: "3" } });
    expect(await fullText(gm.card())).toMatch(/Dice entered by hand .*Failure 3 \+5 = 8/);
    expect(await stateOf(gm, SEER)).toMatchObject({ pool: 7, running: [] });
    await answer(gm, "Override");
    await fill(gm, gm.window(), { dc: 8, cost: 2 });
    await submit(gm);
    expect(await fullText(seats.players[0].card())).toMatch(/Overridden by the GM .*Success/);
    expect(await stateOf(gm, SEER)).toMatchObject({ pool: 11, running: ["power"] });
  });
});
