import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { BUILD, DIST } from "../../tools/files.ts";
import { serveTable } from "../../tools/table/server/index.ts";
import { userId } from "../../tools/table/server/seed.ts";
import { scratch } from "../setup/scratch.ts";

async function serve(dataFolder?: string) {
  const table = await serveTable({ system: DIST, assets: join(BUILD, "table"), port: 0, dataFolder });
  onTestFinished(() => table.close());
  return table;
}

async function statusOf(url: string, path: string, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), "response");
  response.resume();
  return response.statusCode;
}

function connect(url: string, query = `world=trinity&user=${userId("gm")}`, options = {}) {
  return new WebSocket(`${url.replace("http", "ws")}?${query}`, options);
}

async function next(socket: WebSocket) {
  return JSON.parse(String((await once(socket, "message"))[0]));
}

test("it listens on loopback, and answers no other site's page", async () => {
  const { url } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await statusOf(url, "/systems/psionics/system.json")).toBe(200);
  expect(await statusOf(url, "/systems/psionics/../package.json")).toBe(404);
  expect(await statusOf(url, "/", { headers: { host: "elsewhere.test" } })).toBe(403);
  expect(
    await statusOf(url, "/worlds/t20/reset", { method: "POST", headers: { origin: "http://elsewhere.test" } }),
  ).toBe(403);
  await expect(next(connect(url, undefined, { origin: "http://elsewhere.test" }))).rejects.toThrow(/403/);
});

test("a wrong world, user or request is turned away with the reason, and the table carries on", async () => {
  const { url } = await serve();
  const reasonFor = async (socket: WebSocket) => String((await once(socket, "close"))[1]);
  expect(await reasonFor(connect(url, "world=constructor"))).toBe("There is no such world.");
  expect(await reasonFor(connect(url, "world=t20&user=nobody"))).toBe('This world has no user "nobody".');

  const socket = connect(url);
  await next(socket);
  socket.send("{");
  expect(await reasonFor(socket)).toMatch(/JSON/);
  expect((await next(connect(url))).kind).toBe("welcome");
});

test("a world lasts across a restart, until it is started afresh", async () => {
  const folder = scratch();
  const first = await serve(folder);
  const socket = connect(first.url);
  const { _id, name } = (await next(socket)).world.actors[0];
  socket.send(
    JSON.stringify({ id: 1, write: { action: "update", type: "Actor", parent: "", data: [{ _id, name: "Renamed" }] } }),
  );
  await next(socket);
  await first.close();

  const { url } = await serve(folder);
  expect((await next(connect(url))).world.actors[0].name).toBe("Renamed");
  await statusOf(url, "/worlds/trinity/reset", { method: "POST" });
  expect((await next(connect(url))).world.actors[0].name).toBe(name);
});

test("a damaged world is named, and never overwritten", async () => {
  await expect(serve(scratch({ "t20.json": "{" }))).rejects.toThrow(/t20\.json is not a saved world/);
});

test("a second table on one folder is refused in one line, until the first has closed or been killed", async () => {
  const folder = scratch();
  const first = await serve(folder);
  await expect(serve(folder)).rejects.toThrow(/^Another practice table \(process \d+\) is using [^\n]+$/);
  await first.close();
  expect((await serve(folder)).url).toMatch(/^http/);
  // No process has this number: it is above the highest that any system gives out.
  expect((await serve(scratch({ "table.pid": "2147483646" }))).url).toMatch(/^http/);
});

test("a failed save is one line, for the console and the players, and the next change saves everything", async () => {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const folder = scratch();
  const table = await serve(folder);
  const socket = connect(table.url);
  const [one, other] = (await next(socket)).world.actors;
  const rename = ({ _id }, name: string) => {
    socket.send(
      JSON.stringify({ id: 1, write: { action: "update", type: "Actor", parent: "", data: [{ _id, name }] } }),
    );
    return next(socket);
  };

  // A folder in the file's place stops even root from writing it.
  const obstacle = join(folder, "trinity.json.new");
  mkdirSync(obstacle);
  await rename(one, "Before");
  const { kind, text } = await next(socket);
  expect([kind, text]).toEqual(["trouble", expect.stringMatching(/^Could not save to [^\n]+$/)]);
  expect(printed.mock.calls).toEqual([[text]]);

  rmSync(obstacle, { recursive: true });
  await rename(other, "After");
  await table.close();
  const { actors } = JSON.parse(readFileSync(join(folder, "trinity.json"), "utf8"));
  expect(actors.slice(0, 2).map(({ name }) => name)).toEqual(["Before", "After"]);
});
