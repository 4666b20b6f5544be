import { DAY, HOUR, MINUTE, SCENE, seconds, type Span, UNTIL_ENDED } from "../clock.ts";
import { TURN_SECONDS } from "./traits.ts";

/** What a table's amounts count: metres, kilograms, km/h, seconds, heads, or nothing but its words. */
export const MEASURES = ["words", "distance", "mass", "speed", "time", "count"] as const;
export type Measure = (typeof MEASURES)[number];

/** The rows that have a name. Each stands for an amount too, so that it has its place among the others. */
export const WORDS = {
  instant: 0,
  turn: TURN_SECONDS,
  scene: HOUR,
  slight: 0,
  basic: 0,
  solid: 0,
  refined: 0,
  masterful: 0,
} as const;
export type Word = keyof typeof WORDS;

export interface Row {
  readonly amount: number;
  /** Whether the amount is multiplied by the Psi rating. */
  readonly perPsi: boolean;
  /** One of `WORDS` or a GM's own text, shown in place of the amount. Blank for most rows. */
  readonly word: string;
}

export interface Table {
  readonly key: string;
  /** Blank for the shipped tables, which the language file names. */
  readonly name: string;
  readonly measure: Measure;
  /** From 1 dot on. */
  readonly rows: readonly Row[];
  /** What each dot past the last row multiplies it by. At 1 the table ends there. */
  readonly factor: number;
}

export const MAX_ROWS = 10;
/** The most dots that an aim can ask for. */
export const MAX_AIM = 30;
const TELEPORT_RANGE = 10;

const flat = (amount: number): Row => ({ amount, perPsi: false, word: "" });
const psi = (amount: number): Row => ({ amount, perPsi: true, word: "" });
const named = (word: Word): Row => ({ amount: WORDS[word], perPsi: false, word });

/** `author` lists the dots whose rows follow from the author's examples. The other rows are this project's own. */
const SHIPPED = {
  range: { measure: "distance", rows: [1, 5, 20, 100, 1000].map(psi), factor: 10, author: [1, 2] },
  duration: {
    measure: "time",
    rows: [named("instant"), flat(5 * MINUTE), flat(10 * MINUTE), flat(30 * MINUTE), named("scene"), flat(DAY)],
    factor: 3,
    author: [1, 2, 3, 5],
  },
  targets: { measure: "count", rows: [1, 2, 5, 10, 25].map(flat), factor: 2, author: [1, 2] },
  area: { measure: "distance", rows: [1, 3, 10, 20, 50].map(flat), factor: 2, author: [4] },
  weight: { measure: "mass", rows: [1, 10, 50, 200, 1000].map(psi), factor: 5, author: [1] },
  movement: { measure: "speed", rows: [1, 2, 5, 10, 20].map(psi), factor: 2, author: [4] },
  time: { measure: "time", rows: [MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY].map(flat), factor: 2, author: [] },
  travel: {
    measure: "time",
    rows: [flat(HOUR), flat(10 * MINUTE), flat(MINUTE), named("turn"), named("instant")],
    factor: 1,
    author: [],
  },
  utility: {
    measure: "words",
    rows: (["slight", "basic", "solid", "refined", "masterful"] as const).map(named),
    factor: 1,
    author: [],
  },
} satisfies Record<string, Omit<Table, "key" | "name"> & { author: number[] }>;

export type ShippedKey = keyof typeof SHIPPED;

export const DEFAULT_TABLES: readonly Table[] = Object.entries(SHIPPED).map(([key, { measure, rows, factor }]) => ({
  key,
  name: "",
  measure,
  rows,
  factor,
}));

export function isShipped(key: string): key is ShippedKey {
  return Object.hasOwn(SHIPPED, key);
}

export function isWord(word: string): word is Word {
  return Object.hasOwn(WORDS, word);
}

/** The shipped tables as a GM has changed them, then those that the GM has added. */
export function withHouseTables(house: readonly Table[]): Table[] {
  const shipped = DEFAULT_TABLES.map((table) => house.find(({ key }) => key === table.key) ?? table);
  return [...shipped, ...house.filter(({ key }) => !isShipped(key))];
}

/** The tables that differ from the shipped ones. Only these are stored, in the world and on each card. */
export function houseTables(tables: readonly Table[]): Table[] {
  return tables.filter(({ key, name, rows, factor }) => {
    if (!isShipped(key) || name !== "" || factor !== SHIPPED[key].factor) return true;
    return rows.length !== SHIPPED[key].rows.length || rows.some((row, at) => sourceOf(key, at + 1, row) === "house");
  });
}

/** Whether a row gives less than the one before it, at any Psi. */
export function isStepDown(before: Row, row: Row): boolean {
  return !before.word && !row.word && Number(before.perPsi) >= Number(row.perPsi) && row.amount < before.amount;
}

export function sourceOf(key: string, dots: number, row: Row): "author" | "default" | "house" {
  if (!isShipped(key)) return "house";
  const { rows, author }: { rows: Row[]; author: number[] } = SHIPPED[key];
  const shipped = rows[dots - 1];
  if (row.amount !== shipped?.amount || row.perPsi !== shipped.perPsi || row.word !== shipped.word) return "house";
  return author.includes(dots) ? "author" : "default";
}

/** Who is reading a table. */
export interface Reader {
  readonly psi: number;
  readonly teleports: boolean;
}

/** What some dots mean for one psion. Null at 0 dots, which give nothing. */
export function rowAt({ key, rows, factor }: Table, dots: number, reader: Reader): Row | null {
  const row = rows[Math.min(dots, rows.length) - 1];
  if (!row) return null;
  const growth = factor ** Math.max(0, dots - rows.length);
  const scale = (row.perPsi ? reader.psi : 1) * (key === "range" && reader.teleports ? TELEPORT_RANGE : 1);
  return { amount: row.amount * scale * growth, perPsi: false, word: growth > 1 && row.amount > 0 ? "" : row.word };
}

/** The fewest dots that cover an amount, or null when none do. Travel time is bought down, so there less is better. */
export function dotsFor(table: Table, amount: number, reader: Reader): number | null {
  for (let dots = 1; dots <= MAX_AIM; dots++) {
    const given = rowAt(table, dots, reader)?.amount ?? 0;
    if (table.key === "travel" ? given <= amount : given >= amount) return dots;
  }
  return null;
}

/** How long a row of the Duration table lasts. Null when it is over at once. */
export function spanOf(row: Row | null): Span | null {
  if (!row || row.word === "instant") return null;
  if (row.word === "scene") return SCENE;
  if (row.amount > 0) return seconds(row.amount);
  return row.word ? UNTIL_ENDED : null;
}
