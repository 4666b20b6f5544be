import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD, DIST } from "../files.ts";
import { installFoundry, startGame } from "./foundry/install.ts";
import { receive } from "./foundry/receive.ts";
import { type Host, session } from "./foundry/session.ts";
import { readContent } from "./server/content.ts";
import { Room, type Seat } from "./server/room.ts";
import { seedWorld, userId, type WorldId } from "./server/seed.ts";
import type { Generation, Notice } from "./shared/protocol.ts";

/** Loads `dist/` into this process as a GM's client with no screen, and sets Foundry's globals. Once per process. */
export async function loadHeadless(
  game: WorldId = "trinity",
  generation: Generation = 14,
  system = DIST,
): Promise<typeof session.game> {
  const content = readContent(system, join(BUILD, "table"));
  const room = new Room(seedWorld(game, content), () => content);
  const storage = new Map<string, string>();
  const host: Host = {
    generation,
    hasScreen: false,
    storage: { getItem: (key) => storage.get(key) ?? null, setItem: (key, value) => void storage.set(key, value) },
    send: (request) => setImmediate(() => room.request(seat, JSON.parse(JSON.stringify(request)))),
    notify: (level, html) => console[level](html),
  };
  const take = (notice: Notice): void =>
    notice.kind === "welcome" ? void Object.assign(globalThis, installFoundry(notice, host)) : receive(notice);
  const seat: Seat = { userId: userId("gm"), tab: "", send: take };
  room.join(seat);
  for (const module of content.manifest.esmodules) await import(pathToFileURL(join(system, module)).href);
  await startGame();
  return session.game;
}
