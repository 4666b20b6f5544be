import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Picture } from "../../src/content/icons.ts";
import type { Pack } from "../../src/content/pack.ts";
import { T20_ICONS } from "../../src/content/t20/icons.ts";
import { packs as t20 } from "../../src/content/t20/index.ts";
import { TRINITY_ICONS } from "../../src/content/trinity/icons.ts";
import { packs as trinity } from "../../src/content/trinity/index.ts";
import { writeJson } from "../files.ts";
import type { PackContents } from "./documents.ts";

/** One game's packs, which share a folder in Foundry's sidebar. */
export interface Shelf {
  readonly name: string;
  readonly color: string;
  readonly packs: readonly Pack[];
  /** Those that no entry of the packs brings. */
  readonly icons: readonly Picture[];
}

export const SHELVES: readonly Shelf[] = [
  { name: "Trinity", color: "#0f766e", packs: trinity, icons: TRINITY_ICONS },
  { name: "Traveller20", color: "#b45309", packs: t20, icons: T20_ICONS },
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
