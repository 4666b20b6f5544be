import type { Browser } from "playwright-core";
import type { Stored, World } from "../tools/table/shared/protocol.ts";
import type { Casting } from "./castings.ts";
import { sitInTheDark } from "./seat.ts";

export interface Size {
  readonly messages: number;
  readonly tokens: number;
}

/** Enough to fill the caster's ledger. */
const PLAYED = 100;
/** As many as the log draws when it opens. */
const CHATTER = 100;

/** A world with a full ledger, whose log ends with a skill roll. `grown` copies its first casting and that roll. */
export async function played(browser: Browser, casting: Casting): Promise<World> {
  const { table, call, close } = await sitInTheDark(browser, { game: casting.game });
  await call("cast", { ...casting, count: PLAYED });
  await call("rollSkill", casting);
  const world = await table.snapshot();
  await close();
  return world;
}

/**
 * The log is the caster's, which is the worst case for the index. First come castings that have left the ledger, then
 * those that are in it, and then as many skill rolls, which never enter it and so are never closed. It ends in plain
 * chat, so that no card is on screen: redrawing one costs far more than settling, and would hide any growth in that.
 */
export function grown(world: World, size: Size): World {
  const { actors = [], messages = [], scenes = [] } = world;
  const [castings, roll] = [messages.slice(0, -1), messages[messages.length - 1]];
  const half = Math.floor((size.messages - castings.length - CHATTER) / 2);
  const first = castings.filter(({ _id, system }) => [_id, system.step.card].includes(castings[0]._id));
  const line = { _id: roll._id, author: roll.author, content: "Who has the map?" };
  const now = roll._stats.createdTime;
  const log = [
    ...copies(first, 0, half),
    ...castings,
    ...copies([roll], now, half),
    ...copies([line], now + half, CHATTER),
  ];
  const closed = actors.map((actor) => {
    const books = { ...actor.system.books, closedAt: Math.max(half, actor.system.books?.closedAt ?? 0) };
    return { ...actor, system: { ...actor.system, books } };
  });
  const [scene, ...otherScenes] = scenes;
  const unlinked = scene.tokens.find(({ actorLink }) => !actorLink);
  const idle = Array.from({ length: size.tokens }, (_, index) => ({
    ...unlinked,
    _id: idOf("idle", index),
    name: "Extra",
  }));
  // On a scene of their own: Foundry itself builds the actors of the tokens that it draws.
  const crowd = { ...scene, _id: idOf("crowd", 0), name: "Crowd", active: false, tokens: idle };
  return { ...world, actors: closed, messages: log, scenes: [scene, ...otherScenes, crowd] };
}

/** Copies of a card with its replies. Their times count up from `first`. */
function copies(thread: readonly Stored[], first: number, count: number): Stored[] {
  return Array.from({ length: count }, (_, index) => {
    const [place, inThread] = [first + index, index % thread.length];
    const text = JSON.stringify(thread[inThread]).replaceAll(thread[0]._id, idOf("copy", place - inThread));
    return { ...JSON.parse(text), _id: idOf("copy", place), flags: {}, _stats: { createdTime: place + 1 } };
  });
}

function idOf(kind: string, index: number): string {
  return `${kind}${index.toString(36)}`.padEnd(16, "X");
}
