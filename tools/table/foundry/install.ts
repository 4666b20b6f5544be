import * as objects from "../shared/objects.ts";
import { type DocumentName, OWNERSHIP, type Welcome } from "../shared/protocol.ts";
import { listIn } from "../shared/world.ts";
import { Actor, Item } from "./actor.ts";
import { Adventure, Folder } from "./adventure.ts";
import { ApplicationV2, instances } from "./application.ts";
import { chat, sidebar } from "./chat-log.ts";
import { Combat, Combatant } from "./combat.ts";
import { CONFIG, configure } from "./config.ts";
import { ActiveEffectConfig, AdventureImporter } from "./core-sheets.ts";
import { DialogV2 } from "./dialog.ts";
import { Document, SHEETS } from "./document.ts";
import { drawn, saveDataToFile } from "./dom.ts";
import { ActiveEffect } from "./effect.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
} from "./fields.ts";
import { FormDataExtended } from "./form-data.ts";
import { Game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { loadTranslations } from "./i18n.ts";
import { ChatMessage } from "./message.ts";
import { DataModel, TypeDataModel } from "./model.ts";
import { ForcedDeletion, ForcedReplacement } from "./operators.ts";
import { fromUuid, fromUuidSync, JournalEntry, JournalEntryPage, Pack } from "./packs.ts";
import { load } from "./receive.ts";
import { recorded } from "./recorded.ts";
import { loadedDice, Roll } from "./roll.ts";
import { canvas, Scene, TokenDocument } from "./scene.ts";
import { type Host, isV14, session } from "./session.ts";
import { Setting, settings } from "./settings.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./sheets.ts";
import { traffic } from "./socket.ts";
import { namespace, strict, violation } from "./strict.ts";
import { getTemplate, Handlebars, HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./templates.ts";
import { enrichHTML } from "./text.ts";
import { Macro, User } from "./user.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  User,
};

const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
};

/** Returns Foundry's globals. The system's module is run with them in scope, and then `startGame`. */
export function installFoundry({ content, world, userId, online }: Welcome, host: Host): objects.Data {
  Object.assign(session, { host, content, world, userId, online: new Set(online), stage: "load" });
  session.game = new Game();
  configure({ ...DOCUMENTS, Token: TokenDocument });
  SHEETS.set("ActiveEffect", ActiveEffectConfig).set("Adventure", AdventureImporter);
  settings.register("core", "time", { scope: "world", type: Number, default: 0 });
  settings.register("core", "diceConfiguration", { default: {} });
  settings.register("core", isV14() ? "messageMode" : "rollMode", { default: isV14() ? "public" : "publicroll" });

  const notifications = Object.fromEntries(
    (["info", "warn", "error"] as const).map((level) => [level, (html: string) => host.notify(level, html)]),
  );
  const game = new Proxy(strict("game", session.game, ["dice3d"]), {
    get(target, key): unknown {
      if (session.stage === "load") throw violation(`game.${String(key)} is read before the init hook.`);
      return Reflect.get(target, key);
    },
  });
  return {
    ...DOCUMENTS,
    TokenDocument,
    CONFIG,
    CONST: namespace("CONST", CONST),
    Handlebars,
    Hooks,
    Roll,
    canvas,
    fromUuid,
    fromUuidSync,
    game,
    ui: strict("ui", { chat, sidebar, notifications: strict("ui.notifications", notifications) }),
    foundry: foundryNamespace(),
    // For tests alone.
    practiceTable: { loadedDice, traffic, drawn, recorded },
  };
}

/** `drawInterface` runs where Foundry draws its sidebar: after `setup` and before `ready`. */
export async function startGame(drawInterface: () => unknown = () => {}): Promise<void> {
  const { game, content } = session;
  const reach = (stage: typeof session.stage): void => {
    session.stage = stage;
    Hooks.callAll(stage);
  };
  reach("init");
  loadTranslations();
  reach("i18nInit");

  for (const pack of content.manifest.packs.map((metadata) => new Pack(metadata)))
    game.packs.set(pack.collection, pack);
  for (const type of Object.keys(game.collections) as DocumentName[]) {
    for (const stored of listIn(session.world, type)) load(type, stored._id, stored);
  }
  session.stage = "setup";
  for (const collection of Object.values(game.collections)) collection.forEach((document) => document.prepareData());
  reach("setup");
  await drawInterface();
  reach("ready");
}

function sheetRegistry(documentName: DocumentName): object {
  return {
    registerSheet(_scope: string, sheet: typeof DocumentSheetV2, { types }: { types: string[] }): void {
      for (const type of types) SHEETS.set(`${documentName}.${type}`, sheet);
    },
  };
}

function foundryNamespace(): object {
  const {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    randomID,
    Semaphore,
    setProperty,
  } = objects;
  return namespace("foundry", {
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML } } },
    },
    data: {
      fields: {
        ArrayField,
        BooleanField,
        DataField,
        HTMLField,
        NumberField,
        ObjectField,
        SchemaField,
        SetField,
        StringField,
        TypedObjectField,
      },
      ...(isV14() && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    documents: { collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") } },
    utils: {
      debounce,
      deepClone,
      escapeHTML,
      expandObject,
      flattenObject,
      getProperty,
      hasProperty,
      randomID,
      saveDataToFile,
      Semaphore,
      setProperty,
    },
  });
}
