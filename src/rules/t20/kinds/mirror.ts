import { kind } from "../kind.ts";

/** A shield that faces inwards, so that its captive's powers rebound. */
export const mirror = kind({
  touches: "other",
  keeps: () => ({}),
  running: { mirror: { needsWaking: true, barrier: "mirror" } },
  startsSecret: true,
});
