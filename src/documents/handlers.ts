import type { RollMode } from "../platform/generation.ts";
import type { Typed } from "../rules/meters.ts";

export interface UseOptions {
  /** False casts at once, with the dialog's starting values and `choices`. Left out, the power decides. */
  readonly dialog?: boolean;
  /** Starting values for the dialog, by field name. */
  readonly choices?: Readonly<Record<string, unknown>>;
  readonly rollMode?: RollMode;
}

export interface ActorHandlers {
  /** The time of the newest message that asks an actor for a change, or 0. */
  lastAsked(uuid: string): number;
  changeMeter(actor: Actor.Implementation, meter: string, typed: Typed): Promise<unknown>;
  switchOff(actor: Actor.Implementation, status: string): Promise<unknown>;
}

/** Where Foundry calls into the layers above the documents. `main.ts` fills it at `init`. */
export interface Handlers extends ActorHandlers {
  usePower(actor: Actor.Implementation, item: Item.Implementation | null, options: UseOptions): Promise<Used>;
  useItem(actor: Actor.Implementation, item: Item.Implementation, options: UseOptions): Promise<Used>;
  drawMessage(message: ChatMessage.Implementation, element: HTMLElement): Promise<void>;
  /** The subtypes of the game that this world plays. */
  playedTypes(documentName: "Actor" | "Item"): string[];
}

/** The card, or null when nothing was done. */
export type Used = ChatMessage.Implementation | null;

let connected: Handlers | undefined;

export function setHandlers(implementation: Handlers): void {
  connected = implementation;
}

export function handlers(): Handlers {
  if (!connected) throw new Error("Psionics was used before its init hook ran");
  return connected;
}
