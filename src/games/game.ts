import type { CardType } from "../apps/cards/card-type.ts";
import type { Contests } from "../apps/contests/contests.ts";
import type { ActorSheetKind, ItemSheetKind } from "../apps/sheets/kind.ts";
import type { Tool } from "../apps/interface/gm-panel.ts";
import type { Used, UseOptions } from "../documents/handlers.ts";
import type { GameId } from "../platform/system.ts";

type ModelClass = foundry.abstract.DataModel.AnyConstructor;

/** All that the shared code knows of a game. Each table is keyed by subtype, and each subtype starts with the id. */
export interface Game {
  readonly id: GameId;
  /** Its own Aptitudes or Talents, whose colours the stylesheet gives. */
  readonly hues: readonly string[];
  readonly roundSeconds: number;
  /** A formula over an actor's roll data. */
  readonly initiative: string;
  readonly models: Readonly<Record<"Actor" | "Item" | "ChatMessage", Readonly<Record<string, ModelClass>>>>;
  /** `bars` are the paths of the `{ value, max }` pairs that a token can show, beside the pool. */
  readonly actors: Readonly<Record<string, { sheet: ActorSheetKind; bars: readonly string[] }>>;
  readonly items: Readonly<Record<string, ItemSheetKind>>;
  /** The messages that are drawn. The others are replies. */
  readonly cards: Readonly<Record<string, CardType>>;
  /** Registers its settings and hooks, at Foundry's `init`. Both games do, whichever is played. */
  init(): void;
  /** Converts its settings in a world of this older data format. It has to be safe to repeat. */
  upgrade?(format: number): Promise<void>;
  /** `item` is null for a power that is improvised. */
  usePower(actor: Actor.Implementation, item: Item.Implementation | null, options: UseOptions): Promise<Used>;
  useItem(actor: Actor.Implementation, item: Item.Implementation, options: UseOptions): Promise<Used>;
  readonly contests: Contests;
  /** Its own buttons on the GM panel. */
  tools(): readonly Tool[];
}
