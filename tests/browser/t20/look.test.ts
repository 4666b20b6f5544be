import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import {
  AGENT,
  answer,
  declare,
  GUARD,
  JUMPER,
  KINETIC,
  press,
  SEER,
  sharedTable,
  submit,
  switchedOn,
  TELEPATH,
  use,
} from "../../flows/t20/play.ts";

const seats = sharedTable([], { settings: switchedOn("drugs", "amplifiers", "longFocus", "gestalts") });

/** Nothing for axe-core to find in either theme, and nothing that has to be scrolled sideways or is off the screen. */
async function inspect(name: string, element = seats.gm.window(), part?: Locator) {
  const { gm } = seats;
  // A window's title bar is the host's.
  const ours = element.locator(".window-content").or(element.and(gm.page.locator(".psi-card")));
  expect(await gm.axeInBothThemes(part ?? ours, `t20-${name}`), name).toEqual([]);
  const overflowing = await ours.evaluate((root) =>
    [root, ...root.querySelectorAll(".psi-page, .psi-stack, .psi-card")]
      .filter((part) => part.scrollWidth > part.clientWidth + 1 || (part === root && part.clientHeight > innerHeight))
      .map((part) => part.getAttribute("class")),
  );
  expect(overflowing, name).toEqual([]);
}

async function inspectTabs(name: string, actor: string) {
  const sheet = await seats.gm.openSheet(actor);
  for (const [index, tab] of (await sheet.locator("[data-action=tab]").all()).entries()) {
    await tab.click();
    await seats.gm.quiet();
    // What is around the tabs is the same on each.
    await inspect(`${name}-${index}`, sheet, index > 0 ? sheet.locator(".psi-page.active") : undefined);
  }
  await seats.gm.closeWindows();
}

test("the sheets of actors", async () => {
  await use(seats.gm, "Enhance Attribute", { by: TELEPATH, with: { amount: 4 } });
  await inspectTabs("character", TELEPATH);
  await inspectTabs("opponent", AGENT);
});

test("the sheets of Items", async () => {
  const { gm } = seats;
  const items = {
    [KINETIC]: [
      "Psychokinesis",
      "Quantum Kinesis",
      "Latent Psionic",
      "Climb",
      "Shotgun",
      "Flak vest",
      "Clothes",
      "PSI-High",
    ],
    [TELEPATH]: ["Booster helmet", "Veil", "Coerce"],
  };
  for (const [actor, names] of Object.entries(items)) {
    for (const name of names) {
      await inspect(`item-${name}`, await gm.openSheet(actor, name));
      await gm.closeWindows();
    }
  }
});

test("the dialogs, and the cards that they lead to", { timeout: 300_000 }, async () => {
  const { gm } = seats;
  await seats.rule("growth", "two");
  const dialogs = [
    ["Teleport", { by: JUMPER, with: { range: "planetary" } }, [20]],
    ["Farsense", { by: SEER, with: { focusCost: 1, hearing: true } }, [19, 19]],
    ["Telekinetic Manipulation", { by: KINETIC, at: [GUARD], with: { bypassArmour: true } }, [19, 19, 19, 2]],
    ["Enhance Skill", { by: TELEPATH }, [1]],
    ["PSI-High", { by: KINETIC }, [5, 1]],
    ["Spot", { by: SEER, with: { dc: 15 } }, [10]],
    ["Pistol", { by: GUARD, at: [KINETIC] }, [19, 3]],
  ] as const;
  for (const [name, how, dice] of dialogs) {
    await inspect(`dialog-${name}`, await declare(gm, name, how));
    await submit(gm, [...dice]);
  }
  await inspect("dialog-refused", await declare(gm, "Precognition", { by: SEER, with: { days: "3 years" } }));

  await use(gm, "Personal Shield", { by: TELEPATH });
  await use(gm, "Psi Shout", { by: AGENT, at: [TELEPATH], dice: [15, 4, 5] });
  await answer(gm, "Roll for the breach", [15, 3]);
  await answer(gm, "Roll Fortitude", [2]);

  await gm.target();
  await press(gm, await gm.openSheet(SEER), "Form a gestalt");
  await inspect("dialog-gestalt");
  await submit(gm);
  await answer(gm, "Join", [19]);

  const novice = await gm.createActor(
    { name: "Novice", type: "t20Character", system: { level: 2, psionicLevels: 2 } },
    false,
  );
  const sheet = await gm.openSheet(novice);
  await inspect("character-new", sheet);
  await press(gm, sheet, "Become a psionic");
  await press(gm, gm.window(), "Jump");
  await inspect("dialog-awakening");
  await submit(gm, [5, 6, 15, 2]);
  await press(gm, sheet, "Roll PSI growth");
  await press(gm, sheet, "Take a training feat");
  await inspect("dialog-training");

  await gm.closeWindows();
  const cards = await gm.messages.locator(".psi-card").all();
  expect(cards).toHaveLength(12);
  for (const [index, card] of cards.entries()) {
    await card.scrollIntoViewIfNeeded();
    await inspect(`card-${index}`, card);
  }
});
