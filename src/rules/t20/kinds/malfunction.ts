import { rounds } from "../../clock.ts";
import { kind } from "../kind.ts";

/** While it runs, a GM can make it fail: a PSI test, with so many rounds of stun on a success and death on a failure. */
export const malfunction = kind({
  touches: "user",
  parameters: { amount: "stun" },
  example: { amount: 5 },
  adds: () => ({}),
  tells: ({ part }) => ({ lasts: rounds(part.amount), isAside: true }),
  running: { death: { isPenalty: true } },
  inGear: "only",
});
