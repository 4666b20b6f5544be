import { kind } from "../kind.ts";
import { heal } from "./heal.ts";

/** The same healing, for the targets. */
export const healTarget = kind({ ...heal, touches: "targets" });
