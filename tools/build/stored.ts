import { createHash } from "node:crypto";
import type { ActorEntry, ItemEntry, JournalEntry } from "../../src/content/pack.ts";
import { tokenDefaults } from "../../src/platform/tokens.ts";
import project from "../../package.json";
import manifest from "../../system.json";

/** A document as Foundry stores it. `_key` is its place in LevelDB. */
export interface Stored {
  readonly _id: string;
  readonly _key: string;
  readonly name: string;
  readonly type?: string;
  readonly img?: string;
  readonly system?: object;
  readonly items?: readonly Stored[];
  readonly pages?: readonly Stored[];
  readonly [field: string]: unknown;
}

const SORT_STEP = 100_000;

/** A stamp newer than the running Foundry fails to load, so it names the oldest that we support. */
const _stats = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: project.version };

/** The same names always give the same id, so that links to an entry survive every rebuild. */
export function idOf(...names: string[]): string {
  return createHash("sha256").update(names.join("/")).digest("hex").slice(0, 16);
}

export function stamp(collection: string, id: string, index: number, parent?: string): Pick<Stored, "_id" | "_key"> {
  const stamped = { _id: id, _key: `!${collection}!${parent ? `${parent}.${id}` : id}` };
  return Object.assign(stamped, { sort: (index + 1) * SORT_STEP, _stats });
}

export function refuseRepeats(entries: readonly { slug: string }[], place: string): void {
  const repeated = entries.find(({ slug }, index) => entries.findIndex((other) => other.slug === slug) < index);
  if (repeated) throw new Error(`${place} has two entries with the slug "${repeated.slug}".`);
}

export function itemFields({ name, type, img, system }: ItemEntry): Pick<Stored, "name" | "type" | "img" | "system"> {
  return { name, type, img, system };
}

export function actorFields(actor: ActorEntry, id: string): Partial<Stored> {
  const { name, type, img, items = [] } = actor;
  refuseRepeats(items, name);
  return {
    ...itemFields(actor),
    prototypeToken: { ...tokenDefaults(type), name, actorLink: type.endsWith("Character"), texture: { src: img } },
    items: items.map((item, index) => ({
      ...stamp("actors.items", idOf(id, item.slug), index, id),
      ...itemFields(item),
    })),
  };
}

export function journalFields({ name, pages }: JournalEntry, id: string): Partial<Stored> {
  refuseRepeats(pages, name);
  return {
    pages: pages.map((page, index) => ({
      ...stamp("journal.pages", idOf(id, page.slug), index, id),
      name: page.name,
      type: "text",
      text: { format: 1, content: page.html },
    })),
  };
}
