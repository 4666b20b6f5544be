import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Complaint } from "../../complaint.ts";
import { readText } from "../../files.ts";

/** Each table saves whole worlds, so two in one folder would erase each other's play. Returns how to unlock it. */
export function lockFolder(folder: string): () => void {
  const file = join(folder, "table.pid");
  const isLocked = existsSync(file);
  const holder = isLocked ? Number(readText(file)) : 0;
  if (isRunning(holder)) {
    throw new Complaint(
      `Another practice table (process ${holder}) is using ${folder}. Stop it, or name another folder. ` +
        `If none is running, delete ${file}.`,
    );
  }
  // A table that was killed leaves its file behind. "wx" still refuses one of two that start together.
  if (isLocked) rmSync(file);
  writeFileSync(file, String(process.pid), { flag: "wx" });
  return () => {
    if (existsSync(file)) rmSync(file);
  };
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
