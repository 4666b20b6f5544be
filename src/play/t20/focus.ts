import type { Effect } from "../../rules/effects.ts";
import { endsDuringFocus } from "../../rules/t20/focus.ts";
import { clock } from "../clock.ts";
import type { T20Actor } from "./actors.ts";

/** The check comes after the hours of focus, so only what is still running then counts towards it. */
export function afterFocus(actor: T20Actor, hours: number): T20Actor["system"] {
  return actor.system.without(endingDuringFocus(actor, hours));
}

export function endingDuringFocus({ system, uuid }: T20Actor, hours: number): Effect[] {
  return system.books.effects.filter((effect) => endsDuringFocus(effect, hours, clock(uuid), system.pool.value));
}
