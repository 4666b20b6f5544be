import { drawMessage, watchCards } from "./apps/cards/draw.ts";
import { welcome } from "./apps/cards/notes.ts";
import { templatesLoaded } from "./apps/parts/templates.ts";
import { offerGmPanel } from "./apps/interface/gm-panel.ts";
import { onHotbarDrop, useItemAt } from "./apps/interface/hotbar.ts";
import { POWER_LINK } from "./apps/interface/power-link.ts";
import { watchWindows } from "./apps/interface/refresh.ts";
import { PsionicsActiveEffect } from "./documents/active-effect.ts";
import { isPsion, PsionicsActor } from "./documents/actor.ts";
import { PsionicsCombat } from "./documents/combat.ts";
import { PsionicsItem } from "./documents/item.ts";
import { PsionicsMessage } from "./documents/message.ts";
import { setHandlers } from "./documents/handlers.ts";
import type { Game } from "./games/game.ts";
import { configureCombat, registerSubtypes } from "./games/register.ts";
import { T20 } from "./games/t20.ts";
import { TRINITY } from "./games/trinity.ts";
import { playedGame, registerSettings } from "./platform/settings.ts";
import type { GameId } from "./platform/system.ts";
import { ACTOR_HANDLERS } from "./play/actor-handlers.ts";
import { watchCopies } from "./play/copies.ts";
import { floatChanges, onSettled } from "./play/floating-text.ts";
import { watchMaxima } from "./play/meters.ts";
import { followAnswers } from "./play/follow.ts";
import { watchContacts } from "./play/minds/notices.ts";
import { watchVisions } from "./play/minds/visions.ts";
import { watchReveals } from "./play/reveal.ts";
import { watchNewRatings } from "./play/set-by-hand.ts";
import { actingWith } from "./play/targets.ts";
import { upgradeWorld } from "./play/upgrade.ts";
import { watchAdventures } from "./play/adventure.ts";
import { watchWorld } from "./play/watch.ts";
import { RulesError, t20, trinity } from "./rules/index.ts";

const GAMES: Readonly<Record<GameId, Game>> = { trinity: TRINITY, t20: T20 };

const played = (): Game => GAMES[playedGame()];
const gameOf = (actor: Actor.Implementation): Game => (isPsion(actor) ? GAMES[actor.system.game] : played());

Hooks.once("init", () => {
  CONFIG.ActiveEffect.documentClass = PsionicsActiveEffect;
  CONFIG.Actor.documentClass = PsionicsActor;
  CONFIG.Combat.documentClass = PsionicsCombat;
  CONFIG.Item.documentClass = PsionicsItem;
  CONFIG.ChatMessage.documentClass = PsionicsMessage;
  setHandlers({
    ...ACTOR_HANDLERS,
    usePower: (actor, item, options) => gameOf(actor).usePower(...actingWith(actor, item), options),
    useItem: (actor, item, options) => gameOf(actor).useItem(...actingWith(actor, item), options),
    playedTypes: (documentName) => Object.keys(documentName === "Actor" ? played().actors : played().items),
    drawMessage,
  });

  registerSettings(() => configureCombat(played()));
  registerSubtypes(Object.values(GAMES));

  watchWorld();
  watchMaxima();
  watchNewRatings();
  watchCopies();
  onSettled(floatChanges);
  followAnswers();
  watchReveals();
  watchContacts();
  watchVisions();
  watchAdventures();
  watchCards();
  watchWindows();
  for (const each of Object.values(GAMES)) each.init();
  configureCombat(played());

  offerGmPanel(played);
  CONFIG.TextEditor.enrichers.push(POWER_LINK);
  Hooks.on("hotbarDrop", onHotbarDrop);
  Object.assign(game.system, { api: Object.freeze({ trinity, t20, RulesError, use: useItemAt }) });
  void templatesLoaded();
});

Hooks.once("ready", () => {
  void upgradeWorld((format) => Promise.all(Object.values(GAMES).map(async (each) => each.upgrade?.(format))));
  void welcome();
});
