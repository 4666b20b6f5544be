import { type Changes, combine, gain, lose, POOL } from "../changes.ts";
import { UNTIL_ENDED } from "../clock.ts";
import { type Effect, modifierTo } from "../effects.ts";
import { followerId, type State } from "../ledger/state.ts";
import { GM_ONLY } from "../secrets.ts";
import { sum } from "../sum.ts";
import { LINK_COST, returns } from "./gestalt.ts";
import { SHARE } from "./running.ts";

/**
 * How a gestalt's shares return. It is all kept on actors, so it outlives the card. Each client writes only to its own:
 *
 * - The leader has a "gestalt", which names the other members and holds each one's share and lent ranks.
 * - A member has "joining" until that exists, then "linked", and a "claim" once they have left. Each names the leader.
 * - When a member leaves or the gestalt ends, the leader sets their part aside in a "payout". The member's effect then
 *   ends and gains the part in one write, so it is collected once. The payout goes when nobody has a claim on it.
 */

const MEMBERSHIP = ["joining", "linked", "claim"];

/** The effect by which an actor is in a gestalt, or is waiting for one. */
export function isInLink({ kind }: Effect): boolean {
  return kind === "gestalt" || kind === "joining" || kind === "linked";
}

/** An actor, with a way to look at others. A peer is null when it is gone, and unsettled while it has steps to take. */
export interface Linker {
  readonly uuid: string;
  readonly state: State;
  readonly isAwake: boolean;
  peer(uuid: string): (State & { readonly isSettled: boolean }) | null;
}

export function linkLapses(effect: Effect, linker: Linker): boolean {
  const { kind, card, targets } = effect;
  if (kind === "gestalt") return !linker.isAwake || leavers(effect, linker).length > 0;
  if (kind === "payout") return targets.every((member) => lacks(linker, member, card, MEMBERSHIP));
  if (!MEMBERSHIP.includes(kind) || targets.length === 0) return false;

  const { payout, gestalt, isMember, leader } = standing(effect, linker);
  if (!leader || payout) return true;
  if (kind === "joining") return !!gestalt || !linker.isAwake;
  return (leader.isSettled && !isMember) || (kind === "linked" && !linker.isAwake);
}

export function linkAftermath(effect: Effect, linker: Linker): Changes {
  if (effect.kind === "gestalt") return part(effect, linker);
  if (!MEMBERSHIP.includes(effect.kind) || effect.targets.length === 0) return combine();

  const { payout, isMember, leader } = standing(effect, linker);
  const share = modifierTo(SHARE, [effect]);
  // A payout with no amount says that the link was never made.
  if (payout) return combine(gain(POOL, payout.modifiers[0]?.amount ?? share));
  if (!isMember || effect.kind === "claim")
    return combine(gain(POOL, !leader || effect.kind === "joining" ? share : 0));
  const kind = effect.kind === "joining" && linker.isAwake ? "linked" : "claim";
  return combine({ start: [{ ...effect, id: followerId(effect), kind, name: "" }] });
}

function standing(
  { card, targets: [uuid = ""] }: Effect,
  linker: Linker,
): { leader: ReturnType<Linker["peer"]>; gestalt: Effect | undefined; payout: Effect | undefined; isMember: boolean } {
  const leader = linker.peer(uuid);
  const effects = leader?.effects.filter((effect) => effect.card === card) ?? [];
  const gestalt = effects.find(({ kind }) => kind === "gestalt");
  const payout = effects.find(({ kind, targets }) => kind === "payout" && targets.includes(linker.uuid));
  return { leader, gestalt, payout, isMember: gestalt?.targets.includes(linker.uuid) ?? false };
}

function lacks(linker: Linker, member: string, card: string, kinds: readonly string[]): boolean {
  const peer = linker.peer(member);
  return (
    !peer || (peer.isSettled && !peer.effects.some((effect) => effect.card === card && kinds.includes(effect.kind)))
  );
}

function leavers({ targets, card }: Effect, linker: Linker): string[] {
  return targets.filter((member) => lacks(linker, member, card, ["joining", "linked"]));
}

/** Sets aside the parts of those who leave. With nobody leaving, or nobody staying, it is the gestalt itself that ends. */
function part(gestalt: Effect, linker: Linker): Changes {
  const shares = gestalt.modifiers.filter(({ stat }) => stat === SHARE);
  const ranks = gestalt.modifiers.filter(({ stat }) => stat !== SHARE);
  const amounts = shares.map(({ amount }) => amount);
  // Points beyond the shares came from the leader's own boost, and stay with the leader.
  const [, ...parts] = returns(Math.min(linker.state.meters[POOL] ?? 0, sum(amounts)), amounts);

  const gone = leavers(gestalt, linker);
  const isOver = !linker.isAwake || gone.length === 0 || gone.length === gestalt.targets.length;
  const stays = gestalt.targets.map((member) => !isOver && !gone.includes(member));
  const payouts = gestalt.targets.flatMap((member, index): Effect[] => {
    const modifiers = [{ stat: SHARE, amount: parts[index] ?? 0 }];
    const payout = { id: followerId(gestalt) + index, kind: "payout", name: "", targets: [member], modifiers };
    return stays[index] ? [] : [{ ...gestalt, ...payout, ...GM_ONLY, lasts: UNTIL_ENDED, upkeep: null }];
  });
  const given = sum(parts.filter((_, index) => !stays[index]));
  // The leader kept 1 PSI back when linking, to stay conscious.
  if (isOver) return combine({ start: payouts }, gain(POOL, 1 - given));

  const targets = gestalt.targets.filter((_, index) => stays[index]);
  const modifiers = [
    ...shares.filter((_, index) => index === 0 || stays[index - 1]),
    ...ranks.filter((_, index) => stays[index]),
  ];
  const upkeep = gestalt.upkeep && { ...gestalt.upkeep, cost: LINK_COST * (targets.length + 1) };
  return combine(
    { start: [{ ...gestalt, id: followerId(gestalt), targets, modifiers, upkeep }, ...payouts] },
    lose(POOL, given),
  );
}
