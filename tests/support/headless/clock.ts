import type { Timers } from "../network.ts";

/** A timer this short is part of the work in hand. A longer one, such as a retry, waits for `pass`. */
const SHORT_MS = 500;
const MOST_STEPS = 200_000;

interface Task {
  readonly at: number;
  readonly run: () => void;
  /** "work" runs by itself, "network" once the test waits for the table, and "timer" once time is passed. */
  readonly kind: "work" | "network" | "timer";
  readonly owner?: { readonly isFrozen: boolean };
}

/** One table's time. It jumps from each task to the next, so a test never sleeps and always runs alike. */
export class Clock implements Timers {
  now = 0;
  readonly #tasks = new Map<number, Task>();
  #lastId = 0;
  #until = 0;
  #waiting = 0;
  #running: Promise<void> | undefined;

  /** The time of day, which has had the jumps added to it. */
  date = () => Date.now() + this.now;

  after(milliseconds: number, run: () => void, owner?: Task["owner"]): number {
    return this.#add({ at: this.now + milliseconds, run, owner, kind: milliseconds > SHORT_MS ? "timer" : "work" });
  }

  /** For a write that a test delays. */
  setTimeout(run: () => void, milliseconds: number) {
    this.#add({ at: this.now + milliseconds, run, kind: "network" });
  }

  cancel(id: number) {
    this.#tasks.delete(id);
  }

  cancelAll(owner: Task["owner"]) {
    for (const [id, task] of this.#tasks) if (task.owner === owner) this.#tasks.delete(id);
  }

  /** Resolves when nothing is left to do, but for delayed writes. */
  idle(): Promise<void> {
    return (this.#running ??= this.#run());
  }

  /** Lets delayed writes arrive for as long as some work takes. */
  async waitFor<T>(work: () => T): Promise<Awaited<T>> {
    this.#waiting++;
    try {
      const result = work();
      void this.idle();
      return await result;
    } finally {
      this.#waiting--;
    }
  }

  quiet(): Promise<void> {
    return this.waitFor(() => this.idle());
  }

  async pass(milliseconds: number) {
    this.#until = this.now + milliseconds;
    await this.quiet();
    this.now = Math.max(this.now, this.#until);
  }

  #add(task: Task): number {
    this.#tasks.set(++this.#lastId, task);
    void this.idle();
    return this.#lastId;
  }

  async #run() {
    try {
      for (let steps = 0; steps < MOST_STEPS; steps++) {
        // Every promise that can settle has done so by the next turn of the event loop.
        await new Promise(setImmediate);
        const [id, task] = this.#next() ?? [];
        if (!task) return;
        this.#tasks.delete(id);
        this.now = Math.max(this.now, task.at);
        task.run();
      }
      this.#tasks.clear();
      throw new Error("The table never stops writing.");
    } finally {
      this.#running = undefined;
    }
  }

  #next(): [number, Task] | undefined {
    const tasks = [...this.#tasks].filter(([, { owner }]) => !owner?.isFrozen);
    const isWanted = ({ kind, at }: Task) =>
      kind === "work" || at <= this.#until || (kind === "network" && this.#waiting > 0);
    if (!tasks.some(([, task]) => isWanted(task))) return undefined;
    return tasks.reduce((first, each) => (each[1].at < first[1].at ? each : first));
  }
}
