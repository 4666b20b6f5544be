import { ReplyModel } from "../data/messages.ts";
import { isPsion } from "../documents/actor.ts";
import { isMessageOf } from "../documents/message.ts";
import { indexMessage, unindexMessage } from "./chat-index.ts";
import { trackTimedActor, everyPsion, timedActors } from "./running.ts";
import { settleSoon } from "./settle.ts";

/** Keeps the indexes current, and settles on every event after which something could be missing. */
export function watchWorld(): void {
  // Before the chat log is first drawn, since a card is read with its replies and with what is running.
  Hooks.once("setup", () => {
    for (const message of game.messages) indexMessage(message);
    everyPsion().forEach(trackTimedActor);
  });
  Hooks.once("ready", settleEveryone);
  Hooks.on("userConnected", settleEveryone);

  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", unindexMessage);

  onActorChange(settleActor);
  // A write that was held up can add or remove an icon after the books have moved on.
  Hooks.on("createActiveEffect", ({ parent }) => settleActor(parent));
  Hooks.on("deleteActiveEffect", ({ parent }) => settleActor(parent));
  const settleTimed = (): void => timedActors().forEach(settleActor);
  onClockChange(settleTimed);
  // An effect can hang on another actor's, as an order does on its giver's.
  onActorChange(settleTimed);
  Hooks.on("deleteActor", settleTimed);
  Hooks.on("deleteToken", settleTimed);
}

/** An unlinked token's actor changes with its token, and an Item can change a maximum or a condition. */
export function onActorChange(listener: (actor: Actor.Implementation) => void): void {
  const onToken = ({ actor, actorLink }: TokenDocument.Implementation): void => {
    if (actor && !actorLink) listener(actor);
  };
  Hooks.on("createActor", (actor) => listener(actor));
  Hooks.on("updateActor", (actor) => {
    listener(actor);
    if (!actor.isToken) actor.getDependentTokens({ linked: false }).forEach(onToken);
  });
  Hooks.on("createToken", onToken);
  Hooks.on("updateToken", onToken);
}

export function onClockChange(listener: () => void): void {
  Hooks.on("updateWorldTime", () => listener());
  Hooks.on("updateCombat", () => listener());
  Hooks.on("deleteCombat", () => listener());
}

function onMessage(message: ChatMessage.Implementation): void {
  if (!isMessageOf(message, ReplyModel)) return;
  indexMessage(message);
  settleSoon(message.system.step.actor);
}

function settleActor(actor: unknown): void {
  if (!isPsion(actor)) return;
  trackTimedActor(actor);
  settleSoon(actor.uuid);
}

function settleEveryone(): void {
  everyPsion().forEach(settleActor);
}
