import type { DocumentName, PackInfo } from "../shared/protocol.ts";
import type { ApplicationV2 } from "./application.ts";
import { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { Document, type Fields, nameField, numberField, sidebarFields, textField } from "./document.ts";
import { BooleanField, ObjectField, SchemaField } from "./fields.ts";
import type { TokenDocument } from "./scene.ts";
import { session } from "./session.ts";
import { violation } from "./strict.ts";

export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";

  declare text: { content: string };

  static override defineSchema(): Fields {
    const text = new SchemaField({ format: numberField(1), content: textField() });
    const title = new SchemaField({ show: new BooleanField({ initial: true }), level: numberField(1) });
    const own = { name: nameField(), type: textField("text"), sort: numberField(), ownership: new ObjectField() };
    return { ...super.defineSchema(), ...own, title, text };
  }
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";
  static override embedded: DocumentName[] = ["JournalEntryPage"];

  declare readonly pages: Collection<JournalEntryPage>;

  static override defineSchema(): Fields {
    return { ...super.defineSchema(), ...sidebarFields() };
  }
}

interface IndexEntry {
  readonly _id: string;
  readonly uuid: string;
  readonly name: string;
  readonly img: string | undefined;
  readonly type: string | undefined;
}

export class Pack {
  /** The page supplies the window that lists a pack. */
  static Window: (new (pack: Pack) => ApplicationV2) | undefined;

  readonly metadata: PackInfo;
  readonly collection: string;
  readonly index = new Collection<IndexEntry>();
  readonly #loaded = new Map<string, Document>();
  #window: ApplicationV2 | undefined;

  constructor(metadata: PackInfo) {
    this.metadata = metadata;
    this.collection = `${session.content.manifest.id}.${metadata.name}`;
    for (const { _id, name, img, type } of session.content.packs[metadata.name] ?? []) {
      const uuid = `Compendium.${this.collection}.${metadata.type}.${_id}`;
      this.index.set(_id, { _id, uuid, name, img, type } as IndexEntry);
    }
  }

  async getDocument(id: string): Promise<Document | undefined> {
    const { name, type } = this.metadata;
    const stored = session.content.packs[name]?.find(({ _id }) => _id === id);
    if (stored && !this.#loaded.has(id))
      this.#loaded.set(id, new CONFIG[type].documentClass(stored, { pack: this.collection }));
    return this.#loaded.get(id);
  }

  async getDocuments(query?: object): Promise<Document[]> {
    if (query) throw violation("queries on a compendium are not supported.");
    return (await Promise.all(this.index.map(({ _id }) => this.getDocument(_id)))).filter((each) => !!each);
  }

  render(force = false): void {
    if (Pack.Window) void (this.#window ??= new Pack.Window(this)).render({ force });
  }
}

/** A compendium's documents are not loaded yet, so only their index entry can be had at once. */
export function fromUuidSync(uuid: string): Document | IndexEntry | null {
  const [type = "", id = "", ...rest] = uuid.split(".");
  if (type === "Compendium") return session.game.packs.get(`${id}.${rest[0]}`)?.index.get(rest[2]) ?? null;
  return inside(session.game.collections[type as DocumentName]?.get(id), rest);
}

export async function fromUuid(uuid: string): Promise<Document | null> {
  const [type, scope, pack, , id = "", ...rest] = uuid.split(".");
  if (type !== "Compendium") return worldDocument(uuid);
  return inside(await session.game.packs.get(`${scope}.${pack}`)?.getDocument(id), rest);
}

export function worldDocument(uuid: string): Document | null {
  const found = fromUuidSync(uuid);
  return found instanceof Document ? found : null;
}

function inside(holder: Document | null | undefined, [type, id, ...rest]: string[]): Document | null {
  if (!holder || type === undefined) return holder ?? null;
  // A linked token holds no actor, so its old UUID throws, as it does in Foundry.
  const token = holder.documentName === "Token" ? (holder as TokenDocument) : undefined;
  if (token && !token.actorLink) return inside(token.actorId === id ? token.actor : null, rest);
  return inside(holder.getEmbeddedCollection(type as DocumentName).get(id), rest);
}
