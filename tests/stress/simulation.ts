import { expect, onTestFinished } from "vitest";
import { Room } from "../../tools/table/server/room.ts";
import type { Generation, Request, World, Write } from "../../tools/table/shared/protocol.ts";
import type { Bundles } from "./bundles.ts";
import { Tab } from "./tab.ts";
import { Chance, Timeline } from "./timeline.ts";
import { CALENDAR, USERS } from "./worlds.ts";

const DROPPED = 0.03;
const STALLED = 0.03;
const LONGEST_STALL_MS = 20_000;

export interface Run {
  readonly game: "trinity" | "t20";
  readonly generation: Generation;
  readonly seed: number;
  readonly actions: number;
}

interface Oracle {
  /** How many of the users' actions the server has stored. */
  readonly accepted: number;
  time: number;
  /** Hears of each write as it is stored, with what the user meant by it if it was one of their actions. */
  hear(intent: object | undefined, write: Write, at: number): void;
}

/** Something that a user does. It resolves false when this tab has nothing to do it to. */
export type Move<Table> = (table: Table, tab: Tab) => Promise<unknown>;

export const weighted = <Each>(weights: readonly (readonly [Each, number])[]): Each[] =>
  weights.flatMap(([each, weight]) => Array(weight).fill(each));

/** The practice table's own store, with tabs joined to it by a network that delays, reorders and drops. */
export class Simulation<Knows extends Oracle = Oracle> {
  readonly timeline = new Timeline();
  readonly faults: unknown[] = [];
  readonly met = { dropped: 0, stalled: 0, staleWrites: 0, reloads: 0, withoutGm: 0, inTwoTabs: 0 };
  readonly chance: Chance;
  users = USERS;
  tabs: Tab[] = [];
  /** Otherwise a late write of the time is lost, since what expires would depend on who was looking. */
  mayTurnBack = false;
  /** The writes since the last comparison, to tell how a mismatch came about. */
  #history: string[] = [];
  readonly #room: Room;
  readonly #stored = new WeakSet<object>();
  /** How many updates of each actor have been stored. */
  readonly #updates = new Map<string, number>();

  constructor(
    readonly bundles: Bundles,
    readonly run: Run,
    world: World,
    readonly oracle: Knows,
  ) {
    // Documents' ids and unloaded dice come from here.
    const { random } = Math;
    Math.random = new Chance(-run.seed).next;
    onTestFinished(() => void (Math.random = random));
    const content = { ...bundles.content, templates: {}, packs: {} };
    this.chance = new Chance(run.seed);
    this.#room = new Room(world, () => content);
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

  tabOf(user: string) {
    return this.tabs.find((tab) => tab.user === user);
  }

  lag() {
    return this.chance.happens(0.002) ? this.chance.between(1000, 6000) : this.chance.between(1, 150);
  }

  carry(tab: Tab, request: Request, intent: object | undefined) {
    if (this.chance.happens(DROPPED)) {
      this.met.dropped++;
      return;
    }
    const isStalled = this.chance.happens(STALLED);
    if (isStalled) this.met.stalled++;
    const { type, parent, data } = request.write;
    const key = `${parent}/${data[0]._id}`;
    const updatesBefore = this.#updates.get(key) ?? 0;
    const time = data[0]._id === CALENDAR ? Number(data[0].value) : undefined;

    this.timeline.after(isStalled ? this.chance.between(1000, LONGEST_STALL_MS) : this.lag(), () => {
      if (time <= this.oracle.time && !this.mayTurnBack) return;
      this.#room.onWritten = (_seat, write) => {
        this.oracle.time = time ?? this.oracle.time;
        if (intent || type === "ChatMessage") this.#history.push(`${tab.user}: ${told(intent, write)}`);
        this.oracle.hear(intent, write, this.timeline.now);
        if (intent) this.#stored.add(intent);
        if (type !== "Actor") return;
        const updates = this.#updates.get(key) ?? 0;
        if (updates > updatesBefore) this.met.staleWrites++;
        this.#updates.set(key, updates + 1);
      };
      this.#room.request(tab.seat, request);
    });
  }

