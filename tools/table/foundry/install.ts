import * as objects from "../shared/objects.ts";
import type { DocumentName, Welcome } from "../shared/protocol.ts";
import { listIn } from "../shared/world.ts";
import { ActiveEffect, Actor, Item } from "./actor.ts";
import { ApplicationV2, instances } from "./application.ts";
import { Combat, Combatant } from "./combat.ts";
import { CONFIG, configure } from "./config.ts";
import { DialogV2 } from "./dialog.ts";
import { Document, SHEETS } from "./document.ts";
import { h } from "./dom.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./fields.ts";
import { FormDataExtended } from "./form-data.ts";
import { Game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { loadTranslations } from "./i18n.ts";
import { ChatMessage } from "./message.ts";
import { DataModel, TypeDataModel } from "./model.ts";
import { fromUuid, fromUuidSync, JournalEntry, JournalEntryPage, Pack } from "./packs.ts";
import { load } from "./receive.ts";
import { Roll } from "./roll.ts";
import { canvas, Scene, TokenDocument } from "./scene.ts";
import { type Host, isV14, session } from "./session.ts";
import { Setting, settings } from "./settings.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./sheets.ts";
import { namespace, strict, violation } from "./strict.ts";
import { getTemplate, Handlebars, HandlebarsApplicationMixin, loadTemplates, renderTemplate } from "./templates.ts";
import { enrichHTML } from "./text.ts";
import { Macro, User } from "./user.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  User,
};

/** Returns Foundry's globals. The system's module is run with them in scope, and then `startGame`. */
export function installFoundry({ content, world, userId, online }: Welcome, host: Host): objects.Data {
  Object.assign(session, { host, content, world, userId, online: new Set(online), stage: "load" });
  session.game = new Game();
  configure({ ...DOCUMENTS, Token: TokenDocument });
  settings.register("core", "time", { scope: "world", type: Number, default: 0 });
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
    Handlebars,
    Hooks,
    Roll,
    canvas,
    fromUuid,
    fromUuidSync,
    game,
    ui: namespace("ui", { notifications }),
    foundry: foundryNamespace(),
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

function saveDataToFile(text: string, type: string, download: string): void {
  h("a", { href: URL.createObjectURL(new Blob([text], { type })), download }).click();
}

function foundryNamespace(): object {
  const { deepClone, escapeHTML, expandObject, getProperty, randomID, Semaphore, setProperty } = objects;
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
      fields: { ArrayField, BooleanField, DataField, HTMLField, NumberField, ObjectField, SchemaField, StringField },
    },
    documents: { collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") } },
    utils: {
      deepClone,
      escapeHTML,
      expandObject,

      getProperty,
      randomID,

      saveDataToFile,
      Semaphore,
      setProperty,
    },
  });
}
