import type { Actor } from "../foundry/actor.ts";
import { ApplicationV2 } from "../foundry/application.ts";
import { CONFIG } from "../foundry/config.ts";
import { askFor, formGroup, select } from "../foundry/dialog.ts";
import type { Document } from "../foundry/document.ts";
import { button, type Child, h, icon, iconButton, saveDataToFile } from "../foundry/dom.ts";
import { Hooks } from "../foundry/hooks.ts";
import { fromUuid, type JournalEntry, type Pack } from "../foundry/packs.ts";
import { session } from "../foundry/session.ts";
import { acceptDrop, DocumentSheetV2, offerDrag } from "../foundry/sheets.ts";
import { enrichHTML } from "../foundry/text.ts";
import { COLLECTIONS, OWNERSHIP } from "../shared/protocol.ts";
import { menuButton } from "./menu.ts";
import { notify } from "./notifications.ts";
import { changesTo, confirmed, heading, live } from "./panel.ts";
import { placeToken } from "./tokens.ts";

export async function openSheet(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  await (found?.sheet ?? found?.parent?.sheet)?.render({ force: true });
}

function entry(
  type: string,
  { uuid, name, img }: { uuid: string; name: string; img?: string | undefined },
  ...tools: Child[]
): HTMLElement {
  const picture = img ? h("img", { src: img, alt: "", draggable: "false" }) : icon("book-open");
  const opener = h(
    "button",
    { type: "button", class: "entry-name", onclick: () => openSheet(uuid) },
    picture,
    h("span", {}, name),
  );
  const row = h("li", { class: "directory-item", "data-uuid": uuid }, opener, tools);
  offerDrag(row, { type, uuid });
  return row;
}

export function directory(type: "Actor" | "Item" | "JournalEntry"): HTMLElement {
  const { user, collections } = session.game;
  const { documentClass } = CONFIG[type];
  const element = h("section", { id: COLLECTIONS[type], class: "directory" });
  const create = (): unknown => (documentClass as typeof Actor).createDialog();
  const draw = (): Child => {
    const documents = collections[type]?.filter(({ visible }) => visible) ?? [];
    return [
      heading(
        COLLECTIONS[type],
        user.isGM && type !== "JournalEntry" && button([icon("plus"), `Create ${type}`], create),
      ),
      h(
        "ul",
        { class: "directory-list" },
        documents.map((each) => entry(type, each, user.isGM && toolsFor(each), each.isOwner && menuFor(each))),
      ),
      documents.length === 0 && h("p", { class: "hint" }, "None yet. A GM can bring some in from a compendium."),
      h("footer", { class: "directory-footer" }),
    ];
  };
  acceptDrop(element, async ({ type: dropped, uuid }) => {
    if (user.isGM && dropped === type && !String(uuid).startsWith(`${type}.`)) await importEntry(String(uuid));
  });
  return live(element, changesTo(type), draw, () =>
    Hooks.callAll(`render${type}Directory`, { element }, element, {}, {}),
  );
}

function toolsFor(document: Document): Child {
  const { name, documentName } = document;
  const remove = async (): Promise<unknown> =>
    (await confirmed(`Delete ${documentName}`, `Delete ${name}?`)) && document.delete();
  return [
    documentName === "Actor" &&
      iconButton("location-dot", `Place a token of ${name}`, () => placeToken(document as Actor)),
    iconButton("user-lock", `Ownership of ${name}`, () => configureOwnership(document)),
    iconButton("trash", `Delete ${name}`, remove),
  ];
}

function menuFor(document: Document): HTMLElement {
  return menuButton(`Options for ${document.name}`, () => ({
    Duplicate:
      session.game.user.isGM &&
      (() => document.clone({ name: `${document.name} (Copy)` }, { save: true, addSource: true })),
    "Export Data": () => exportData(document),
    "Import Data": () => importData(document),
  }));
}

