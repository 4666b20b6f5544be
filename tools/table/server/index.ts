import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { type WebSocket, WebSocketServer } from "ws";
import type { Content, Listing } from "../shared/protocol.ts";
import { storedAt } from "../shared/world.ts";
import { readContent } from "./content.ts";
import { Room, type Seat } from "./room.ts";
import { Saves } from "./saves.ts";
import { seedWorld, type WorldId, WORLDS } from "./seed.ts";

export interface TableOptions {
  /** The folder of the built system, and that of the table's own files. */
  readonly system: string;
  readonly assets: string;
  readonly port: number;
  /** Where worlds are kept. Without it they last until the table closes. */
  readonly dataFolder?: string;
}

export interface ServedTable {
  readonly url: string;
  readonly rooms: Readonly<Record<WorldId, Room>>;
  close(): Promise<void>;
}

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;
/** A close code of our own, whose reason the page shows. */
const TURNED_AWAY = 4000;

export async function serveTable(options: TableOptions): Promise<ServedTable> {
  const tellOfFailure = (line: string): void => {
    console.error(line);
    for (const room of Object.values(table.rooms)) room.tellAll({ kind: "trouble", text: line });
  };
  const saves = options.dataFolder === undefined ? undefined : new Saves(options.dataFolder, tellOfFailure);
  const table = await listen(options, saves).catch((error: unknown) => {
    saves?.close();
    throw error;
  });
  return table;
}

async function listen({ system, assets, port }: TableOptions, saves: Saves | undefined): Promise<ServedTable> {
  const content = (): Content => readContent(system, assets);
  const first = content();
  const open = (id: WorldId): Room => {
    const room = new Room(saves?.load(id) ?? seedWorld(id, first), content);
    room.onWritten = () => saves?.keep(id, room.world);
    return room;
  };
  const rooms = { trinity: open("trinity"), t20: open("t20") };

  const prefix = `/systems/${first.manifest.id}`;
  const [systemFiles, ownFiles] = [sirv(system, { dev: true, etag: true }), sirv(assets, { dev: true, etag: true })];
  const server = createServer((request, response) => {
    const { url = "/", method } = request;
    const reset = /^\/worlds\/(\w+)\/reset$/.exec(url)?.[1];
    if (!isLocal(request)) return answer(response, 403, "The practice table answers only its own pages, on loopback.");
    if (url === "/worlds") return answer(response, 200, JSON.stringify(listings(rooms)));
    if (method === "POST" && isWorld(reset)) {
      for (const socket of sockets.clients)
        if (roomOf.get(socket) === rooms[reset]) turnAway(socket, "This world was started afresh.");
      rooms[reset].seats.clear();
      rooms[reset].world = seedWorld(reset, content());
      saves?.keep(reset, rooms[reset].world);
      return answer(response, 200, "");
    }
    if (!url.startsWith(`${prefix}/`)) return ownFiles(request, response);
    request.url = url.slice(prefix.length);
    systemFiles(request, response);
  });

  const roomOf = new WeakMap<WebSocket, Room>();
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    if (!isLocal(request)) return void stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const query = new URLSearchParams(request.url?.split("?")[1]);
      const id = query.get("world");
      socket.on("error", () => socket.terminate());
      if (!isWorld(id)) return turnAway(socket, "There is no such world.");
      roomOf.set(socket, rooms[id]);
      seat(socket, rooms[id], query);
    });
  });

  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    rooms,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      saves?.close();
    },
  };
}

/** Another site's page can reach loopback, by a request of its own or by a name that it points here. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`);
}

function isWorld(id: string | null | undefined): id is WorldId {
  return Object.hasOwn(WORLDS, id ?? "");
}

function answer(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}

function seat(socket: WebSocket, room: Room, query: URLSearchParams): void {
  const taken: Seat = {
    userId: query.get("user") ?? "",
    tab: query.get("tab") ?? "",
    send: (notice) => socket.send(JSON.stringify(notice)),
    dismiss: () => turnAway(socket, "Your user was removed from this world."),
  };
  const guarded = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      turnAway(socket, error instanceof Error ? error.message : "");
    }
  };
  socket.on("close", () => room.leave(taken));
  socket.on("message", (text: Buffer) => {
    if (room.seats.has(taken)) guarded(() => room.request(taken, JSON.parse(text.toString())));
  });
  guarded(() => room.join(taken));
}

function turnAway(socket: WebSocket, reason: string): void {
  // The protocol allows a reason of 123 bytes.
  socket.close(TURNED_AWAY, reason.replace(/[^ -~]/g, "?").slice(0, 120));
}

function listings(rooms: ServedTable["rooms"]): Listing[] {
  return Object.entries(WORLDS).map(([id, title]) => {
    const { world } = rooms[id as WorldId];
    const users = (world.users ?? []).map(({ _id, name, character }) => {
      const { name: plays = "", img = "" } = storedAt(world, `Actor.${String(character)}`) ?? { _id };
      return { id: _id, name: String(name), plays: String(plays), img: String(img) };
    });
    return { id, title, users };
  });
}
