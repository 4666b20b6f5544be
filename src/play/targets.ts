import type { Target } from "../data/messages.ts";
import { isPsion } from "../documents/actor.ts";
import { t } from "../platform/i18n.ts";
import { list } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";

/** Whom this user has targeted in Foundry. Two tokens of one linked actor count once. */
export function currentTargets(): Target[] {
  const targets = new Map<string, Target>();
  for (const { actor, name, hidden } of targetedTokens()) {
    if (isPsion(actor)) targets.set(actor.uuid, { actor: actor.uuid, name, concealed: hidden });
  }
  return [...list("targets", [...targets.values()], LIMITS.targets)];
}

export function asTarget(actor: Actor.Implementation): Target {
  const token = tokenOf(actor);
  return { actor: actor.uuid, name: token?.name ?? actor.name, concealed: token?.hidden ?? false };
}

export function targetName({ name, concealed }: Target): string {
  return concealed && !game.user.isGM ? t("Card.someone") : name;
}

export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  return actor.token ?? actor.getActiveTokens(true, true)[0];
}

/** From the actor's token to its farthest target, in the scene's units. Null without both on the viewed scene. */
export function distanceToTargets(actor: Actor.Implementation): { distance: number; units: string } | null {
  const [from, targets, { grid, scene }] = [tokenOf(actor), targetedTokens(), canvas];
  if (!from || !grid || !scene || targets.length === 0) return null;
  const distances = targets.map((to) => grid.measurePath([from.getCenterPoint(), to.getCenterPoint()], {}).distance);
  return { distance: Math.max(...distances), units: scene.grid.units };
}

function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map(({ document }) => document);
}
