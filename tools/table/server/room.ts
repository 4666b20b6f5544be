import { dataOf } from "../shared/objects.ts";
import type { Content, Notice, Request, Stored, World, Write } from "../shared/protocol.ts";
import { storedAt, written } from "../shared/world.ts";
import { refusalOf } from "./refusals.ts";

/** One tab's connection. */
export interface Seat {
  readonly userId: string;
  readonly tab: string;
  send(notice: Notice): void;
  /** Called when the seat's user is deleted from the world. */
  dismiss?(): void;
}

/** One world and those who are in it. It knows nothing of sockets, so tests can run it in memory. */
export class Room {
  world: World;
  readonly seats = new Set<Seat>();
  /** Stands between each request and the store. Tests replace it to delay, hold or drop writes. */
  relay = (_seat: Seat, _write: Write, deliver: () => void): void => deliver();
  onWritten = (_seat: Seat, _write: Write): void => {};
  now = Date.now;
  readonly #content: () => Content;

  constructor(world: World, content: () => Content) {
    this.world = world;
    this.#content = content;
  }

  join(seat: Seat): void {
    const { userId } = seat;
    if (!storedAt(this.world, `User.${userId}`)) throw new Error(`This world has no user "${userId}".`);
    const content = this.#content();
    if (!this.#online.includes(userId)) this.tellAll({ kind: "presence", userId, active: true });
    this.seats.add(seat);
    seat.send({ kind: "welcome", content, world: this.world, userId, online: this.#online });
  }

  leave(seat: Seat): void {
    const { userId } = seat;
    if (!this.seats.delete(seat) || this.#online.includes(userId)) return;
    this.tellAll({ kind: "presence", userId, active: false });
  }

  request(seat: Seat, request: Request): void {
    this.relay(seat, request.write, () => this.#store(seat, request));
  }

  get #online(): string[] {
    return [...this.seats].map(({ userId }) => userId);
  }

  #store(seat: Seat, { id, write: asked }: Request): void {
    const user = storedAt(this.world, `User.${seat.userId}`);
    const reason = user ? refusalOf(asked, user, this.world) : "The user is gone.";
    if (reason) return seat.send({ kind: "refused", reason, request: id });

    const time = this.now();
    const stamp = (data: Stored): Stored => ({ ...data, _stats: { ...dataOf(data._stats), createdTime: time } });
    const write = asked.action === "create" ? { ...asked, data: asked.data.map(stamp) } : asked;
    this.world = written(this.world, write);
    this.onWritten(seat, write);
    if (write.type === "User") this.#dismissDeleted();
    for (const each of this.seats) {
      each.send({ kind: "written", write, userId: seat.userId, ...(each === seat && { request: id }) });
    }
  }

  #dismissDeleted(): void {
    const gone = [...this.seats].filter(({ userId }) => !storedAt(this.world, `User.${userId}`));
    for (const seat of gone) {
      this.leave(seat);
      seat.dismiss?.();
    }
  }

  tellAll(notice: Notice): void {
    for (const seat of this.seats) seat.send(notice);
  }
}
