import { t } from "../platform/i18n.ts";
import { firedMeter } from "../rules/ammunition.ts";
import type { Meter } from "../rules/ledger/state.ts";
import { LIMITS } from "../rules/limits.ts";

/** Any Item whose data has a `clip` above 0 counts its shots. Each game adds these meters to its own. */

export function clipLabels(actor: Actor.Implementation): Record<string, string> {
  return Object.fromEntries(counted(actor).map(({ id, name }) => [firedMeter(id ?? ""), name]));
}

/** A change to the shots that a weapon has fired. */
export function shotsText(name: string, fired: number): string {
  const shots = t(Math.abs(fired) === 1 ? "Ammunition.shot" : "Ammunition.shots", { count: Math.abs(fired) });
  return t(fired > 0 ? "Ammunition.fired" : "Ammunition.loaded", { name, shots });
}

export function clipBounds(actor: Actor.Implementation): Record<string, Meter> {
  return Object.fromEntries(counted(actor).map(({ id }) => [firedMeter(id ?? ""), { min: 0, max: LIMITS.magnitude }]));
}

/** Since the last reload. */
export function shotsFired({ actor, id }: Item.Implementation): number {
  return Number(foundry.utils.getProperty(actor?.system ?? {}, firedMeter(id ?? ""))) || 0;
}

/** Null for a weapon whose shots are not counted. */
export function shotsLeft(weapon: Item.Implementation): number | null {
  const clip = clipOf(weapon);
  return clip > 0 ? Math.max(0, clip - shotsFired(weapon)) : null;
}

function counted(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.filter((item) => clipOf(item) > 0);
}

export function clipOf({ system }: Item.Implementation): number {
  return "clip" in system ? Number(system.clip) : 0;
}
