import { CARD_TYPES } from "../apps/cards/card-type.ts";
import { NOTE_CARD, WELCOME_CARD } from "../apps/cards/notes.ts";
import { REST_CARD } from "../apps/cards/rest-card.ts";
import { NOTICE_CARD } from "../apps/minds/reading-blocks.ts";
import { registerHueHelper } from "../apps/parts/hue-helper.ts";
import { flourish, PsionSheet } from "../apps/sheets/actor-sheet.ts";
import { registerFieldHelper } from "../apps/sheets/field-helper.ts";
import { PsionicsItemSheet } from "../apps/sheets/item-sheet.ts";
import { ACTOR_SHEET_KINDS, ITEM_SHEET_KINDS } from "../apps/sheets/kind.ts";
import { watchPrototypeTokens } from "../documents/prototype-token.ts";
import { SHARED_MODELS } from "../data/subtypes.ts";
import { key } from "../platform/i18n.ts";
import { SYSTEM } from "../platform/system.ts";
import { CARD_RULES } from "../play/card-rules.ts";
import type { Game } from "./game.ts";

const SHARED_CARDS: Game["cards"] = {
  note: NOTE_CARD,
  welcome: WELCOME_CARD,
  notice: NOTICE_CARD,
  rest: REST_CARD,
};

/** Tells Foundry of every subtype: its model, its sheet or card, and its token bars. */
export function registerSubtypes(games: readonly Game[]): void {
  Object.assign(CONFIG.Actor.dataModels, ...games.map(({ models }) => models.Actor));
  Object.assign(CONFIG.Item.dataModels, ...games.map(({ models }) => models.Item));
  Object.assign(
    CONFIG.ChatMessage.dataModels,
    SHARED_MODELS.ChatMessage,
    ...games.map(({ models }) => models.ChatMessage),
  );

  for (const [type, { sheet, bars }] of games.flatMap(({ actors }) => Object.entries(actors))) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["pool", ...bars], value: [] } });
    ACTOR_SHEET_KINDS.set(type, sheet);
  }
  for (const [type, sheet] of games.flatMap(({ items }) => Object.entries(items))) ITEM_SHEET_KINDS.set(type, sheet);
  for (const [type, card] of [SHARED_CARDS, ...games.map(({ cards }) => cards)].flatMap((cards) =>
    Object.entries(cards),
  )) {
    CARD_TYPES.set(type, card);
    CARD_RULES.set(type, card.rules);
  }

  registerFieldHelper();
  registerHueHelper(games.flatMap(({ hues }) => hues));
  Hooks.on("psionics.usePower", flourish);
  watchPrototypeTokens();

  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: key("Sheet.label") };
  Actors.registerSheet(SYSTEM, PsionSheet, { ...options, types: [...ACTOR_SHEET_KINDS.keys()] });
  Items.registerSheet(SYSTEM, PsionicsItemSheet, { ...options, types: [...ITEM_SHEET_KINDS.keys()] });
}

/** The round and the initiative are those of the game that the world plays. */
export function configureCombat({ roundSeconds, initiative }: Game): void {
  CONFIG.time.roundTime = roundSeconds;
  CONFIG.Combat.initiative = { formula: initiative, decimals: 0 };
}
