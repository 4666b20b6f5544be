import type { Opening } from "../rules/opening.ts";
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

export interface Role {
  readonly actor: ActorEntry;
  /** How many tokens it has. With only one, the token is linked. */
  readonly count?: number;
  /** Whether its token shows from the start. */
  readonly isOnStage?: boolean;
}

/**
 * Its pages link with `@Link[slug]` to the cast and the handouts, with `@Link[stage]` to the scene that holds the cast's
 * tokens, and with `@Link[pack/slug]` to a compendium.
 */
export interface AdventureEntry extends Entry, Picture {
  readonly description: string;
  readonly guide: readonly Page[];
  readonly handouts: readonly JournalEntry[];
  readonly cast: readonly Role[];
  readonly opening: Opening;
}

interface PackOf<Type, Of> {
  readonly name: string;
  readonly label: string;
  readonly type: Type;
  readonly entries: readonly Of[];
}

/** A compendium. Each game's `index.ts` exports a list of them as `packs`. */
export type Pack =
  | PackOf<"Item", ItemEntry>
  | PackOf<"Actor", ActorEntry>
  | PackOf<"JournalEntry", JournalEntry>
  | PackOf<"Adventure", AdventureEntry>;
