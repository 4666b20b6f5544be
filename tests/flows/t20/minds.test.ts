import { expect, test } from "vitest";
import { storyOf } from "../../support/steps.ts";
import { openPanel } from "../shared/powers.ts";
import {
  AGENT,
  answer,
  button,
  CLERK,
  fill,
  GUARD,
  KINETIC,
  SEER,
  sharedTable,
  stateOf,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

const DAY = 86_400;
const seats = sharedTable([TELEPATH, SEER, KINETIC]);
const boxOn = (card) => card.locator("textarea[name=text]");

test.each([
  ["Empathy", "mood"],
  ["Read Surface Thoughts", "thoughts"],
  ["Probe", "memories"],
])("%s gives the GM the %s to edit, and one click tells the reader alone", async (name, layer) => {
  const [{ gm }, [telepath, seer]] = [seats, seats.players];
  await gm.update(GUARD, { [`system.mind.${layer}`]: "Wombat" });
  await use(telepath, name, { at: [GUARD] });
  expect(await boxOn(gm.card()).inputValue()).toBe("Wombat");
  expect(await telepath.everything()).not.toContain("Wombat");
  await fill(gm, gm.card(), { text: "Wombat <b>stew</b>" });
  await answer(gm, "Tell Ilen");
  expect(await textOf(telepath.card())).toContain("Wombat <b>stew</b>");
  expect(await seer.everything()).not.toContain("Wombat");
  // What has been told is paid for.
  for (const name of ["Undo", "Retarget"]) {
    expect([await button(telepath.card(), name).count(), await button(gm.card(), name).count()]).toEqual([0, 1]);
  }
});

test("an order that was rolled in private reaches its victim, who cannot tell who gave it", async () => {
  const [{ gm }, [telepath, seer, kinetic]] = [seats, seats.players];
  await telepath.target(KINETIC);
  await telepath.loadDice(20);
  await telepath.run(async () => {
    await actorNamed().usePower("coerce", { dialog: false, rollMode: "gm", choices: { intent: "Drop the case" } });
  });
  expect(await kinetic.everything()).not.toContain("Drop the case");
  await answer(gm, "Let it take hold");
  expect(await textOf(kinetic.card())).toContain("Drop the case");
  const mind = await (await kinetic.openSheet()).locator(".psi-mind").textContent();
  expect(mind).toMatch(/Coerced by somebody unknown.*Drop the case/s);
  expect(await seer.everything()).not.toContain("Drop the case");
});

test("a victim who takes back a forgotten order does not learn who gave it", async () => {
  const [telepath, , kinetic] = seats.players;
  await telepath.target(KINETIC);
  await telepath.loadDice(20);
  await telepath.usePower("coerce", { intent: "Drop the case", forget: true });
  await answer(kinetic, "Let it take hold");
  await answer(kinetic, "Undo");
  expect(await (await kinetic.openSheet()).locator(".psi-mind").textContent()).not.toContain("Ilen");
});

test("a shield or a failure leaves nothing to answer, and a mind with no token gets an empty box", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  await use(gm, "Personal Shield", { by: AGENT });
  await use(telepath, "Empathy", { at: [AGENT] });
  expect(await boxOn(gm.card()).count()).toBe(0);
  await use(telepath, "Probe", { at: [GUARD], dice: [1] });
  expect(await boxOn(gm.card()).count()).toBe(0);
  await use(telepath, "Empathy");
  expect(await boxOn(gm.card()).inputValue()).toBe("");
});

test("a psionic notices a private reading, and their player answers it", async () => {
  const [{ gm }, [telepath, seer]] = [seats, seats.players];
  await use(gm, "Read Surface Thoughts", { by: AGENT, at: [SEER], with: { rollMode: "gm" } });
  const notice = seer.card("Somebody is reading your mind");
  expect(await textOf(notice)).not.toContain("agent");
  expect(await telepath.everything()).not.toContain("reading your mind");
  await fill(seer, notice, { text: "Times tables, loudly" });
  await answer(seer, "Tell the reader", [], notice);
  expect(await textOf(gm.card("Read Surface Thoughts"))).toContain("Times tables, loudly");
});

test("nobody notices Empathy, so its answer is the GM's to give", async () => {
  const [{ gm }, [telepath, seer]] = [seats, seats.players];
  await use(telepath, "Empathy", { at: [SEER], with: { rollMode: "gm" } });
  expect(await seer.everything()).not.toMatch(/reading your mind|your mood/);
  expect(await boxOn(gm.card()).count()).toBe(1);
});

