import { execFile } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../files.ts";
import type { Generation } from "../table/shared/protocol.ts";

const FROM_SOURCE = ["--import", "tsx", join(import.meta.dirname, "first-load.ts")];

/** Runs `first-load.ts` on a built system, in a process of its own since it sets globals. Resolves "" when all is well. */
export function rehearse(system: string, generation: Generation, script = FROM_SOURCE): Promise<string> {
  const args = [...script, system, String(generation)];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: ROOT }, (error, stdout, stderr) => {
      resolve(error ? `v${generation}: ${stdout}${stderr}` : "");
    });
  });
}
