import type { Aptitude } from "../../rules/trinity/modes.ts";
import { ATTRIBUTES } from "../../rules/trinity/traits.ts";
import { type Mind, mindOf, slugOf } from "../entry.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, portrait } from "../icons.ts";
import type { ActorEntry, ItemEntry } from "../pack.ts";
import { APTITUDE_ART } from "./icons.ts";

interface Sample {
  readonly name: string;
  readonly glyph: string;
  readonly about: string;
  readonly mind: Mind;
  readonly aptitude?: Aptitude;
  readonly psi?: number;
  readonly willpower: number;
  readonly items: readonly ItemEntry[];
}

interface Character extends Sample {
  readonly concept: string;
  readonly life: {
    readonly origin: string;
    readonly nature: string;
    readonly allegiance: string;
    readonly money: number;
  };
  readonly aptitude: Aptitude;
  /** The nine Attributes in the sheet's order. */
  readonly dots: readonly number[];
}

interface Opponent extends Sample {
  readonly dice: number;
  readonly armour: number;
  readonly health?: { readonly bashing: number; readonly lethal: number };
}

function actor(kind: "Character" | "Opponent", sample: Sample, colour: string, own: object): ActorEntry {
  const { name, glyph, about, mind, aptitude, psi = 0, willpower, items } = sample;
  const slug = slugOf(name);
  return {
    slug,
    name,
    folder: `${kind}s`,
    type: `trinity${kind}`,
    ...portrait(`trinity/actors/${slug}`, glyph, colour),
    items,
    system: {
      psi,
      aptitude: aptitude ?? "none",
      pool: { value: 2 * psi },
      willpower: { value: willpower, max: willpower },
      biography: paragraphs(about),
      mind: mindOf(mind),
      ...own,
    },
  };
}

export function character(sample: Character): ActorEntry {
  const { concept, life, aptitude, dots } = sample;
  const attributes = Object.fromEntries(ATTRIBUTES.map((name, at) => [name, dots[at]]));
  return actor("Character", sample, APTITUDE_ART[aptitude].colour, {
    concept,
    ...life,
    attributes,
    xp: { earned: 10, spent: 0 },
  });
}

/** All are one colour, so that a token never shows who is a psion or who is the villain. */
export function opponent(sample: Opponent): ActorEntry {
  const { dice, armour, health = { bashing: 0, lethal: 0 } } = sample;
  return actor("Opponent", sample, COLOURS.neutral, { dice, armour, health });
}
