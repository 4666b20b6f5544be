import { isPsion, shownName } from "../documents/actor.ts";
import { bodyEffects, effectsIn, lostOf, markOf } from "../documents/ledger.ts";
import { listText, t } from "../platform/i18n.ts";
import { inform } from "../platform/refusal.ts";
import type { Effect } from "../rules/effects.ts";
import { mayKnow } from "./secrets.ts";
import { storesEffects, unlinkedTokens } from "./tokens.ts";

/** A copy or an import starts without its running effects. The user who made it is told which those were. */
export function watchCopies(): void {
  const onActor = (actor: Actor.Implementation, options: object, userId: string): void => {
    if (userId === game.user.id)
      tell(actor, markOf(options)?.lostEffects?.find(({ name }) => name === actor.name)?.effects);
  };
  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", (actor, _changes, options, userId) => onActor(actor, options, userId));
  Hooks.on("createToken", (token, _options, userId) => onToken(token, userId));
  Hooks.on("createScene", (scene, _options, userId) => {
    for (const token of unlinkedTokens([scene])) onToken(token, userId);
  });
}

function onToken(token: TokenDocument.Implementation, userId: string): void {
  const actor: unknown = userId === game.user.id && !token.actorLink && storesEffects(token) && token.actor;
  if (!isPsion(actor)) return;
  const delta = token._source.delta ?? {};
  tell(actor, lostOf(effectsIn(delta), [...actor.system.books.effects, ...bodyEffects(actor, delta)]));
}

function tell(actor: Actor.Implementation, lost: readonly Effect[] = []): void {
  const names = new Set(lost.filter((effect) => mayKnow(effect, actor)).map(({ name }) => t("Copy.effect", { name })));
  if (names.size > 0) inform(t("Copy.lost", { name: shownName(actor), effects: listText([...names]) }));
}
