import { compileFunction } from "node:vm";
import { userId } from "../../tools/table/server/seed.ts";
import type { Notice, Request, Welcome } from "../../tools/table/shared/protocol.ts";
import type { Simulation } from "./simulation.ts";
import { promisesSettled } from "./timeline.ts";

/** One user's browser tab: its own copy of the table's client and of the system, on a poor connection. */
export class Tab {
  isOpen = true;
  isReady = false;
  /** How much of the accepted list has reached this tab. */
  seen = 0;
  /** Foundry's globals, and the system's functions, as this tab has them. */
  foundry;
  system;
  readonly seat;
  #client;
  #lastArrival = 0;
  #intent: object | undefined;

  constructor(
    readonly user: string,
    private readonly table: Simulation,
  ) {
    this.seat = { userId: userId(user), tab: "", send: (notice: Notice) => this.#carry(notice) };
  }

  /** Does something as the user. `intent` enters the accepted list if, and when, its request is stored. */
  async act(intent: object | undefined, click: () => Promise<unknown>) {
    this.#intent = intent;
    click().catch((error) => this.table.faults.push(error));
    await promisesSettled();
    if (this.#intent)
      throw new Error(`${this.user} acted and nothing was sent: ${JSON.stringify(intent)}`, {
        cause: this.table.faults[0],
      });
  }

  /** Notices come late, and in order. */
  #carry(notice: Notice) {
    const { timeline, oracle } = this.table;
    const [text, { accepted }] = [JSON.stringify(notice), oracle];
    this.#lastArrival = Math.max(this.#lastArrival, timeline.now + this.table.lag());
    timeline.after(this.#lastArrival - timeline.now, () => {
      this.seen = accepted;
      if (this.isOpen) return this.#client ? this.#client.receive(JSON.parse(text)) : this.#start(JSON.parse(text));
    });
  }

  async #start(welcome: Welcome) {
    const { bundles, run, timeline, faults } = this.table;
    const surroundings = {
      setTimeout: (call: () => void, milliseconds = 0) => timeline.after(milliseconds, () => this.isOpen && call()),
      clearTimeout: (event: unknown) => timeline.cancel(event),
      // The system warns when it loses a race for an icon, which is expected here.
      console: { warn: () => {}, error: (...details: unknown[]) => faults.push(...details) },
    };
    this.#client = runScript(bundles.table, surroundings);
    this.foundry = this.#client.installFoundry(welcome, {
      generation: run.generation,
      hasScreen: false,
      storage: { getItem: () => null, setItem: () => {} },
      notify: () => {},
      send: (request: Request) => {
        this.table.carry(this, JSON.parse(JSON.stringify(request)), this.#intent);
        this.#intent = undefined;
      },
    });
    this.system = runScript(bundles.system, { ...surroundings, ...this.foundry });
    await this.#client.startGame();
    this.isReady = true;
  }
}

const compiled = new Map<string, Function>();

/** Each tab needs its own copy of every module. They share the compiled code. */
function runScript(script: string, globals: object) {
  if (!compiled.has(script)) compiled.set(script, compileFunction(`${script}; return bundle;`, Object.keys(globals)));
  return compiled.get(script)(...Object.values(globals));
}
