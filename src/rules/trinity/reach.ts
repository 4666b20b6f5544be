import type { Target } from "../cards/record.ts";
import { type Built, rowIn } from "./build.ts";

/** Whom a casting or a weapon reaches. A distance that could not be measured is within reach. */

/** In metres. Anybody can touch the next square, whatever the Range. */
const TOUCH = 2;

/** Why a target is not reached. */
export type Miss = "range" | "area" | "targets";

type Placed = Pick<Target, "distance" | "facts">;

/** In metres. */
export function rangeOf(built: Built): number {
  return Math.max(TOUCH, amountIn(built, "range"));
}

/** How far an Area reaches from its middle, or null for an effect that has none. */
export function areaOf(built: Built): number | null {
  return "area" in built.dots ? amountIn(built, "area") : null;
}

function headsOf(built: Built): number {
  return Math.max(1, amountIn(built, "targets"));
}

/** For each target, why it is not reached, or null. Where there are too many, the first are reached. */
export function missesOf(built: Built, targets: readonly Placed[]): (Miss | null)[] {
  const [range, area] = [rangeOf(built), areaOf(built)];
  if (area !== null) return outsideArea(targets, range, area);
  let heads = headsOf(built);
  return targets.map(({ distance }) => (isBeyond(distance, range) ? "range" : heads-- > 0 ? null : "targets"));
}

/** A weapon's range: up to twice as far adds 1 difficulty. Null beyond that. A range of 0 is not checked. */
export function rangeDifficulty(distance: number | null, range: number, { stretches = true } = {}): number | null {
  if (range === 0 || !isBeyond(distance, range)) return 0;
  return stretches && !isBeyond(distance, 2 * range) ? 1 : null;
}

export function isOutOfTouch(distance: number | null): boolean {
  return isBeyond(distance, TOUCH);
}

/** Places are in metres `east` and `south` of the psion, who is the middle unless another is given. */
export function isInArea(place: Target["facts"], area: number, middle: Target["facts"] = {}): boolean {
  const apart = (way: "east" | "south"): number => (place[way] ?? middle[way] ?? 0) - (middle[way] ?? 0);
  return !isBeyond(Math.hypot(apart("east"), apart("south")), area);
}

/** An Area lies around the first target, or around the psion where that covers more. */
function outsideArea(targets: readonly Placed[], range: number, area: number): (Miss | null)[] {
  const [first] = targets;
  const isTooFar = isBeyond(first?.distance, range);
  const aroundFirst = targets.map(({ facts }) =>
    isTooFar ? "range" : isInArea(facts, area, first?.facts) ? null : "area",
  );
  const aroundPsion = targets.map(({ facts }) => (isInArea(facts, area) ? null : "area"));
  return aroundPsion.filter(Boolean).length < aroundFirst.filter(Boolean).length ? aroundPsion : aroundFirst;
}

/** A table that the effect does not list stands at the base dots. */
export function amountIn({ scale, dots, rolled }: Built, table: string): number {
  return rowIn(scale, table, dots[table] ?? rolled.baseDots)?.amount ?? 0;
}

function isBeyond(distance: number | null | undefined, limit: number): boolean {
  return (distance ?? 0) > limit;
}
