import type { Room, Seat } from "../../tools/table/server/room.ts";
import type { Write } from "../../tools/table/shared/protocol.ts";

export interface Logged extends Write {
  readonly userId: string;
}

/** Which writes a fault applies to. Left out, all of them. */
export type Match = Partial<Pick<Logged, "action" | "type" | "userId">>;

export interface Timers {
  setTimeout(run: () => void, milliseconds: number): unknown;
}

/** Stands between the tabs and the store: it counts writes, and delays, holds or drops them. */
export class Network {
  /** Writes that are delayed and have yet to arrive. */
  delayed = 0;
  readonly #log: Logged[] = [];
  readonly #counts = new Map<Seat, { sent: number; received: number }>();
  #faults: { match: Match; handle(deliver: () => void): void }[] = [];

  constructor(
    room: Room,
    private readonly timers: Timers,
  ) {
    const join = room.join.bind(room);
    room.join = (seat) => {
      const [counts, send] = [{ sent: 0, received: 0 }, seat.send.bind(seat)];
      this.#counts.set(seat, counts);
      seat.send = (notice) => {
        counts.received++;
        send(notice);
      };
      join(seat);
    };
    room.onWritten = ({ userId }, write) => void this.#log.push({ ...write, userId });
    room.relay = (seat, write, deliver) => {
      this.#counts.get(seat)!.sent++;
      const logged = { ...write, userId: seat.userId };
      const fault = this.#faults.find(({ match }) =>
        Object.entries(match).every(([key, value]) => logged[key] === value),
      );
      if (fault) fault.handle(deliver);
      else deliver();
    };
  }

  /** How many requests have come from a tab, and how many notices have gone to it. */
  countsOf(seat: Seat) {
    return this.#counts.get(seat);
  }

  /** The requests stored since this was last asked. One request can hold several documents. */
  writes(): Logged[] {
    return this.#log.splice(0);
  }

  /** Returns the function that ends the delay. */
  delay(milliseconds: number, match: Match = {}) {
    return this.#add(match, (deliver) => {
      this.delayed++;
      this.timers.setTimeout(() => {
        this.delayed--;
        deliver();
      }, milliseconds);
    });
  }

  /** Keeps writes back until they are released, in the order sent, or dropped. */
  hold(match: Match = {}) {
    const held: (() => void)[] = [];
    const end = this.#add(match, (deliver) => held.push(deliver));
    return {
      get count() {
        return held.length;
      },
      drop: end,
      release() {
        end();
        for (const deliver of held.splice(0)) deliver();
      },
    };
  }

  /** Loses the next write. Its sender never hears of it again. */
  dropNext(match: Match = {}) {
    const end = this.#add(match, () => end());
  }

  #add(match: Match, handle: (deliver: () => void) => void) {
    const fault = { match, handle };
    this.#faults.push(fault);
    return () => void (this.#faults = this.#faults.filter((other) => other !== fault));
  }
}
