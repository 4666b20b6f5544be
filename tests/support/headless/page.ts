import { EventEmitter } from "node:events";
import { runInContext } from "node:vm";
import type { Room, Seat } from "../../../tools/table/server/room.ts";
import type { Clock } from "./clock.ts";
import { Input } from "./input.ts";
import { Locator } from "./locator.ts";
import { copied, furnish, Realm, type Scripts } from "./realm.ts";
import { type Cascade, View } from "./styles.ts";

/** What the tabs of one table share. */
export interface Surroundings {
  readonly room: Room;
  readonly clock: Clock;
  readonly scripts: Scripts;
  readonly cascade: Cascade;
  readonly storage: Map<string, string>;
  /** All that the tabs have used. A closed tab's promises may still settle, so they are kept until the table closes. */
  readonly realms: Realm[];
}

/** A tab with no screen. It runs the practice table's own client, and answers as Playwright's `Page` does. */
export class Page extends EventEmitter {
  isFrozen = false;
  global;
  input: Input;
  #url = "";
  #seat: Seat | undefined;
  #isClosed = false;

  constructor(readonly table: Surroundings) {
    super();
  }

  get keyboard() {
    const inTurn = (method: string) => async (keys: string) => {
      await this.table.clock.idle();
      this.input[method](keys);
    };
    return { press: inTurn("press"), type: inTurn("type") };
  }

  view(): View {
    return new View(this.table.cascade);
  }

  locator(selector: string, options?: object): Locator {
    return new Locator(this).locator(selector, options);
  }

  getByRole(role: string, options?: object): Locator {
    return new Locator(this).getByRole(role, options);
  }

  getByLabel(text: string | RegExp, options?: object): Locator {
    return new Locator(this).getByLabel(text, options);
  }

  getByText(text: string | RegExp, options?: object): Locator {
    return new Locator(this).getByText(text, options);
  }

  evaluate(script: Function, argument?: unknown) {
    return this.call(script, [], argument);
  }

  /** Runs a function's source in the page, as a browser would: it cannot see the test's variables. */
  async call(script: Function | string, elements: unknown[], argument: unknown) {
    const run = runInContext(`(${script.toString()})`, this.global);
    return copied(
      await this.table.clock.waitFor(() =>
        typeof run === "function" ? run(...elements, copied(argument, this.global)) : run,
      ),
    );
  }

  async waitForFunction(script: Function, argument?: unknown) {
    await this.table.clock.quiet();
    if (!(await this.evaluate(script, argument))) throw new Error(`The table is quiet, and yet not ${String(script)}`);
  }

  async goto(url: string) {
    this.#unload();
    this.#url = url;
    const { scripts, realms, clock } = this.table;
    const report = (type: string, text: string) =>
      this.emit("console", { type: () => type, text: () => text, location: () => ({ url }) });
    const realm = Realm.take();
    realms.push(realm);
    realm.now = clock.date;
    this.global = furnish(realm, report);
    Object.assign(this.global, this.#timers(), {
      WebSocket: this.#socket(),
      localStorage: this.#storage(),
      location: {
        ...Object.fromEntries(["href", "host", "search"].map((part) => [part, new URL(url)[part]])),
        reload: () => void this.reload(),
      },
      importSystem: () => {
        for (const style of this.global.document.querySelectorAll("style")) style.onload?.();
        return realm.run(scripts.system);
      },
    });
    this.input = new Input(this);
    scripts.helpers.runInContext(this.global);
    await realm.run(scripts.client);
    await clock.idle();
  }

  reload() {
    return this.goto(this.#url);
  }

  isClosed() {
    return this.#isClosed;
  }

  async close() {
    this.#isClosed = true;
    this.#unload();
  }

  #unload() {
    this.isFrozen = false;
    this.table.clock.cancelAll(this);
    if (this.#seat) this.table.room.leave(this.#seat);
    this.#seat = undefined;
    this.global = this.input = undefined;
  }

  #timers() {
    const { clock } = this.table;
    const setTimeout = (run: () => void, milliseconds = 0) => clock.after(milliseconds, () => this.#guard(run), this);
    const clearTimeout = (id: number) => clock.cancel(id);
    const requestAnimationFrame = (run: () => void) => setTimeout(run, 16);
    return { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame: clearTimeout };
  }

  #guard(run: () => void) {
    try {
      run();
    } catch (error) {
      this.emit("pageerror", error);
    }
  }

  /** One browser's tabs share their storage. */
  #storage() {
    const { storage } = this.table;
    return {
      getItem: (key: string) => storage.get(key) ?? null,
      setItem: (key: string, value: string) => void storage.set(key, value),
      removeItem: (key: string) => void storage.delete(key),
    };
  }

  /** Everything crosses as text, takes a millisecond, and keeps its order. */
  #socket() {
    const { room, clock } = this.table;
    const query = new URL(this.#url).searchParams;
    const seat: Seat = {
      userId: query.get("user"),
      tab: query.get("tab"),
      send: (notice) => {
        const data = JSON.stringify(notice);
        if (this.#seat === seat) clock.after(1, () => this.#guard(() => socket.onmessage({ data })), this);
      },
    };
    const socket = { send: (text: string) => clock.after(1, () => room.request(seat, JSON.parse(text))) };
    this.#seat = seat;
    return function WebSocket() {
      room.join(seat);
      return socket;
    };
  }
}