test("projected thoughts arrive privately or as a broadcast, and only a feeling passes a shield", async () => {
  const [telepath, seer, kinetic] = seats.players;
  const send = (name: string, intent: string, at: string[], mode = "public") =>
    use(telepath, name, { at, with: { intent, rollMode: mode } });
  await send("Project Thoughts", "Meet at the lift", [SEER]);
  expect(await textOf(seer.card())).toMatch(/Ilen Sarr sends a thought to you\. Meet at the lift/);
  expect(await kinetic.everything()).not.toContain("Meet at the lift");
  await send("Project Thoughts", "Everybody down", [], "gm");
  expect(await textOf(kinetic.card())).toContain("Everybody down");

  await use(seer, "Personal Shield");
  await seats.gm.update(TELEPATH, { "system.pool.value": 14 });
  await send("Project Thoughts", "Can you hear me", [SEER]);
  await send("Projective Empathy", "A great calm", [SEER], "gm");
  expect(await seer.everything()).not.toContain("Can you hear me");
  expect(await textOf(seer.card())).toContain("A great calm");
});

test("Farsense asks the GM what is there", async () => {
  const [{ gm }, [, seer]] = [seats, seats.players];
  await use(seer, "Farsense", { with: { intent: "Who is behind the door?" } });
  expect(await textOf(gm.card())).toContain("Who is behind the door?");
  await fill(gm, gm.card(), { text: "Two bored guards" });
  await answer(gm, "Tell Sefa");
  expect(await textOf(seer.card())).toContain("Two bored guards");
});

test.each([
  [20, "past", -DAY],
  [1, "future", DAY],
])("a blind Precognition on a %i is answered, and kept with its moment in the %s", async (face, when, offset) => {
  const [{ gm }, [, seer]] = [seats, seats.players];
  await use(seer, "Precognition", { with: { when }, dice: [face] });
  await fill(gm, gm.card(), { text: `Smoke on ${face}` });
  await answer(gm, "Tell Sefa");
  expect(await textOf(seer.card())).toContain(`Smoke on ${face}`);
  expect(await textOf(seer.card())).not.toContain("Someone");
  const vision = Object.values(await gm.read(SEER, "system.visions")).find(({ text }) => text === `Smoke on ${face}`);
  expect(vision.moment - vision.seen).toBe(offset);
});

test("a player's Veil over another player's character starts private, and waits for the GM", async () => {
  const [{ gm }, [telepath, seer]] = [seats, seats.players];
  await use(telepath, "Veil", { at: [SEER], with: { intent: "The cake is still there" } });
  await answer(gm, "Let it take hold");
  expect((await stateOf(gm, SEER)).running).toEqual(["veiled"]);
  expect(await storyOf(telepath.card())).toBe("You draw a veil over Sefa Maruun’s senses.");
  await seer.openSheet();
  expect(await seer.everything()).not.toMatch(/cake|Veiled|draws a veil/);
});

test("an order is in play only once it has taken hold", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  await use(telepath, "Coerce", { at: [CLERK] });
  const panel = await openPanel(gm);
  expect(await textOf(panel)).not.toContain("Coerced by");
  expect(await textOf(panel)).toMatch(/Running effects.*Coerce/i);
  await answer(gm, "Let it take hold");
  expect(await textOf(panel)).toContain("Customs clerk: Coerced by Ilen Sarr");
});

test("a Probe that has lifted a Veil is for the GM alone to undo", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  await use(gm, "Veil", { by: AGENT, at: [CLERK] });
  await use(telepath, "Probe", { at: [CLERK] });
  expect(await button(telepath.card(), "Undo").count()).toBe(1);
  await answer(gm, "Lift Veil");
  expect(await button(telepath.card(), "Undo").count()).toBe(0);
  await answer(gm, "Undo");
  expect(await textOf(await openPanel(gm))).toContain("Customs clerk: Veiled by Psionic agent");
});

test("a Probe lifts only a simple Veil", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  await use(gm, "Veil", { by: AGENT, at: [CLERK], with: { variant: "complexVeil", intent: "No ship has docked" } });
  await use(telepath, "Probe", { at: [CLERK] });
  expect(await boxOn(gm.card()).inputValue()).toContain("A veil laid by Psionic agent: “No ship has docked”");
  expect(await button(gm.card(), "Lift Veil").count()).toBe(0);
});
