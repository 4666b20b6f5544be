import { RulesError } from "../errors.ts";
import { list, whole } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { sum } from "../sum.ts";
import { record } from "./input.ts";

/** What each member pays for an hour of the link. */
export const LINK_COST = 5;

/** What every member needs, beside the Discipline that is to be used. */
export const LINK_DISCIPLINES = ["commune", "unconscious"] as const;

export interface Member {
  /** Points in the pool before the link is paid. */
  readonly psi: number;
  readonly rank: number;
}

export interface Link {
  readonly members: readonly Member[];
  /** The index of the active member. */
  readonly active: number;
}

export interface Gestalt {
  readonly dc: number;
  readonly pool: number;
  readonly rank: number;
  readonly psi: number;
}

export function gestalt(link: Link): Gestalt {
  const { members, active } = record("link", link);
  const checked = Array.from(list("members", members, LIMITS.targets), (member, index) => ({
    psi: whole(`members.${index}.psi`, record(`members.${index}`, member).psi),
    rank: whole(`members.${index}.rank`, member.rank, { min: 1 }),
  }));
  const leader = checked.length > 0 && checked[whole("active", active, { max: checked.length - 1 })];
  if (!leader) throw new RulesError("members", "blank");
  return {
    dc: linkDc(checked.length),
    pool: sum(checked.map(({ psi }) => share(psi))),
    rank: sum(checked.map((member) => (member === leader ? member.rank : lentRanks(member.rank)))),
    psi: leader.psi,
  };
}

export function linkDc(members: number): number {
  return 15 + members;
}

/** What a member adds to the pool: all but the first hour's price and 1 point to stay conscious. */
export function share(psi: number): number {
  return Math.max(psi - LINK_COST - 1, 0);
}

export function lentRanks(rank: number): number {
  return Math.floor(rank / 2);
}

/** What is left of the pool, split in proportion to the shares. Odd points go to the largest remainders. */
export function returns(left: number, shares: readonly number[]): number[] {
  const total = sum(shares);
  if (total === 0) return shares.map(() => 0);
  const split = shares.map((given) => ({ points: Math.floor((left * given) / total), over: (left * given) % total }));
  const odd = left - sum(split.map(({ points }) => points));
  for (const member of split.toSorted((one, other) => other.over - one.over).slice(0, odd)) member.points++;
  return split.map(({ points }) => points);
}
