import { join } from "node:path";
import { BUILD, DIST } from "../../tools/files.ts";
import { readContent } from "../../tools/table/server/content.ts";
import { Room } from "../../tools/table/server/room.ts";
import type { Generation, Request } from "../../tools/table/shared/protocol.ts";
import type { Bundles } from "./bundles.ts";
import { type Action, Oracle } from "./oracle.ts";
import { Tab } from "./tab.ts";
import { Chance, Timeline } from "./timeline.ts";
import { BYSTANDERS, GAMES, OWNERS, stressWorld } from "./worlds.ts";

const DROPPED = 0.03;
const STALLED = 0.03;
const LONGEST_STALL_MS = 20_000;

/** The practice table's own store, with tabs joined to it by a network that delays, reorders and drops. */
export class Simulation {
  readonly timeline = new Timeline();
  readonly faults: unknown[] = [];
  readonly met = { dropped: 0, stalled: 0, staleWrites: 0, reloads: 0, withoutGm: 0, inTwoTabs: 0, forged: 0 };
  readonly chance: Chance;
  readonly oracle: Oracle;
  tabs: Tab[] = [];
  readonly #room: Room;
  /** How many updates of each actor have been stored. */
  readonly #updates = new Map<string, number>();

  constructor(
    readonly bundles: Bundles,
    readonly game: string,
    readonly generation: Generation,
    seed: number,
  ) {
    const content = { ...readContent(DIST, join(BUILD, "table")), templates: {}, packs: {} };
    this.chance = new Chance(seed);
    this.oracle = new Oracle(GAMES[game].gauges, [...Object.keys(OWNERS), ...BYSTANDERS]);
    this.#room = new Room(stressWorld(game), () => content);
    // The server takes a millisecond over each request, so only the messages of one request share a time.
    let last = 0;
    this.#room.now = () => (last = Math.max(last + 1, this.timeline.now));
  }

  open(user: string) {
    const tab = new Tab(user, this);
    this.tabs.push(tab);
    this.#room.join(tab.seat);
  }

  /** What it has sent already may still arrive. */
  close(tab: Tab) {
    tab.isOpen = false;
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.#room.leave(tab.seat);
  }

  lag() {
    return this.chance.happens(0.002) ? this.chance.between(1000, 6000) : this.chance.between(1, 150);
  }

  carry(tab: Tab, request: Request, intent: Action | undefined) {
    if (this.chance.happens(DROPPED)) {
      this.met.dropped++;
      return;
    }
    const isStalled = this.chance.happens(STALLED);
    if (isStalled) this.met.stalled++;
    const { type, parent, data } = request.write;
    const key = `${parent}/${data[0]._id}`;
    const updatesBefore = this.#updates.get(key) ?? 0;

    this.timeline.after(isStalled ? this.chance.between(1000, LONGEST_STALL_MS) : this.lag(), () => {
      // The clock is kept from running backwards, since what expires would then depend on who was looking.
      if (intent && "time" in intent && intent.time <= this.oracle.time) return;
      this.#room.onWritten = () => {
        if (intent) this.oracle.accept(intent);
        if (type !== "Actor") return;
        const updates = this.#updates.get(key) ?? 0;
        if (updates > updatesBefore) this.met.staleWrites++;
        this.#updates.set(key, updates + 1);
      };
      this.#room.request(tab.seat, request);
    });
  }

  /** Lets everything on its way arrive. The network stays as bad as it was. */
  async rest() {
    for (let seconds = 0; !this.timeline.isIdle; seconds++) {
      if (seconds > 300) throw new Error("The tabs never stop writing.");
      await this.timeline.pass(1000);
    }
  }
}
