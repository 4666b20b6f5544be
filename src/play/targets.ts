import { findPsion, isPsion, type PsionActor, shownName } from "../documents/actor.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import type { Target } from "../rules/cards/record.ts";
import { inMetres } from "../rules/distance.ts";
import { list } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";

type Token = TokenDocument.Implementation;

/** Whom this user has targeted in Foundry. */
export function currentTargets(): Target[] {
  return targetsOf(targetedTokens());
}

export function requireTargets(): Target[] {
  const targets = currentTargets();
  if (targets.length === 0) throw new Refusal(t("Refusal.noTargets"));
  return targets;
}

/** The actors of the tokens that this user has selected. */
export function selectedActors(): PsionActor[] {
  const actors: unknown[] = (canvas.tokens?.controlled ?? []).map(({ document }) => document.actor);
  return [...new Set(actors)].filter(isPsion);
}

/** Two tokens of one linked actor count once. */
export function targetsOf(tokens: readonly Token[]): Target[] {
  const targets = new Map<string, Target>();
  for (const { actor, name, hidden } of tokens) {
    if (isPsion(actor)) targets.set(actor.uuid, { ...asTarget(actor), name, concealed: hidden });
  }
  return [...list("targets", [...targets.values()], LIMITS.targets)];
}

export function asTarget(actor: Actor.Implementation): Target {
  const token = tokenOf(actor);
  const name = shownName(actor, token);
  return { actor: actor.uuid, name, concealed: token?.hidden ?? false, distance: null, facts: {} };
}

export function measured(target: Target, caster: string): Target {
  const [from, to] = [findToken(caster), findToken(target.actor)];
  const targeted = targetedTokens().find(({ actor }) => actor?.uuid === target.actor);
  return { ...target, distance: metresBetween(from, targeted ?? to) };
}

/** From an actor to this user's farthest target, or null where none can be measured. */
export function metresToTargets(caster: string): number | null {
  const metres = currentTargets().flatMap((target) => measured(target, caster).distance ?? []);
  return metres.length > 0 ? Math.max(...metres) : null;
}

/** A target that was hidden stays unnamed for players until its token is shown. */
export function targetName({ actor, name, concealed }: Target): string {
  if (!concealed || game.user.isGM) return name;
  const psion = findPsion(actor);
  return psion && (psion.isOwner || tokenOf(psion)?.hidden === false) ? name : t("Card.someone");
}

export function tokenOf(actor: Actor.Implementation): Token | undefined {
  return actor.token ?? actor.getActiveTokens(true, true)[0];
}

/** The token of the actor with this UUID. */
export function findToken(uuid: string): Token | undefined {
  const actor = findPsion(uuid);
  return actor ? tokenOf(actor) : undefined;
}

/**
 * An opponent's sidebar sheet is the pattern for its unlinked tokens, and all of them would inherit what it paid. So
 * one token on the viewed scene acts for it: a selected one, else a hidden one, so that nothing is given away.
 */
export function actingFor<Acting extends Actor.Implementation>(actor: Acting): Acting | PsionActor {
  if (!isPsion(actor) || actor.system.isCharacter || tokenOf(actor)) return actor;
  const tokens = actor.getActiveTokens(false, true);
  const token = tokens.find(({ object }) => object?.controlled) ?? tokens.find(({ hidden }) => hidden) ?? tokens[0];
  return isPsion(token?.actor) && token.actor.isOwner ? token.actor : actor;
}

/** Whoever acts for an actor, with their own copy of an Item, so that their ammunition and doses are the ones spent. */
export function actingWith<Used extends Item.Implementation | null>(
  actor: Actor.Implementation,
  item: Used,
): [Actor.Implementation, Used | Item.Implementation] {
  const acting = actingFor(actor);
  return [acting, acting.items.get(item?.id ?? "") ?? item];
}

/** Null unless both are on the viewed scene. */
export function metresBetween(from: Token | undefined, to: Token | undefined): number | null {
  const distance = distanceBetween(from, to);
  return distance === null ? null : inMetres(distance, canvas.scene?.grid.units ?? "");
}

/** From the actor's token to its farthest target, in the scene's units. Null without both on the viewed scene. */
export function distanceToTargets(actor: Actor.Implementation): { distance: number; units: string } | null {
  const distances = targetedTokens().flatMap((to) => distanceBetween(tokenOf(actor), to) ?? []);
  return distances.length > 0 ? { distance: Math.max(...distances), units: canvas.scene?.grid.units ?? "" } : null;
}

function distanceBetween(from: Token | undefined, to: Token | undefined): number | null {
  const { grid, scene } = canvas;
  if (!grid || !scene || from?.parent !== scene || to?.parent !== scene) return null;
  return grid.measurePath([from.getCenterPoint(), to.getCenterPoint()], {}).distance;
}

function targetedTokens(): Token[] {
  return [...game.user.targets].map(({ document }) => document);
}