/** A file says nothing of its place in the world, or of its owners (the v13 types, ToCompendiumOptions). */
function exportData(document: Document): void {
  const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
  saveDataToFile(
    JSON.stringify(data, null, 2),
    "application/json",
    `fvtt-${document.documentName}-${document.id}.json`,
  );
}

async function importData(document: Document): Promise<void> {
  const input = h("input", { type: "file", accept: ".json", required: true });
  const file = (await askFor(`Import Data: ${document.name}`, "Import", formGroup("File", input))) && input.files?.[0];
  if (!file) return;
  await document
    .importFromJSON(await file.text())
    .catch(({ message }: Error) => notify("error", `${file.name} was not imported: ${message}`, { isText: true }));
}

async function configureOwnership(document: Document): Promise<void> {
  const levels = Object.fromEntries(
    Object.entries(OWNERSHIP).map(([name, level]) => [level, name[0] + name.slice(1).toLowerCase()]),
  );
  const players = session.game.users.filter(({ isGM }) => !isGM);
  const groups = players.map((user) =>
    formGroup(user.name, select(user.id, levels, String(document.getUserLevel(user)))),
  );
  const chosen = await askFor(`Ownership: ${document.name}`, "Save", groups);
  if (chosen)
    await document.update({ ownership: Object.fromEntries(players.map(({ id }) => [id, Number(chosen[id])])) });
}

async function importEntry(uuid: string): Promise<void> {
  const source = await fromUuid(uuid);
  if (source) await CONFIG[source.documentName].documentClass.create({ ...source.toObject(), folder: null });
}

export function compendia(): HTMLElement {
  const { packs, system, user } = session.game;
  const shelves = system.packFolders.map((folder) => {
    const rows = packs
      .filter(({ metadata }) => folder.packs.includes(metadata.name))
      .filter(({ metadata }) => user.isGM || !metadata.ownership || (metadata.ownership.PLAYER ?? "NONE") !== "NONE")
      .map((pack) =>
        h(
          "li",
          { class: "directory-item" },
          h(
            "button",
            { type: "button", class: "entry-name", onclick: () => pack.render(true) },
            icon("book-atlas"),
            h("span", {}, pack.metadata.label),
          ),
        ),
      );
    return [heading(folder.name), h("ul", {}, rows)];
  });
  return h("section", { id: "compendium", class: "directory" }, shelves);
}

export class Compendium extends ApplicationV2 {
  readonly #pack: Pack;

  constructor(pack: Pack) {
    super({
      classes: ["compendium-directory"],
      window: { title: pack.metadata.label },
      position: { width: 290, left: 8, top: 56 },
    });
    this.#pack = pack;
  }

  protected override _renderHTML(): HTMLElement {
    const { index, metadata } = this.#pack;
    const canImport = session.game.user.isGM && metadata.type !== "Adventure";
    const rows = index.map((each) =>
      entry(
        metadata.type,
        each,
        canImport && iconButton("download", `Import ${each.name}`, () => importEntry(each.uuid)),
      ),
    );
    const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search" });
    search.oninput = () => {
      for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(search.value.trim().toLowerCase());
    };
    return h("div", { class: "directory" }, search, h("ul", { class: "directory-list" }, rows));
  }
}

export class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 680, height: 640 },
  };

  protected override async _renderHTML(): Promise<HTMLElement> {
    const journal = this.document as JournalEntry;
    const readable = journal.pages.filter(({ ownership }) => journal.isOwner || ownership?.default !== OWNERSHIP.NONE);
    const pages = readable.map(async ({ name, text }) => {
      const body = Object.assign(h("div"), { innerHTML: await enrichHTML(text.content, { secrets: journal.isOwner }) });
      return h("article", { class: "journal-entry-page" }, h("h2", {}, name), body);
    });
    return h("div", { class: "journal-entry-pages", tabindex: 0 }, await Promise.all(pages));
  }
}
