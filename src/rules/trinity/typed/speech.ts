import { HOUR } from "../../clock.ts";
import type { Unit } from "../../quantities/units.ts";
import type { Vocabulary } from "../../quantities/vocabulary.ts";
import { TURN_SECONDS } from "../traits.ts";

/** The units that only Trinity has. Each is named as its row of a table is. */
export const TRINITY_UNITS = [
  { name: "turn", measure: "time", size: TURN_SECONDS },
  { name: "scene", measure: "time", size: HOUR },
] as const satisfies readonly Unit[];

/** What a phrase in an aim can stand for. */
export interface Sense {
  readonly kind:
    | "name" // A table, a result or a stat: "area", "lethal", "soak".
    | "row" // A row that has a name: "refined", "major".
    | "cue" // Points a quantity at a table: "ago", "across".
    | "moment" // "yesterday", "last week"
    | "scene" // "the rest of the fight"
    | "vague" // Meant for a table, but no amount: "forever", "long range". One that leads takes in what follows: "until".
    | "most" // "as far as I can"
    | (typeof MARKS)[number];
  readonly table?: string;
  readonly stat?: string;
  /** The dots of a row, or the result that a grade stands for. */
  readonly dots?: number;
  /** Where it has to stand: "for" leads its quantity, "ago" trails it, and the L of "3L" is joined to its number. */
  readonly place?: "leading" | "trailing" | "joined";
}

/** Stands for a table in "max damage", where the casting has to say which kind. */
export const ANY_DAMAGE = "anyDamage";

export const MARKS = [
  /** Carries no meaning of its own: "the", "into". */
  "filler",
  /** Starts a new part of the aim. */
  "and",
  /** "the rest", "everything". */
  "rest",
  "self",
  /** "those", which makes a number a count of heads. */
  "heads",
  "dots",
  "levels",
  "damage",
  "heal",
  /** "not", "at most", "each": the quantity beside it does not mean what it would alone. */
  "hedge",
  /** "tell", "make him": what follows is the order or the message, whatever amounts it holds. */
  "relays",
] as const;

/** The words of an aim. A phrase is its tokens' texts, joined by spaces. */
export interface Speech {
  readonly words: Vocabulary;
  readonly phrases: ReadonlyMap<string, Sense>;
}
