import type { Data } from "./objects.ts";

/** Where each kind of document is kept, in a world or in its parent. */
export const COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  JournalEntry: "journal",
  Macro: "macros",
  ActiveEffect: "effects",
  Token: "tokens",
  Combatant: "combatants",
  JournalEntryPage: "pages",
  Adventure: "adventures",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

export const GENERATIONS = [13, 14] as const;
export type Generation = (typeof GENERATIONS)[number];

export const OWNERSHIP = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** A document as it is stored and sent. It is never changed: a write replaces it and everything that holds it. */
export type Stored = Data & { readonly _id: string };
export type World = Readonly<Record<string, readonly Stored[]>>;

export interface Write {
  readonly action: "create" | "update" | "delete";
  readonly type: DocumentName;
  /** The UUID of the document that holds these, or blank for the world. */
  readonly parent: string;
  readonly data: readonly Stored[];
  /** Every client's hooks are given these. `recursive: false` replaces each top-level key whole. */
  readonly options?: Data;
}

export interface PackInfo {
  readonly name: string;
  readonly label: string;
  readonly type: DocumentName;
  readonly ownership?: Readonly<Record<string, string>>;
}

export interface Manifest {
  readonly id: string;
  readonly title: string;
  readonly version: string;
  readonly esmodules: readonly string[];
  readonly styles: readonly { readonly src: string; readonly layer: string }[];
  readonly languages: readonly { readonly path: string }[];
  readonly documentTypes: Readonly<Record<string, Readonly<Record<string, object>>>>;
  readonly packs: readonly PackInfo[];
  readonly packFolders: readonly { readonly name: string; readonly packs: readonly string[] }[];
  readonly grid: { readonly distance: number; readonly units: string };
  readonly primaryTokenAttribute?: string;
  readonly secondaryTokenAttribute?: string;
}

/** The parts of a built system that Foundry's server reads for its clients. */
export interface Content {
  readonly manifest: Manifest;
  readonly languages: readonly Data[];
  readonly templates: Readonly<Record<string, string>>;
  readonly packs: Readonly<Record<string, readonly Stored[]>>;
}

export interface Welcome {
  readonly content: Content;
  readonly world: World;
  readonly userId: string;
  readonly online: readonly string[];
}

export interface Request {
  readonly id: number;
  readonly write: Write;
}

/** `request` is set for the tab that asked. */
export type Notice =
  | ({ readonly kind: "welcome" } & Welcome)
  | { readonly kind: "written"; readonly write: Write; readonly userId: string; readonly request?: number }
  | { readonly kind: "refused"; readonly reason: string; readonly request: number }
  | { readonly kind: "trouble"; readonly text: string }
  | { readonly kind: "presence"; readonly userId: string; readonly active: boolean };

/** What the front page lists for each world. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly users: readonly {
    readonly id: string;
    readonly name: string;
    readonly plays: string;
    readonly img: string;
  }[];
}
