import { kind } from "../kind.ts";

/** Lets a GM lift the simple Veils that are on a target. */
export const liftVeil = kind({ touches: "targets", liftsVeils: true, tells: () => null, isMental: true });
