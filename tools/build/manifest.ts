import project from "../../package.json";
import source from "../../system.json";
import type { Shelf } from "./packs.ts";

export type Manifest = typeof source & {
  version: string;
  packs: { name: string; label: string; path: string; type: string; system: string; ownership?: object }[];
  packFolders: { name: string; color: string; sorting: string; packs: string[] }[];
};

/** An adventure is full of its own answers. */
const GM_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };

/** `system.json` holds what is chosen by hand. The rest follows from the sources, so it cannot drift from them. */
export function manifestOf(shelves: readonly Shelf[]): Manifest {
  return {
    ...source,
    version: project.version,
    packs: shelves
      .flatMap(({ packs }) => packs)
      .map(({ name, label, type }) => ({
        name,
        label,
        path: `packs/${name}`,
        type,
        system: source.id,
        ...(type === "Adventure" && { ownership: GM_ONLY }),
      })),
    packFolders: shelves.map(({ name, color, packs }) => ({
      name,
      color,
      sorting: "m",
      packs: packs.map((pack) => pack.name),
    })),
  };
}
