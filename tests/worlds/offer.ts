import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DATA_FORMAT } from "../../src/data/migrations.ts";
import type { Table } from "../support/driver.ts";

/** With SAVE_WORLDS set, keeps the world that a scenario has left as a fixture of today's data format. */
export async function offerWorld(table: Table, name: string) {
  if (!process.env.SAVE_WORLDS) return;
  const folder = join(import.meta.dirname, `format-${DATA_FORMAT}`);
  const collections = Object.entries(await table.snapshot()).map(
    ([collection, documents]) => `"${collection}":[\n${documents.map((each) => JSON.stringify(each)).join(",\n")}\n]`,
  );
  mkdirSync(folder, { recursive: true });
  // A fixture that exists stands for a release, and is never written over.
  writeFileSync(join(folder, `${name}.json`), `{\n${collections.join(",\n")}\n}\n`, { flag: "wx" });
}
