import { POOL } from "../changes.ts";
import type { Effect } from "../effects.ts";
import type { Entry, Ledger } from "../ledger/state.ts";
import { sum } from "../sum.ts";
import { JOIN, LINK } from "./cards/gestalt.ts";
import { lentRanks, LINK_COST, returns } from "./gestalt.ts";
import { SHARE } from "./running.ts";

/**
 * A gestalt's effects of data format 1 name neither members nor leader. The actors' ledgers tell both, with or without
 * the chat log: each member has an effect of the same card, and an entry for what they paid to join.
 */

export interface Holder extends Pick<Ledger, "effects" | "ledger"> {
  readonly uuid: string;
  ranksIn(stat: string): number;
}

export function lacksMembers({ kind, targets }: Effect): boolean {
  return (kind === "gestalt" || kind === "linked") && targets.length === 0;
}

/** The effect as `gestalt-link.ts` expects it. `actors` has to include all who have anything from its card. */
export function withMembersAmong(effect: Effect, actors: readonly Holder[]): Effect {
  return effect.kind === "gestalt" ? withOthers(effect, actors) : withLeader(effect, actors);
}

function withOthers(gestalt: Effect, actors: readonly Holder[]): Effect {
  const [own = 0, ...unclaimed] = sharesIn(gestalt);
  const members = actors.flatMap((actor) => {
    const place = isMember(actor, gestalt.card) ? unclaimed.indexOf(shareOf(actor, gestalt.card)) : -1;
    return place < 0 ? [] : unclaimed.splice(place, 1).map((share) => ({ actor, share }));
  });
  if (members.length === 0) return gestalt;

  // Only the sum of the lent ranks was stored.
  const { stat, amount: total } = gestalt.modifiers.at(-1) ?? { stat: "", amount: 0 };
  const weights = members.map(({ actor }) => lentRanks(actor.ranksIn(stat)));
  const lent = returns(total, sum(weights) > 0 ? weights : weights.map(() => 1));
  // The share of a member who has been deleted stays with the leader.
  const shares = [own + sum(unclaimed), ...members.map(({ share }) => share)];
  return {
    ...gestalt,
    targets: members.map(({ actor }) => actor.uuid),
    modifiers: [...shares.map((amount) => ({ stat: SHARE, amount })), ...lent.map((amount) => ({ stat, amount }))],
  };
}

function withLeader(linked: Effect, actors: readonly Holder[]): Effect {
  const { card, keeper } = linked;
  const namesKeeper = (effect: Effect): boolean =>
    effect.card === card &&
    (lacksMembers(effect) && effect.kind === "gestalt" ? withOthers(effect, actors) : effect).targets.includes(keeper);
  const leader = actors.find(({ effects }) => effects.some(namesKeeper));
  if (leader) return { ...linked, targets: [leader.uuid] };

  // The link was never made, or it ended before this member collected. They get their part when the effect is ended.
  const former = actors.find(({ ledger }) => entryIn(ledger, card, LINK));
  const member = actors.find(({ uuid }) => uuid === keeper);
  const amount = partOf(member ? shareOf(member, card) : 0, former?.ledger ?? [], card);
  return { ...linked, kind: "joining", targets: [former?.uuid ?? keeper], modifiers: [{ stat: SHARE, amount }] };
}

/** What is left of a share. The entry that ended the link took the others' parts from the leader's pool, and gave 1 back. */
function partOf(share: number, leaders: readonly Entry[], card: string): number {
  const isIt = (effect: Effect): boolean => effect.card === card && effect.kind === "gestalt";
  const ending = leaders.findLast(({ undone, ended }) => !undone && ended.some(isIt));
  const gestalt = ending?.ended.find(isIt);
  const others = gestalt ? sharesIn(gestalt).slice(1) : [];
  if (!ending || !others.includes(share)) return share;
  return Math.min(returns(Math.max(1 - poolChange(ending), 0), others)[others.indexOf(share)] ?? 0, share);
}

function isMember({ effects }: Holder, card: string): boolean {
  return effects.some((effect) => effect.card === card && (effect.kind === "linked" || effect.kind === "claim"));
}

function sharesIn({ modifiers }: Effect): number[] {
  return modifiers.filter(({ stat }) => stat === SHARE).map(({ amount }) => amount);
}

function shareOf({ ledger }: Holder, card: string): number {
  const joined = entryIn(ledger, card, JOIN);
  return joined ? Math.max(-poolChange(joined) - LINK_COST, 0) : 0;
}

function entryIn(ledger: readonly Entry[], card: string, name: string): Entry | undefined {
  return ledger.find((entry) => entry.card === card && entry.name === name && !entry.undone);
}

function poolChange({ applied }: Entry): number {
  return applied.find(({ meter }) => meter === POOL)?.amount ?? 0;
}
