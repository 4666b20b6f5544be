import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../system.json";
import { Complaint } from "../complaint.ts";
import { systemFiles } from "../system-files.ts";
import { readJsonObject } from "./json.ts";

/** Why `target` must not be replaced, unless it is absent, empty or an earlier install of this system. */
function obstacle(target: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (!found.isDirectory()) return found.isSymbolicLink() ? "is a link to another folder" : "is a file";
  if (readdirSync(target).length === 0) return undefined;
  if (existsSync(join(target, ".git"))) return "is a git checkout";
  const { id, title } = readJsonObject(join(target, "system.json"));
  if (id === manifest.id && title === manifest.title) return undefined;
  return id ? `holds another package, ${JSON.stringify(title ?? id)}` : "holds files that are not this system's";
}

/** Copies first and swaps last, so that a full disk or a running Foundry leaves the earlier install whole. */
export function install(dist: string, systems: string): string {
  const target = join(systems, manifest.id);
  const reason = obstacle(target);
  if (reason) throw new Complaint(`${target} ${reason}. Nothing was changed. Move it away, then try again.`);

  mkdirSync(systems, { recursive: true });
  const scratch = mkdtempSync(join(systems, ".psionics-"));
  try {
    for (const file of systemFiles(dist)) cpSync(join(dist, file), join(scratch, "new", file));
    if (existsSync(target)) renameSync(target, join(scratch, "old"));
    renameSync(join(scratch, "new"), target);
  } finally {
    if (!existsSync(target) && existsSync(join(scratch, "old"))) renameSync(join(scratch, "old"), target);
    rmSync(scratch, { recursive: true });
  }
  return target;
}
