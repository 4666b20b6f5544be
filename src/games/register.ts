import { CARD_TYPES } from "../apps/cards/card-type.ts";
import { NOTE_CARD, WELCOME_CARD } from "../apps/cards/notes.ts";
import { REST_CARD } from "../apps/cards/rest-card.ts";
import { NOTICE_CARD } from "../apps/minds/reading-blocks.ts";
import { flourish, PsionSheet } from "../apps/sheets/actor-sheet.ts";
import { registerFieldHelper } from "../apps/sheets/field-helper.ts";
import { PsionicsItemSheet } from "../apps/sheets/item-sheet.ts";
import { ACTOR_SHEET_KINDS, ITEM_SHEET_KINDS } from "../apps/sheets/kind.ts";
import { ThrowModel } from "../data/contests.ts";
import { AmendmentModel, NoteModel, ReplyModel, WelcomeModel } from "../data/messages.ts";
import { NoticeModel, ReadingModel } from "../data/minds.ts";
import { watchPrototypeTokens } from "../documents/prototype-token.ts";
import { RestModel } from "../data/rest.ts";
import { key } from "../platform/i18n.ts";
import { SYSTEM } from "../platform/system.ts";
import { CARD_RULES } from "../play/card-rules.ts";
import type { Game } from "./game.ts";

const SHARED: Pick<Game, "cards" | "replies"> = {
  cards: {
    note: { model: NoteModel, kind: NOTE_CARD },
    welcome: { model: WelcomeModel, kind: WELCOME_CARD },
    notice: { model: NoticeModel, kind: NOTICE_CARD },
    rest: { model: RestModel, kind: REST_CARD },
  },
  replies: { reply: ReplyModel, amendment: AmendmentModel, reading: ReadingModel, throw: ThrowModel },
};

/** Tells Foundry of every subtype: its model, its sheet or card, and its token bars. */
export function registerSubtypes(games: readonly Game[]): void {
  for (const [type, { model, sheet, bars }] of games.flatMap(({ actors }) => Object.entries(actors))) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["pool", ...bars], value: [] } });
    ACTOR_SHEET_KINDS.set(type, sheet);
  }
  for (const [type, { model, sheet }] of games.flatMap(({ items }) => Object.entries(items))) {
    Object.assign(CONFIG.Item.dataModels, { [type]: model });
    ITEM_SHEET_KINDS.set(type, sheet);
  }
  for (const { cards, replies } of [SHARED, ...games]) {
    Object.assign(CONFIG.ChatMessage.dataModels, replies);
    for (const [type, { model, kind }] of Object.entries(cards)) {
      Object.assign(CONFIG.ChatMessage.dataModels, { [type]: model });
      CARD_TYPES.set(type, kind);
      CARD_RULES.set(type, kind.rules);
    }
  }

  registerFieldHelper();
  Hooks.on("psionics.usePower", flourish);
  watchPrototypeTokens();

  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: key("Sheet.label") };
  Actors.registerSheet(SYSTEM, PsionSheet, { ...options, types: [...ACTOR_SHEET_KINDS.keys()] });
  Items.registerSheet(SYSTEM, PsionicsItemSheet, { ...options, types: [...ITEM_SHEET_KINDS.keys()] });
}

/** The round and the initiative are those of the game that the world plays. */
export function play({ roundSeconds, initiative }: Game): void {
  CONFIG.time.roundTime = roundSeconds;
  CONFIG.Combat.initiative = { formula: initiative, decimals: 0 };
}
