import { h } from "../foundry/dom.ts";
import { installFoundry, startGame } from "../foundry/install.ts";
import { receive } from "../foundry/receive.ts";
import { traffic } from "../foundry/socket.ts";
import type { Notice, Welcome } from "../shared/protocol.ts";
import { defineElements } from "./elements.ts";
import { showLobby } from "./lobby.ts";
import { notify } from "./notifications.ts";
import { drawShell } from "./shell.ts";
import { applyTheme } from "./theme.ts";

const query = new URLSearchParams(location.search);

applyTheme();
if (query.has("world")) join();
else await showLobby();

function join(): void {
  const socket = new WebSocket(`ws://${location.host}/${location.search}`);
  // What arrives while the system is loading waits its turn.
  let turn = Promise.resolve();
  socket.onmessage = ({ data }) => {
    const notice: Notice = JSON.parse(data);
    turn = turn
      .then(() => (notice.kind === "welcome" ? start(notice, socket) : receive(notice)))
      .catch(reportError)
      .finally(() => traffic.received++);
  };
  socket.onclose = ({ reason }) => {
    const links = [h("a", { href: location.href }, "Join again"), " or ", h("a", { href: "/" }, "choose a seat"), "."];
    document.body.append(
      h("div", { id: "closed", role: "alert" }, h("p", {}, reason || "The table has closed.", " ", links)),
    );
  };
  addEventListener("error", ({ message }) => notify("error", message, { isText: true }));
  addEventListener("unhandledrejection", ({ reason }) => notify("error", String(reason), { isText: true }));
}

async function start(welcome: Welcome, socket: WebSocket): Promise<void> {
  const globals = installFoundry(welcome, {
    generation: query.get("v") === "13" ? 13 : 14,
    hasScreen: true,
    storage: localStorage,
    send: (request) => socket.send(JSON.stringify(request)),
    notify,
  });
  Object.assign(globalThis, globals);
  defineElements();

  const { id, styles, esmodules } = welcome.content.manifest;
  const imports = styles.map(({ src, layer }) => `@import "/systems/${id}/${src}" layer(${layer});`);
  const style = h("style", {}, imports.join("\n"));
  const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
  document.head.append(style);
  await Promise.all([styled, ...esmodules.map((module) => import(/* @vite-ignore */ `/systems/${id}/${module}`))]);
  await startGame(drawShell);
}
