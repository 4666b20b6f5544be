import { join } from "node:path";
import type { Browser, BrowserContext } from "playwright-core";
import { BUILD, DIST } from "../../tools/files.ts";
import { serveTable } from "../../tools/table/server/index.ts";
import type { Room } from "../../tools/table/server/room.ts";
import { settingsOf, userId, type WorldId } from "../../tools/table/server/seed.ts";
import type { Generation, World } from "../../tools/table/shared/protocol.ts";
import { newContext } from "./browser.ts";
import { Network } from "./network.ts";
import { Problems } from "./problems.ts";
import { User } from "./user.ts";

export interface TableSetup {
  readonly game?: WorldId;
  readonly profile?: Generation;
  /** World settings by their full key. The welcome card is left out unless "psionics.welcomed" is false. */
  readonly settings?: Record<string, unknown>;
  /** A snapshot to open, or a change to make to the sample world before anybody joins. */
  readonly world?: World | ((sample: World) => World);
  /** The folder of the built system, if not dist/. */
  readonly system?: string;
}

/** Serves a practice table. Closing it throws if any page threw, or logged an error or a warning. */
export async function startTable(browser: Browser, setup: TableSetup = {}) {
  const { game = "trinity", profile = 14, settings = {}, world, system = DIST } = setup;
  const server = await serveTable({ system, assets: join(BUILD, "table"), port: 0 });
  const room = server.rooms[game];
  const start = typeof world === "function" ? world(room.world) : (world ?? room.world);
  const given = typeof world === "object" ? settings : { "psionics.welcomed": true, ...settings };
  room.world = { ...start, settings: [...start.settings, ...settingsOf(given)] };

  const table = new Table(room, await newContext(browser), `${server.url}?world=${game}&v=${profile}`);
  const close = async () => {
    await table.context.close();
    await server.close();
    table.problems.check();
  };
  return { table, close };
}

export class Table {
  readonly network: Network;
  readonly problems = new Problems();
  readonly #tabs: User[] = [];
  #opened = 0;

  constructor(
    readonly room: Room,
    readonly context: BrowserContext,
    readonly url: string,
  ) {
    this.network = new Network(room);
  }

  /** "gm", "gm2", "player1" to "player4", or part of a character's name. Joining again opens a second tab. */
  async join(who: string): Promise<User> {
    const address = `${this.url}&user=${this.idOf(who)}&tab=${++this.#opened}`;
    const page = await this.context.newPage();
    this.problems.watch(page, who);
    const user = new User(page, () => this.quiet());
    await page.goto(address, { waitUntil: "commit" });
    await page.waitForSelector("#sidebar, #closed, .notification.error", { state: "attached", timeout: 90_000 });
    this.problems.check();
    this.#tabs.push(user);
    await user.ready();
    return user;
  }

  async joinAll(...who: string[]): Promise<User[]> {
    const users = [];
    for (const each of who) users.push(await this.join(each));
    return users;
  }

  idOf(who: string): string {
    const { users, actors = [] } = this.room.world;
    const plays = ({ character }) =>
      actors
        .find(({ _id }) => _id === character)
        ?.name.toLowerCase()
        .includes(who.toLowerCase());
    const user = users.find(({ _id }) => _id === userId(who)) ?? users.find(plays);
    if (!user) throw new Error(`Nobody at this table is, or plays, "${who}".`);
    return user._id;
  }

  /** Lets pages report what matches, where that is the point of the test. */
  allow(pattern: RegExp) {
    this.problems.allow(pattern);
  }

  /** Waits until every write has arrived everywhere and been drawn. Held and dropped writes are not waited for. */
  async quiet(): Promise<void> {
    const deadline = Date.now() + 30_000;
    for (let last: string | undefined, now = await this.#state(); !now || now !== last; now = await this.#state()) {
      if (Date.now() > deadline) throw new Error("The table is still writing after 30 seconds.");
      last = now;
    }
  }

  /** The stored world, which `openTable({ world })` opens again. */
  async snapshot(): Promise<World> {
    await this.quiet();
    return structuredClone(this.room.world);
  }

  /** The traffic so far, or undefined while some of it is on its way. */
  async #state(): Promise<string | undefined> {
    const pages = this.#tabs.map(({ page }) => page).filter((page) => !page.isClosed());
    const ask = async () => {
      await globalThis.practiceTable?.drawn();
      return { tab: new URLSearchParams(location.search).get("tab"), ...globalThis.practiceTable?.traffic };
    };
    // A page that is reloading cannot answer yet.
    const answers = await Promise.all([
      ...pages.map((page) => page.evaluate(ask).catch(() => ({}))),
      new Promise(setImmediate),
    ]);
    const seats = [...this.room.seats];
    const isLevel = seats.every((seat) => {
      const [here, there] = [this.network.countsOf(seat), answers.find((answer) => answer?.tab === seat.tab)];
      return here.sent === there?.sent && here.received === there?.received;
    });
    return isLevel && seats.length === pages.length && this.network.delayed === 0 ? JSON.stringify(answers) : undefined;
  }
}
