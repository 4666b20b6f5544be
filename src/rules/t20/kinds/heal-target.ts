import { kind } from "../kind.ts";
import { heal } from "./heal.ts";

/** Heals the targets, as `heal` does the user. */
export const healTarget = kind({ ...heal, touches: "targets" });
