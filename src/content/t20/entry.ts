import type { ItemEntry } from "../pack.ts";

export function icon(name: string): string {
  return `systems/psionics/icons/${name}.svg`;
}

export function paragraphs(...texts: string[]): string {
  return texts.map((text) => `<p>${text}</p>`).join("");
}

/** A copy of an entry with some of its data changed, as it stands on one actor. */
export function withData(entry: ItemEntry, system: object): ItemEntry {
  return { ...entry, system: { ...entry.system, ...system } };
}

export function find(entries: readonly ItemEntry[], slug: string): ItemEntry {
  const entry = entries.find((each) => each.slug === slug);
  if (!entry) throw new Error(`No entry has the slug "${slug}".`);
  return entry;
}
