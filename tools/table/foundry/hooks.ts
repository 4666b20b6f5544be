import { COLLECTIONS } from "../shared/protocol.ts";
import { session } from "./session.ts";
import { violation } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

const KNOWN = new RegExp(
  `^(init|i18nInit|setup|ready|userConnected|updateWorldTime|targetToken|controlToken|hotbarDrop|` +
    `modifyTokenAttribute|deleteActorDelta|preImportAdventure|importAdventure|canvasReady|diceSoNiceRollComplete|` +
    `(create|update|delete|preCreate|preUpdate|preDelete)(${Object.keys(COLLECTIONS).join("|")})|` +
    `(render|close)(?!ChatMessage)[A-Z]\\w+)$`,
);

let listeners: readonly { name: string; id: number; run: Listener; once: boolean }[] = [];
let lastId = 0;

function listen(name: string, run: Listener, once: boolean): number {
  const isOwn = name.startsWith(`${session.content.manifest.id}.`);
  if (!isOwn && !KNOWN.test(name)) throw violation(`the hook "${name}" is never called here.`);
  listeners = [...listeners, { name, id: ++lastId, run, once }];
  return lastId;
}

function fire(name: string, args: unknown[], canVeto: boolean): boolean {
  for (const { id, run, once } of listeners.filter((listener) => listener.name === name)) {
    if (once) Hooks.off(name, id);
    try {
      if (run(...(args as never[])) === false && canVeto) return false;
    } catch (error) {
      // As in Foundry, the other listeners still run.
      console.error(error);
    }
  }
  return true;
}

export const Hooks = {
  on: (name: string, run: Listener): number => listen(name, run, false),
  once: (name: string, run: Listener): number => listen(name, run, true),
  off(name: string, which: number | Listener): void {
    listeners = listeners.filter((each) => each.name !== name || (each.id !== which && each.run !== which));
  },
  call: (name: string, ...args: unknown[]): boolean => fire(name, args, true),
  callAll: (name: string, ...args: unknown[]): boolean => fire(name, args, false),
};
