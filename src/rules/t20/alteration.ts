import { KINDS } from "./kinds.ts";
import type { Usage } from "./usage.ts";
import { USAGE_KEYS, USAGES } from "./usages.ts";

/** How a usage differs from what the GM would expect of it. */
export interface Alteration {
  /** The player who last changed its rules, or blank. */
  readonly editedBy: string;
  /** The parts that differ from the author's, for one of his. */
  readonly parts: readonly ("price" | "duration" | "contact" | "effects")[];
}

export function alteration(usage: Usage & { readonly key: string; readonly editedBy: string }): Alteration | null {
  const [{ editedBy }, key] = [usage, USAGE_KEYS.find((each) => each === usage.key)];
  const [written, original] = [gist(usage), gist(key ? USAGES[key] : usage)];
  const parts = (["price", "duration", "contact", "effects"] as const).filter(
    (part) => JSON.stringify(written[part]) !== JSON.stringify(original[part]),
  );
  return editedBy || parts.length > 0 ? { editedBy, parts } : null;
}

function gist(usage: Usage): Record<Alteration["parts"][number], unknown> {
  const { price, variants, discipline, nearest, farthest, contact, effects } = usage;
  const ways = variants.length > 0 ? variants : [usage];
  return {
    price: [
      discipline,
      nearest,
      farthest,
      price.map(({ kind, dc, cost }) => [kind, dc, cost]),
      variants.map(({ dc, cost }) => [dc, cost]),
    ],
    duration: ways.map(({ duration: { unit, count, upkeep, concentration } }) => [unit, count, upkeep, concentration]),
    contact,
    // Rows with nothing to set have been added since data format 1, so an older copy may lack them.
    effects: effects
      .filter(({ kind }) => KINDS[kind].parameters ?? KINDS[kind].asks ?? KINDS[kind].keeps)
      .map(({ kind, dice, amount, other }) => [kind, dice, amount, other]),
  };
}
