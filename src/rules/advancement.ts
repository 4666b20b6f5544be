import { RulesError } from "./errors.ts";

/** A character's dated lines of XP awarded and things bought, and how one is undone. */

/** One number that a line changed. A tick box counts as 0 or 1. */
export interface Change {
  /** The id of the Item that holds it. Blank for the actor's own. */
  readonly item: string;
  readonly path: string;
  readonly from: number;
  readonly to: number;
  /** A "total", such as XP spent, is shared by many lines. "new" is the rating of an Item that the line added. */
  readonly kind: "rating" | "total" | "new";
}

export interface Line {
  /** Real time, in milliseconds. */
  readonly date: number;
  readonly label: string;
  /** XP or skill points: above 0 for an award, below 0 for a price. */
  readonly amount: number;
  readonly unit: "xp" | "points";
  readonly isAward: boolean;
  /** The name of the player who typed the change in, and paid nothing. Blank on every other line. */
  readonly setBy: string;
  readonly undone: boolean;
  readonly changes: readonly Change[];
}

/** Lines by their number, counted from 0. */
export type History = Readonly<Record<string, Line>>;

/** Where to find a line: its actor's UUID, and its key in that actor's history. */
export interface LineKey {
  readonly actor: string;
  readonly key: string;
}

export const MAX_TOTAL = 1e12;

/** Two users who add a line at the same moment get the same key, so one write wins whole and the totals stay true. */
export function nextKey(history: History): string {
  return `n${Object.keys(history).length}`;
}

export function oldestFirst(history: History): [key: string, line: Line][] {
  return Object.entries(history).sort(([one], [other]) => Number(one.slice(1)) - Number(other.slice(1)));
}

/** The key of the line in force that set this rating last. */
export function lineThatSet(history: History, { item, path }: Pick<Change, "item" | "path">): string | undefined {
  const sets = ({ undone, changes }: Line): boolean =>
    !undone && changes.some((change) => change.kind !== "total" && change.item === item && change.path === path);
  return oldestFirst(history).findLast(([, line]) => sets(line))?.[0];
}

/** Whether XP has been awarded or spent. Skill points do not count, since a new character spends those too. */
export function hasAdvanced(history: History): boolean {
  return Object.values(history).some(({ unit, undone }) => unit === "xp" && !undone);
}

/** `left` is null where nothing is counted. */
export function checkPrice(price: number, left: number | null, unit: Line["unit"]): void {
  if (left !== null && price > 0 && price > left) {
    throw new RulesError("price", unit === "xp" ? "tooLittleXp" : "tooFewPoints", { price, left: Math.max(left, 0) });
  }
}

/** A dot comes off the top of its rating, and XP that has been spent cannot be taken back. */
export function checkUndo(history: History, key: string, xpLeft: number): void {
  const line = history[key];
  const lastKeys = line?.changes.filter(({ kind }) => kind !== "total").map((change) => lineThatSet(history, change));
  const [newestKey] = oldestFirst(history).findLast(([, each]) => isXpPurchase(each)) ?? [];
  const spent = (line?.amount ?? 0) - Math.max(xpLeft, 0);
  if (spent > 0 && Number(newestKey?.slice(1)) > Number(key.slice(1)))
    throw new RulesError("line", "awardIsSpent", { spent });
  const later = history[lastKeys?.find((last) => last !== key) ?? ""];
  if (later) throw new RulesError("line", "undoLaterFirst", { label: later.label });
}

/** What a number goes back to. Whatever has been typed into it since is kept. */
export function undoneValue({ from, to, kind }: Change, current: number): number {
  if (kind === "rating" && to < from) return Math.max(current, from);
  return kind === "total" || current >= to ? Math.max(current - (to - from), 0) : Math.min(current, from);
}

/** Those that are listed more than once. Capitals and stray spaces make no difference. */
export function repeated<T>(things: readonly T[], namesOf: (thing: T) => readonly string[]): T[] {
  const seen = new Set<string>();
  return things.filter((thing) => {
    const names = namesOf(thing).map((name) => name.trim().toLowerCase());
    const isRepeat = names.some((name) => seen.has(name));
    for (const name of names) seen.add(name);
    return isRepeat;
  });
}

function isXpPurchase({ isAward, setBy, undone, unit }: Line): boolean {
  return !isAward && !setBy && !undone && unit === "xp";
}
