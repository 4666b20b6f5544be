import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { Complaint } from "../complaint.ts";
import { readJsonObject } from "./json.ts";

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
}

const THIS_MACHINE: Machine = { platform: process.platform, home: homedir(), env: process.env };

function usualFolder({ platform, home, env }: Machine): string {
  if (env.FOUNDRY_VTT_DATA_PATH) return env.FOUNDRY_VTT_DATA_PATH;
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT");
  if (platform === "darwin") return join(home, "Library/Application Support/FoundryVTT");
  const first = join(env.XDG_DATA_HOME || join(home, ".local/share"), "FoundryVTT");
  return [first, join(home, "FoundryVTT"), "/local/FoundryVTT"].find((folder) => isFolder(folder)) ?? first;
}

/** When the user data is moved in Foundry's settings, the usual folder keeps a note of where it went. */
function currentFolder(machine: Machine): string {
  const usual = usualFolder(machine);
  const { dataPath } = readJsonObject(join(usual, "Config/options.json"));
  return typeof dataPath === "string" && dataPath ? resolve(usual, dataPath) : usual;
}

function isFolder(...path: string[]): boolean {
  return existsSync(join(...path)) && statSync(join(...path)).isDirectory();
}

function isUserData(folder: string): boolean {
  return isFolder(folder, "Data/systems") || (isFolder(folder, "Data") && isFolder(folder, "Config"));
}

/** People name the user data folder, its `Data`, or `Data/systems`. */
function topOf(folder: string): string {
  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  return basename(data) === "Data" && !isUserData(folder) ? dirname(data) : folder;
}

export function findSystemsFolder(given?: string, machine = THIS_MACHINE): string {
  // A shell leaves `~` alone inside the quotes that a name with spaces needs.
  const folder = resolve(given?.replace(/^~(?=$|[/\\])/, () => machine.home) ?? currentFolder(machine));
  const top = topOf(folder);
  if (isUserData(top)) return join(top, "Data/systems");
  const cause = existsSync(folder) ? "is not Foundry's user data: it holds no Data/systems" : "does not exist";
  throw new Complaint(
    `${folder} ${cause}.\nGive the "User Data Path" from Foundry's configuration: psionics install <data folder>`,
  );
}
