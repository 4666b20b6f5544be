import type { Picture } from "./icons.ts";

interface Entry {
  /** Unique in its pack, or on its actor. The document's id is made from it, so changing it breaks links. */
  readonly slug: string;
  readonly name: string;
  /** The name of a folder inside the pack. */
  readonly folder?: string;
}

export interface ItemEntry extends Entry, Picture {
  readonly type: string;
  readonly system: object;
}

export interface ActorEntry extends ItemEntry {
  readonly items?: readonly ItemEntry[];
}

export interface Page {
  readonly slug: string;
  readonly name: string;
  readonly html: string;
}

export interface JournalEntry extends Entry {
  readonly pages: readonly Page[];
}

interface PackOf<Type, Of> {
  readonly name: string;
  readonly label: string;
  readonly type: Type;
  readonly entries: readonly Of[];
}

/** A compendium. Each game's `index.ts` exports a list of them as `packs`. */
export type Pack = PackOf<"Item", ItemEntry> | PackOf<"Actor", ActorEntry> | PackOf<"JournalEntry", JournalEntry>;
