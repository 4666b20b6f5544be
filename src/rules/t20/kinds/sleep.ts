import { kind } from "../kind.ts";

/** Leaves the user unconscious for as long as it lasts. */
export const sleep = kind({ touches: "user", keeps: () => ({ conditions: ["unconscious"] }), inGear: true });
