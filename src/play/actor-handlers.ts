import type { ActorHandlers } from "../documents/handlers.ts";
import { isPsion } from "../documents/actor.ts";
import { attempt } from "../platform/refusal.ts";
import { lastAsked } from "./chat-index.ts";
import { switchOff } from "./conditions.ts";
import { changeMeter } from "./meters.ts";

/** Foundry's token controls catch no errors, so a refusal is shown from here. */
export const ACTOR_HANDLERS: ActorHandlers = {
  lastAsked,
  changeMeter: (actor, meter, typed) => attempt(() => (isPsion(actor) ? changeMeter(actor, meter, typed) : undefined)),
  switchOff: (actor, status) => attempt(() => (isPsion(actor) ? switchOff(actor, status) : undefined)),
};
