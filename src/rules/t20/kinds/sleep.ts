import { kind } from "../kind.ts";

export const sleep = kind({ touches: "user", keeps: () => ({ conditions: ["unconscious"] }), inGear: true });
