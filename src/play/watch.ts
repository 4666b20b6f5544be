import { ReplyModel } from "../data/messages.ts";
import { findPsion, isPsion, type PsionActor } from "../documents/actor.ts";
import { isSettling, markOf } from "../documents/ledger.ts";
import { stampMessage } from "../documents/message-time.ts";
import { isMessageOf } from "../documents/message.ts";
import { isMissing } from "../rules/ledger/settle.ts";
import { isRefused, markRefusals } from "./authority.ts";
import { indexMessage, openMessages, stepOf, unindexMessage } from "./chat-index.ts";
import { noteLedger, noteNewDelta, noteNewToken, tokensWithLedger } from "./restarts.ts";
import { boundTo, timedActors, trackTimedActor } from "./running.ts";
import { settleSoon } from "./settle.ts";
import { heardFrom } from "./settlers.ts";
import { actorUuidOf, storedLedgerOf, unlinkedTokens } from "./tokens.ts";

/** Keeps the indexes current, and settles on every event after which something could be missing. */
export function watchWorld(): void {
  // Before the chat log is first drawn, since a card is read with its replies and with what is running.
  Hooks.once("setup", () => {
    for (const message of game.messages) indexMessage(message);
    for (const token of unlinkedTokens()) noteLedger(actorUuidOf(token), storedLedgerOf(token), true);
    actorsInPlay().forEach(track);
  });
  Hooks.once("ready", settleEveryone);
  Hooks.on("userConnected", ({ id }) => {
    heardFrom(id ?? "");
    settleEveryone();
  });

  watchMessages();
  watchTokens();
  onActorChange(settleActor);
  Hooks.on("updateActor", (_actor, _changes, _options, userId) => heardFrom(userId));
  // An Item or an Active Effect can change a maximum, and a write that was held up can leave an icon out of date.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => settleActor(parent));
  }
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, settleTimed);
  onClockChange(settleTimed);
}

/** An unlinked token's actor changes with its token and with its base actor. `bySettling` is for a write of meters and ledger alone. */
export function onActorChange(listener: (actor: Actor.Implementation, bySettling: boolean) => void): void {
  const onToken = ({ actor, actorLink }: TokenDocument.Implementation, options: object): void => {
    if (actor && !actorLink) listener(actor, isSettling(options));
  };
  Hooks.on("createActor", (actor) => listener(actor, false));
  Hooks.on("updateActor", (actor, _changes, options) => {
    const tokens = actor.isToken ? [] : tokensWithLedger(actor.id ?? "").flatMap((uuid) => findPsion(uuid) ?? []);
    for (const each of [actor, ...tokens]) listener(each, isSettling(options));
  });
  Hooks.on("createToken", (token, options) => onToken(token, options));
  Hooks.on("updateToken", (token, _changes, options) => onToken(token, options));
}

export function onClockChange(listener: () => void): void {
  Hooks.on("updateWorldTime", () => listener());
  Hooks.on("updateCombat", () => listener());
  Hooks.on("deleteCombat", () => listener());
}

function watchMessages(): void {
  const onMessage = (message: ChatMessage.Implementation): void => {
    if (!isMessageOf(message, ReplyModel)) return;
    indexMessage(message);
    settleSoon(message.system.step.actor);
  };
  Hooks.on("preCreateChatMessage", (message) => {
    if (isMessageOf(message, ReplyModel)) stampMessage(message);
  });
  Hooks.on("createChatMessage", (message, _options, userId) => {
    heardFrom(userId);
    onMessage(message);
    markRefusals();
  });
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", unindexMessage);
}

/** A scene that is copied or imported brings its tokens with no hook for each. */
function watchTokens(): void {
  const onCreate = (token: TokenDocument.Implementation): void => {
    if (!token.actorLink && (noteNewToken(token) || isInPlay(token))) settleActor(token.actor);
  };
  const onDelta = (token: TokenDocument.Implementation): void => {
    if (!token.actorLink && noteNewDelta(token)) settleActor(token.actor);
  };
  Hooks.on("createToken", onCreate);
  Hooks.on("createScene", (scene) => unlinkedTokens([scene]).forEach(onCreate));
  Hooks.on("updateToken", (token, changes, options) => {
    if ("delta" in changes && !markOf(options)) onDelta(token);
  });
  // Resetting a token to its base actor deletes its delta.
  Hooks.on("deleteActorDelta", ({ parent }: ActorDelta.Implementation) => onDelta(parent));
  Hooks.on("updateScene", (scene, changes) => {
    if ("tokens" in changes) unlinkedTokens([scene]).forEach(onDelta);
  });
}

/** The world's actors, and those of the unlinked tokens that have something running or waiting. */
function actorsInPlay(): PsionActor[] {
  const tokens = unlinkedTokens().filter(isInPlay);
  const actors: unknown[] = [...game.actors, ...tokens.map(({ actor }) => actor)];
  return actors.filter(isPsion);
}

function isInPlay(token: TokenDocument.Implementation): boolean {
  const held = storedLedgerOf(token);
  if (held.effects.length > 0 || held.recoversFrom !== null || (!held.actor && held.ledger.length > 0)) return true;
  const asked = openMessages(actorUuidOf(token), held.closedAt);
  return asked.some((message) => !isRefused(message) && isMissing(stepOf(message), held));
}

function track(actor: PsionActor): void {
  trackTimedActor(actor);
  noteLedger(actor.uuid, actor.system.books, actor.isToken);
}

function settleActor(actor: unknown): void {
  if (!isPsion(actor)) return;
  track(actor);
  for (const { uuid } of [actor, ...boundTo(actor)]) settleSoon(uuid);
}

function settleTimed(): void {
  for (const { uuid } of timedActors()) settleSoon(uuid);
}

function settleEveryone(): void {
  markRefusals();
  for (const actor of actorsInPlay()) {
    track(actor);
    settleSoon(actor.uuid);
  }
}
