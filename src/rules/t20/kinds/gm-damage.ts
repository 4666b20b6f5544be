import { wounding } from "../blow.ts";
import { kind } from "../kind.ts";

/** An ordinary hit, with dice that a GM sets for each target, if they find that it hurts at all. */
export const gmDamage = kind({ touches: "targets", asks: "dice", changes: wounding });