  /** Everybody acts at once, until that many more actions have been stored. Some are then still on their way. */
  async storm(moves: readonly Move<this>[], actions: number) {
    const { chance, met, oracle } = this;
    for (const until = oracle.accepted + actions; oracle.accepted < until;) {
      if (chance.happens(0.01)) this.#comeOrGo();
      const tab = chance.pick(this.tabs.filter(({ isReady }) => isReady));
      if (tab && (await chance.pick(moves)(this, tab)) === false) continue;

      const users = this.tabs.map(({ user }) => user);
      if (!users.some((user) => user.startsWith("gm"))) met.withoutGm++;
      if (new Set(users).size < users.length) met.inTwoTabs++;
      // Often at the very same instant as the next user.
      if (!tab || chance.happens(0.6)) await this.timeline.pass(chance.between(1, 600));
    }
  }

  /** Brings back whoever has left, and lets everything on its way arrive. The network stays as bad as it was. */
  async calm() {
    for (const user of this.users) if (!this.tabOf(user)) this.open(user);
    for (let seconds = 0; !this.timeline.isIdle; seconds++) {
      if (seconds > 300) throw new Error("The tabs never stop writing.");
      await this.timeline.pass(1000);
    }
  }

  /** Does something again and again, until it has got through. */
  async insist(tab: Tab, intent: object, click: () => Promise<unknown>) {
    for (let tries = 0; !this.#stored.has(intent); tries++) {
      if (tries > 10) throw new Error(`The server never stores ${JSON.stringify(intent)}`);
      await tab.act(intent, click);
      await this.calm();
    }
  }

  /** Throws where any tab has an actor that differs from what is expected of it. */
  compare(expected: Record<string, object>, stateOf: (actor) => object) {
    expect(this.faults).toEqual([]);
    for (const { user, foundry } of this.tabs) {
      const held = Object.fromEntries(Object.keys(expected).map((uuid) => [uuid, stateOf(foundry.fromUuidSync(uuid))]));
      expect(held, `${user} differs after ${this.oracle.accepted} actions\n${this.#history.join("\n")}\n`).toEqual(
        expected,
      );
    }
    this.#history = [];
  }

  clearLog() {
    const gm = this.tabOf("gm");
    const { game, ChatMessage } = gm.foundry;
    return this.insist(gm, {}, () => ChatMessage.deleteDocuments([...game.messages.keys()]));
  }

  /** GMs do most of the writing, so they also do most of the reloading and leaving. */
  #comeOrGo() {
    const { chance } = this;
    const user = chance.pick([...this.users, "gm", "gm", "gm2"]);
    const own = this.tabs.filter((tab) => tab.user === user);
    if (own.length === 0 || (own.length === 1 && chance.happens(0.5))) return this.open(user);
    if (chance.happens(0.3) && this.tabs.some((tab) => !tab.user.startsWith("gm"))) {
      return this.tabs.filter((tab) => tab.user.startsWith("gm")).forEach((tab) => this.close(tab));
    }
    this.close(own[0]);
    if (own.length === 1) this.open(user);
    this.met.reloads++;
  }
}

function told(intent: object | undefined, { action, type, data }: Write) {
  const steps = data.flatMap(({ _id, system }) => {
    const { card, name, actor, revision = 0, undone } = system?.step ?? {};
    return name
      ? `${card || _id} ${name} ${actor.replace(/0|.*Token/g, "")} #${revision}${undone ? " undone" : ""}`
      : [];
  });
  const meant = JSON.stringify(intent ?? {}, (key, value) => (key === "card" ? undefined : value));
  return `${steps.join(", ") || `${action} ${type}`} ${meant}`;
}
