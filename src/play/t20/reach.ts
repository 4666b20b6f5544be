import type { Target } from "../../data/messages.ts";
import type { CastingModel } from "../../data/t20/messages.ts";
import { contests, shieldStops } from "../../rules/t20/shields.ts";
import type { Card } from "../card.ts";
import { asTarget } from "../targets.ts";
import { type Barrier, barriers, firstStanding } from "./shields.ts";

/** Whom a successful casting gets to, past mirrors and shields. */

export interface Mirrored {
  readonly barriers: readonly Barrier[];
  /** "waiting" until the mirror's keeper has rolled. */
  readonly state: "free" | "waiting" | "rebounds";
}

export function mirrored(card: Card<CastingModel>): Mirrored {
  if (!card.data.mirrored) return { barriers: [], state: "free" };
  if (!contests(card.data.usage.contact)) return { barriers: [], state: "rebounds" };
  const all = barriers(card, card.casterUuid, true);
  const standing = firstStanding(all);
  return { barriers: all, state: !standing ? "free" : standing.answer ? "rebounds" : "waiting" };
}

export interface Aim {
  readonly target: Target;
  readonly barriers: readonly Barrier[];
  readonly isShielded: boolean;
  /** "waiting" until a shield in the way has been rolled against. */
  readonly state: "reached" | "waiting" | "blocked";
}

export function aims(card: Card<CastingModel>): Aim[] {
  const { state } = mirrored(card);
  const open = { barriers: [], isShielded: false };
  if (state === "waiting") return card.targets.map((target) => ({ target, ...open, state }));
  if (state === "free") return card.targets.map((target) => aimAt(card, target));
  return card.caster ? [{ target: asTarget(card.caster), ...open, state: "reached" }] : [];
}

function aimAt(card: Card<CastingModel>, target: Target): Aim {
  const { usage, targets, shielded } = card.data;
  const all = barriers(card, target.actor, false);
  if (contests(usage.contact)) {
    const standing = firstStanding(all);
    const state = !standing || !shieldStops(usage.contact) ? "reached" : standing.answer ? "blocked" : "waiting";
    return { target, barriers: all, isShielded: !!standing, state };
  }
  // Nothing is rolled here, so the card remembers: a shield that has since dropped was still in the way.
  const wasTarget = targets.some(({ actor }) => actor === target.actor);
  const isShielded = wasTarget ? shielded.includes(target.actor) : all.length > 0;
  return { target, barriers: [], isShielded, state: isShielded && shieldStops(usage.contact) ? "blocked" : "reached" };
}
