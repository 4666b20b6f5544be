import type { Pack } from "../../src/content/pack.ts";
import { adventureFields } from "./adventure.ts";
import { actorFields, idOf, itemFields, journalFields, refuseRepeats, stamp, type Stored } from "./stored.ts";

export interface PackContents {
  readonly folders: readonly Stored[];
  readonly documents: readonly Stored[];
}

const COLLECTIONS = { Item: "items", Actor: "actors", JournalEntry: "journal", Adventure: "adventures" } as const;

function fieldsOf(
  entry: Pack["entries"][number],
  id: string,
  type: Pack["type"],
  linked: readonly Pack[],
): Partial<Stored> {
  if ("cast" in entry) return adventureFields(entry, id, linked);
  if ("pages" in entry) return journalFields(entry, id);
  return type === "Actor" ? actorFields(entry, id) : itemFields(entry);
}

/** `linked` are the packs that its pages may link to. */
export function contentsOf({ name: pack, type, entries }: Pack, linked: readonly Pack[] = []): PackContents {
  refuseRepeats(entries, pack);
  const folderId = (name: string): string => idOf(pack, "folders", name);
  const folders = [...new Set(entries.flatMap(({ folder }) => folder ?? []))];
  return {
    folders: folders.map((name, index) => ({ ...stamp("folders", folderId(name), index), name, type, sorting: "m" })),
    documents: entries.map((entry, index) => {
      const id = idOf(pack, entry.slug);
      return {
        ...stamp(COLLECTIONS[type], id, index),
        name: entry.name,
        folder: entry.folder ? folderId(entry.folder) : null,
        ...fieldsOf(entry, id, type, linked),
      };
    }),
  };
}
