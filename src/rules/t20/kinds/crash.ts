import { statIn } from "../abilities.ts";
import { kind } from "../kind.ts";
import { AFTER } from "../running.ts";

/** A penalty that starts when the rest wears off, and lasts until a GM lifts it. */
export const crash = kind({
  touches: "user",
  parameters: { stat: "ability", dice: "crash" },
  example: { stat: "con" },
  adds: ({ part, total }) => ({ modifiers: [{ stat: AFTER + statIn(part), amount: 0 - Math.max(total, 0) }] }),
  tells: ({ part, total }) => ({ stat: statIn(part), amount: Math.max(total, 0), isAside: true }),
  running: { crash: { isPenalty: true, isOfTheBody: true } },
  inGear: true,
});
