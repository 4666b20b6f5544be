import { expect, test } from "vitest";
import {
  AGENT,
  answer,
  button,
  declare,
  figures,
  fullText,
  fill,
  GUARD,
  SEER,
  sharedTable,
  stateOf,
  submit,
  switchedOn,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([TELEPATH], { settings: switchedOn("longFocus"), profile: 13 });

/** All that is drawn, attributes included, without the ids that differ from one drawing to the next. */
async function drawn(element) {
  return (await element.innerHTML()).replace(/app-\d+/g, "").replace(/\s+/g, " ");
}

test("Coerce is drawn the same for a player whatever the target's Will, remedies included", async () => {
  const [{ gm }, [player]] = [seats, seats.players];
  const seen = [];
  for (const will of [-4, 9]) {
    await gm.update(GUARD, { "system.saves.will": will });
    const dialog = await declare(player, "Coerce", { at: [GUARD], with: { days: 10, focusDc: 4 } });
    const asked = await drawn(dialog.locator(".psi-body"));
    await fill(player, dialog, { days: 1, focusDc: 0 });
    await submit(player, [19]);
    seen.push([asked, await drawn(player.card().locator(".psi-card"))]);
    expect(await fullText(gm.card())).toContain(`against DC ${11 + will}`);
    await answer(player, "Undo");
  }
  expect(seen[0][0]).toContain("Ways to make it work");
  expect(seen[0]).toEqual(seen[1]);
});

test("a Coerce with no target waits, and is decided when it is aimed", async () => {
  const [{ gm }, [player]] = [seats, seats.players];
  await use(player, "Coerce", { dice: [3] });
  expect(await fullText(player.card())).toContain("The GM decides");
  for (const [target, outcome, running] of [
    [GUARD, "Success", ["hold"]],
    [AGENT, "Failure", []],
  ]) {
    await player.target(target);
    await answer(player, "Retarget");
    expect(await fullText(player.card())).toContain(outcome);
    expect(await stateOf(gm, TELEPATH)).toMatchObject({ pool: 4, running });
  }
});

test.each(["Read Surface Thoughts", "Projective Empathy", "Psi Shout", "Coerce"])(
  "%s is drawn the same for a player whether or not an opponent is shielded",
  async (name) => {
    const [{ gm }, [player]] = [seats, seats.players];
    const card = () => drawn(player.card(name).locator(".psi-card"));
    await use(player, name, { at: [AGENT], dice: [19, 1, 1] });
    const open = await card();
    await answer(player, "Undo");

    await use(gm, "Personal Shield", { by: AGENT });
    expect(await stateOf(player, AGENT)).toMatchObject({ running: ["shield"], icons: [] });
    await use(player, name, { at: [AGENT], dice: [19, 1, 1] });
    expect(await card()).toBe(open);
    if ((await button(gm.card(), "Roll for the breach").count()) > 0) await answer(gm, "Roll for the breach", [1, 20]);
    expect(await fullText(gm.card())).toMatch(/shield/);
    // An order that has failed stops running on its giver's sheet, so they are told that much, and not why.
    if (name !== "Coerce") expect(await card()).toBe(open);
    else expect(await textOf(player.card())).toContain("You strike at Psionic agent’s mind. It does not take hold.");
    expect(await player.page.locator("#chat").innerText()).not.toMatch(/Personal Shield/);
  },
);

test("an opponent's bonus, DC and armour are not drawn for a player, in a roll or in an answer", async () => {
  const [{ gm }, [player]] = [seats, seats.players];
  // The header is left out, because the time of day in it can hold any of these numbers.
  const told = () => fullText(player.card().locator(".message-content"));
  await use(player, "Personal Shield");
  await use(gm, "Psi Shout", { by: AGENT, at: [TELEPATH], dice: [19, 1, 1] });
  expect(await told()).not.toMatch(/19|29|\+10|%|DC/);
  await answer(player, "Roll for the breach", [17, 2]);
  await answer(player, "Roll Fortitude", [4]);
  expect(await told()).toMatch(/breaks your shield.* 2 \+8 = 10 .*4 \+3 = 7/);
  expect(await told()).not.toMatch(/17|27|13|DC/);
  expect(await fullText(gm.card())).toMatch(/against 27.*7 against DC 13/);

  expect(await figures(await declare(player, "Pistol", { at: [GUARD] }))).toEqual({
    d20: "+4",
    Damage: "1d10",
  });
  await submit(player, [19, 9]);
  await answer(gm, "Take the damage");
  expect(await fullText(player.card())).toMatch(
    /You hit Port guard\. Undo Retarget Details Attack 19 \+4 = 23 Damage 9 = 9 Ilen Sarr [^.]*Pistol$/,
  );
  expect(await fullText(gm.card())).toContain("9 Stamina and 5 Lifeblood · AR 4");
});

test("a blind Precognition leaves the same sheet whether it failed or not", async () => {
  const { gm, table } = seats;
  const seer = await table.join(SEER);
  const sheets = [];
  for (const face of [1, 20]) {
    await use(seer, "Precognition", { dice: [face] });
    sheets.push(await textOf(await seer.openSheet()));
    expect(await fullText(gm.card())).toContain(face === 1 ? "Failure" : "Success");
    expect(await fullText(seer.card())).not.toMatch(/Failure|Success/);
    await answer(gm, "Undo");
  }
  expect(sheets[0]).toBe(sheets[1]);
  await seer.leave();
});

test("a hand-made casting cannot borrow the GM's rights to change an opponent", async () => {
  const [{ gm }, [player]] = [seats, seats.players];
  await use(player, "Psi Shout", { at: [GUARD], dice: [19, 1, 1] });
  await answer(gm, "Roll Fortitude", [20]);
  await player.run(async (name) => {
    const card = game.messages.find(({ type }) => type === "t20Casting");
    const amend = ({ id, system }) =>
      ChatMessage.create({ type: "amendment", system: { step: { card: id, name: "own", actor: system.step.actor } } });
    await card.update({ system: { damage: { dice: [8, 8] } } });
    await amend(card);
    const { system } = card.toObject();
    await amend(
      await ChatMessage.create({
        type: "t20Casting",
        system: { ...system, step: { name: "own", actor: actorNamed(name).uuid } },
      }),
    );
  }, AGENT);
  expect([(await stateOf(gm, GUARD)).stamina, (await stateOf(gm, AGENT)).pool]).toEqual([14, 16]);
});
