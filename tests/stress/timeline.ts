/** Seeded chance (mulberry32), so that a run can be repeated exactly. */
export class Chance {
  constructor(private state: number) {}

  next = () => {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), 1 | this.state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };

  between(least: number, most: number) {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  happens(probability: number) {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.between(0, choices.length - 1)];
  }
}

/** Simulated milliseconds: a stall of twenty seconds takes no real time. */
export class Timeline {
  now = 1_700_000_000_000;
  readonly #due: { at: number; run: () => unknown }[] = [];

  after(milliseconds: number, run: () => unknown) {
    const event = { at: this.now + milliseconds, run };
    this.#due.splice(this.#due.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
    return event;
  }

  cancel(event: unknown) {
    const index = this.#due.findIndex((due) => due === event);
    if (index >= 0) this.#due.splice(index, 1);
  }

  get isIdle() {
    return this.#due.length === 0;
  }

  async pass(milliseconds: number) {
    const until = this.now + milliseconds;
    while (this.#due[0]?.at <= until) {
      const { at, run } = this.#due.shift();
      this.now = at;
      await run();
      await promisesSettled();
    }
    this.now = until;
  }
}

export function promisesSettled() {
  return new Promise(setImmediate);
}
