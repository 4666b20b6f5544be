import { expect, test } from "vitest";
import {
  AGENT,
  answer,
  CLERK,
  GUARD,
  JUMPER,
  KINETIC,
  SEER,
  sharedTable,
  TELEPATH,
  use,
} from "../../flows/t20/play.ts";

const seats = sharedTable([TELEPATH]);

test("a finished card with one target is at most 260 px tall in a 300 px log", { timeout: 300_000 }, async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  for (const actor of [TELEPATH, AGENT, KINETIC, JUMPER])
    await gm.update(actor, { "system.abilities.psi": 40, "system.pool.value": 40 });
  await gm.update(CLERK, { "system.mind.thoughts": "Crate nine was too heavy. ".repeat(20) });

  await use(gm, "Personal Shield", { by: AGENT });
  await use(telepath, "Psi Shout", { at: [AGENT], dice: [19, 5, 6] });
  await answer(gm, "Roll for the breach", [20, 1]);
  await answer(gm, "Roll Fortitude", [20]);
  await use(telepath, "Coerce", { at: [GUARD], with: { intent: "Let us through. ".repeat(18) } });
  await answer(gm, "Let it take hold");
  await use(telepath, "Read Surface Thoughts", { at: [CLERK], with: { intent: "What worries him? ".repeat(16) } });
  await answer(gm, "Tell Ilen");
  await use(gm, "Veil", { by: AGENT, at: [SEER], with: { intent: "The stevedore has no gun" } });
  await use(gm, "Telekinetic Manipulation", {
    by: KINETIC,
    at: [TELEPATH],
    with: { kg: 10, bypassArmour: true },
    dice: [19, 19, 19, 3],
  });
  await answer(telepath, "Take the damage");
  await use(gm, "Apport", { by: JUMPER, at: [GUARD] });
  await use(gm, "Pistol", { by: GUARD, at: [TELEPATH], dice: [19, 4] });
  await answer(telepath, "Take the damage");

  for (const [name, user] of Object.entries({ gm, telepath })) {
    await user.closeWindows();
    const messages = await user.messages.filter({ has: user.page.locator(".psi-card") }).all();
    expect(messages.length).toBeGreaterThan(5);
    for (const [index, message] of messages.entries()) {
      await message.scrollIntoViewIfNeeded();
      if (process.env.SCREENSHOTS) await user.screenshot(`t20-story-${name}-${index}`, message);
      const { width, height } = await message.boundingBox();
      expect(width).toBeLessThanOrEqual(300);
      expect.soft(height, await message.innerText()).toBeLessThanOrEqual(260);
    }
  }
});
