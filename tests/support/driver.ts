import type { Page } from "playwright-core";
import type { Room } from "../../tools/table/server/room.ts";
import { settingsOf, userId, type WorldId } from "../../tools/table/server/seed.ts";
import type { Generation, World } from "../../tools/table/shared/protocol.ts";
import { Network, type Timers } from "./network.ts";
import { Problems } from "./problems.ts";
import { User } from "./user.ts";

export interface TableSetup {
  readonly game?: WorldId;
  readonly profile?: Generation;
  /** World settings by their full key. The welcome card is left out unless "psionics.welcomed" is false. */
  readonly settings?: Record<string, unknown>;
  /** A snapshot to open, or a change to make to the sample world before anybody joins. */
  readonly world?: World | ((sample: World) => World);
  /** The folder of the built system, if not dist/. Only in a browser. */
  readonly system?: string;
  /** Changes the text of the system's script, to try another build. Only on the headless table. */
  readonly patch?: (script: string) => string;
}

export function startingWorld(sample: World, { settings = {}, world }: TableSetup): World {
  const start = typeof world === "function" ? world(sample) : (world ?? sample);
  const given = typeof world === "object" ? settings : { "psionics.welcomed": true, ...settings };
  return { ...start, settings: [...start.settings, ...settingsOf(given)] };
}

/** Where the tabs run: in Chromium, or in this process. */
export interface Host {
  readonly timers: Timers;
  newPage(): Promise<Page>;
  quiet(): Promise<void>;
  pass(milliseconds: number): Promise<void>;
}

export class Table {
  readonly network: Network;
  readonly problems = new Problems();
  #opened = 0;

  constructor(
    readonly room: Room,
    readonly url: string,
    readonly host: Host,
  ) {
    this.network = new Network(room, host.timers);
  }

  /** "gm", "gm2", "player1" to "player4", or part of a character's name. Joining again opens a second tab. */
  async join(who: string): Promise<User> {
    const address = `${this.url}&user=${this.idOf(who)}&tab=${++this.#opened}`;
    const page = await this.host.newPage();
    this.problems.watch(page, who);
    const user = new User(page, () => this.quiet());
    await page.goto(address, { waitUntil: "commit" });
    const outcome = page.locator("#sidebar, #closed, .notification.error").first();
    await outcome.waitFor({ state: "attached", timeout: 90_000 }).finally(() => this.problems.check());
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
  quiet(): Promise<void> {
    return this.host.quiet();
  }

  /** Lets real time go by, for the timers of the tabs. It takes none on the headless table. */
  pass(milliseconds: number): Promise<void> {
    return this.host.pass(milliseconds);
  }

  /** The stored world, which `openTable({ world })` opens again. */
  async snapshot(): Promise<World> {
    await this.quiet();
    return structuredClone(this.room.world);
  }
}
