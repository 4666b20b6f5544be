import { slugOf } from "./entry.ts";
import { page } from "./html.ts";
import type { JournalEntry } from "./pack.ts";

/** An entry of its own, so that the GM can show it to the players and keep the rest back. */
export function handout(name: string, ...parts: string[]): JournalEntry {
  const slug = slugOf(name);
  return { slug, name, pages: [page(slug, name, ...parts)] };
}
