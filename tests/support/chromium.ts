import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { BUILD, DIST } from "../../tools/files.ts";
import { serveTable } from "../../tools/table/server/index.ts";
import { newContext } from "./browser.ts";
import { startingWorld, Table, type TableSetup } from "./driver.ts";

/** Serves the built practice table to a browser. Closing it throws if any page threw, or logged an error or a warning. */
export async function startTable(browser: Browser, setup: TableSetup = {}) {
  const { game = "trinity", profile = 14, system = DIST } = setup;
  const server = await serveTable({ system, assets: join(BUILD, "table"), port: 0 });
  const room = server.rooms[game];
  room.world = startingWorld(room.world, setup);

  const context = await newContext(browser);
  const pages: Page[] = [];
  const table = new Table(room, `${server.url}?world=${game}&v=${profile}`, {
    timers: globalThis,
    newPage: async () => pages[pages.push(await context.newPage()) - 1],
    quiet: () => quiet(table, pages),
    pass: (milliseconds) => sleep(milliseconds).then(() => table.quiet()),
  });
  const close = async () => {
    await context.close();
    await server.close();
    table.problems.check();
  };
  return { table, close };
}

async function quiet(table: Table, pages: Page[]) {
  const deadline = Date.now() + 30_000;
  for (let last, now = await traffic(table, pages); !now || now !== last; now = await traffic(table, pages)) {
    if (Date.now() > deadline) throw new Error("The table is still writing after 30 seconds.");
    last = now;
  }
}

/** The traffic so far, or undefined while some of it is on its way. */
async function traffic({ room, network }: Table, opened: Page[]): Promise<string | undefined> {
  const pages = opened.filter((page) => !page.isClosed());
  const ask = async () => {
    await globalThis.practiceTable?.drawn();
    return { tab: new URLSearchParams(location.search).get("tab"), ...globalThis.practiceTable?.traffic };
  };
  // A page that is reloading cannot answer yet.
  const answers = await Promise.all([
    ...pages.map((page) => page.evaluate(ask).catch(() => ({}))),
    new Promise(setImmediate),
  ]);
  const seats = [...room.seats];
  const isLevel = seats.every((seat) => {
    const [here, there] = [network.countsOf(seat), answers.find((answer) => answer?.tab === seat.tab)];
    return here.sent === there?.sent && here.received === there?.received;
  });
  return isLevel && seats.length === pages.length && network.delayed === 0 ? JSON.stringify(answers) : undefined;
}
