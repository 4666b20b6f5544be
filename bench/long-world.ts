import type { Browser } from "playwright-core";
import type { Stored, World } from "../tools/table/shared/protocol.ts";
import type { Casting } from "./castings.ts";
import { sitInTheDark } from "./seat.ts";

export interface Size {
  readonly messages: number;
  readonly tokens: number;
}

/** A world with the messages of one casting and then one skill roll, for `grown` to copy. */
export async function played(browser: Browser, casting: Casting): Promise<World> {
  const { table, call, close } = await sitInTheDark(browser, { game: casting.game });
  await call("cast", { ...casting, count: 1 });
  await call("rollSkill", casting);
  const world = await table.snapshot();
  await close();
  return world;
}

/**
 * Every old message is the caster's, which is the worst case for the index. The older half are castings that have left
 * the ledger. The newer half are skill rolls, which never enter it and so are never closed.
 */
export function grown(world: World, size: Size): World {
  const { actors = [], messages = [], scenes = [] } = world;
  const half = size.messages / 2;
  const old = [...copies(messages.slice(0, -1), 0, half), ...copies(messages.slice(-1), half, half)];
  const closed = actors.map((actor) => ({
    ...actor,
    system: { ...actor.system, books: { ...actor.system.books, closedAt: half } },
  }));
  const [scene, ...otherScenes] = scenes;
  const unlinked = scene.tokens.find(({ actorLink }) => !actorLink);
  const idle = Array.from({ length: size.tokens }, (_, index) => ({
    ...unlinked,
    _id: idOf("idle", index),
    name: "Extra",
  }));
  // On a scene of their own: Foundry itself builds the actors of the tokens that it draws.
  const crowd = { ...scene, _id: idOf("crowd", 0), name: "Crowd", active: false, tokens: idle };
  return { ...world, actors: closed, messages: old, scenes: [scene, ...otherScenes, crowd] };
}

/** Copies of a card with its replies. A copy's place in the log is also its time. */
function copies(thread: readonly Stored[], first: number, count: number): Stored[] {
  return Array.from({ length: count }, (_, index) => {
    const [place, inThread] = [first + index, index % thread.length];
    const text = JSON.stringify(thread[inThread]).replaceAll(thread[0]._id, idOf("copy", place - inThread));
    return { ...JSON.parse(text), _id: idOf("copy", place), flags: {}, _stats: { createdTime: place + 1 } };
  });
}

function idOf(kind: string, index: number): string {
  return `${kind}${index}`.padEnd(16, "x");
}
