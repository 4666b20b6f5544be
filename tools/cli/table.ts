import { join, resolve } from "node:path";
import { Complaint, runCommand } from "../complaint.ts";
import { BUILD, DIST } from "../files.ts";
import { serveTable } from "../table/server/index.ts";

/** One above Foundry's, so that both can run. */
const DEFAULT_PORT = 30001;

function chosenPort(): number {
  const text = process.env.PORT?.trim();
  if (!text) return DEFAULT_PORT;
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Complaint(`PORT is "${text}". It has to be a whole number from 0 to 65535.`);
  }
  return Number(text);
}

export async function openTable(folder = ".psionics-table"): Promise<void> {
  const port = chosenPort();
  const dataFolder = resolve(folder);
  const table = await serveTable({ system: DIST, assets: join(BUILD, "table"), port, dataFolder }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE" ? new Complaint(`Port ${port} is in use. Set PORT to another.`) : error;
    },
  );
  console.log(`The practice table is at ${table.url}\nIts worlds are kept in ${dataFolder}. Ctrl+C stops it.`);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.once(signal, () => void runCommand(() => table.close()));
}
