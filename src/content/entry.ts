import type { ItemEntry } from "./pack.ts";

export function slugOf(name: string): string {
  return name.toLowerCase().replace(/\W+/g, "-");
}

/** A copy of an entry with some of its data changed, as it stands on one actor. */
export function withData(entry: ItemEntry, system: object): ItemEntry {
  return { ...entry, system: { ...entry.system, ...system } };
}

export function find<Entry extends ItemEntry>(entries: readonly Entry[], slug: string): Entry {
  const entry = entries.find((each) => each.slug === slug);
  if (!entry) throw new Error(`No entry has the slug "${slug}".`);
  return entry;
}

/** What a telepath finds, from the shallowest layer to the deepest. */
export type Mind = readonly [mood: string, thoughts: string, memories: string];

export function mindOf([mood, thoughts, memories]: Mind): object {
  return { mood, thoughts, memories };
}
