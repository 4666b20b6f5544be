import { lose } from "../../changes.ts";
import { HOUR, seconds } from "../../clock.ts";
import { kind, type Use } from "../kind.ts";
import { PSI } from "../running.ts";

/** Each `amount` of unbroken hours on the drug costs a point of PSI for good. */
export const burnout = kind({
  touches: "user",
  parameters: { amount: "hours" },
  example: { amount: 4 },
  // A dose on top of a dose stretches one effect, so that its start tells how long it has been unbroken.
  adds(use) {
    if (use.facts.length === 0 || use.lasts.unit !== "seconds") return {};
    const { start } = use.effect({ kind: "", lasts: use.lasts });
    return { start: { ...start, time: use.facts.since }, lasts: seconds(unbroken(use)) };
  },
  changes: (use) => lose(PSI, burnt(use)),
  tells: (use) => (burnt(use) > 0 ? { amount: burnt(use) } : null),
  inGear: "only",
  needsClock: true,
});

function unbroken({ facts, time, lasts }: Use): number {
  return (facts.length > 0 ? time - facts.since : 0) + (lasts.unit === "seconds" ? lasts.count : 0);
}

function burnt(use: Use): number {
  const period = Math.max(use.part.amount, 1) * HOUR;
  return Math.max(Math.floor(unbroken(use) / period) - Math.floor(use.facts.length / period), 0);
}
