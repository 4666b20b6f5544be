import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Pack } from "../../src/content/pack.ts";
import { ROOT, writeJson } from "../files.ts";
import type { PackContents } from "./documents.ts";

/** One game's packs, which share a folder in Foundry's sidebar. */
export interface Shelf {
  readonly name: string;
  readonly color: string;
  readonly packs: readonly Pack[];
}

async function packsOf(game: string): Promise<Pack[]> {
  const file = join(ROOT, "src/content", game, "index.ts");
  return existsSync(file) ? (await import(file)).packs : [];
}

export const SHELVES: readonly Shelf[] = [
  { name: "Trinity", color: "#0f766e", packs: await packsOf("trinity") },
  { name: "Traveller20", color: "#b45309", packs: await packsOf("t20") },
];

/** The compiler skips what it cannot place without a word, so the result is read back and counted. */
export async function compile({ folders, documents }: PackContents, destination: string): Promise<void> {
  const entries = [...folders, ...documents];
  const scratch = mkdtempSync(join(tmpdir(), "psionics-pack-"));
  try {
    for (const entry of entries) writeJson(join(scratch, "in", `${entry._id}.json`), entry);
    await compilePack(join(scratch, "in"), destination);
    await extractPack(destination, join(scratch, "out"));
    const stored = readdirSync(join(scratch, "out")).length;
    if (stored !== entries.length) throw new Error(`${destination} holds ${stored} of its ${entries.length} entries.`);
    // LevelDB makes these afresh whenever it opens.
    for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(destination, file), { force: true });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
