import type { Content, Generation, Request, World } from "../shared/protocol.ts";
import type { Game } from "./game.ts";

/** What the stand-in for Foundry needs from its surroundings: a page, or a test without one. */
export interface Host {
  readonly generation: Generation;
  /** Without a screen, windows are never drawn. */
  readonly hasScreen: boolean;
  readonly storage: Pick<Storage, "getItem" | "setItem">;
  send(request: Request): void;
  notify(level: "info" | "warn" | "error", html: string): void;
}

interface Session {
  host: Host;
  content: Content;
  world: World;
  userId: string;
  online: Set<string>;
  stage: "load" | "init" | "i18nInit" | "setup" | "ready";
  game: Game;
}

/** Filled by `installFoundry` before anything reads it. */
export const session = {} as Session;

export function isV14(): boolean {
  return session.host.generation >= 14;
}
