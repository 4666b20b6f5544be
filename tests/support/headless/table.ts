import { Room } from "../../../tools/table/server/room.ts";
import { seedWorld } from "../../../tools/table/server/seed.ts";
import { startingWorld, Table, type TableSetup } from "../driver.ts";
import { Clock } from "./clock.ts";
import { Page } from "./page.ts";
import { Scripts } from "./realm.ts";
import type { Sources } from "./sources.ts";
import { Cascade } from "./styles.ts";

let shared: { scripts: Scripts; cascade: Cascade } | undefined;

/** A practice table in this process: the real room, and for each user a real client on a light DOM. */
export function startHeadless(sources: Sources, setup: TableSetup = {}) {
  const { game = "trinity", profile = 14, patch } = setup;
  shared ??= { scripts: new Scripts(sources), cascade: new Cascade(sources.styles) };
  const room = new Room(startingWorld(seedWorld(game, sources.content), setup), () => sources.content);
  const clock = new Clock();
  room.now = clock.date;

  const pages: Page[] = [];
  const scripts = patch ? new Scripts({ ...sources, system: patch(sources.system) }) : shared.scripts;
  const surroundings = { ...shared, scripts, room, clock, storage: new Map(), realms: [] };
  const table = new Table(room, `http://localhost/?world=${game}&v=${profile}`, {
    timers: clock,
    newPage: async () => pages[pages.push(new Page(surroundings)) - 1],
    quiet: () => clock.quiet(),
    pass: (milliseconds) => clock.pass(milliseconds),
  });

  const onRejection = (error) => table.problems.report(`Uncaught (in promise) ${error?.stack ?? error}`);
  process.on("unhandledRejection", onRejection);
  const close = async () => {
    await clock.idle();
    for (const page of pages) await page.close();
    await clock.idle();
    for (const realm of surroundings.realms.splice(0)) realm.release();
    process.off("unhandledRejection", onRejection);
    table.problems.check();
  };
  return { table, close };
}
