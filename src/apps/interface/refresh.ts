import { onSettingChange } from "../../platform/settings.ts";
import { onPresenceChange } from "../../play/presence.ts";
import { onActorChange, onClockChange } from "../../play/watch.ts";
import { refreshWindows } from "../parts/live-window.ts";
import { refreshChangedSheets, refreshOtherSheets, refreshSheets } from "../sheets/actor-sheet.ts";
import { promptForUpkeep } from "./upkeep-prompt.ts";

/** Redraws what Foundry does not know to be out of date. */
export function watchWindows(): void {
  const windows = oncePerTick(() => {
    refreshWindows();
    promptForUpkeep();
  });
  const sheets = oncePerTick(refreshSheets);
  const both = (): void => [windows, sheets].forEach((refresh) => refresh());

  onActorChange(windows);
  onActorChange(refreshOtherSheets);
  onClockChange(windows);
  onClockChange(oncePerTick(refreshChangedSheets));
  onSettingChange(both);
  onPresenceChange(both);
  // Who is asked for upkeep, and who may end a timed condition, depend on who is online.
  Hooks.on("userConnected", both);
  Hooks.once("ready", windows);
  for (const hook of ["targetToken", "controlToken", "updateToken"] as const) Hooks.on(hook, windows);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, windows);
}

function oncePerTick(run: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      run();
    });
  };
}
