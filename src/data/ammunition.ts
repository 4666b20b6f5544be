import { t } from "../platform/i18n.ts";
import { firedMeter, spareMeter } from "../rules/ammunition.ts";
import type { Meter } from "../rules/ledger/state.ts";
import { LIMITS } from "../rules/limits.ts";

/** Any Item whose data has a `clip` above 0 counts its shots. Each game adds these meters to its own. */

export function clipLabels(actor: Actor.Implementation): Record<string, string> {
  const labels: Record<string, string> = {};
  for (const weapon of actor.items.contents.filter((item) => clipOf(item) > 0)) {
    labels[firedMeter(weapon.id ?? "")] = weapon.name;
    if (spareClips(weapon) !== null) labels[spareMeter(weapon.id ?? "")] = spareLabel(weapon);
  }
  return labels;
}

export function clipBounds(actor: Actor.Implementation): Record<string, Meter> {
  return Object.fromEntries(Object.keys(clipLabels(actor)).map((meter) => [meter, { min: 0, max: LIMITS.magnitude }]));
}

export function spareLabel({ name }: Item.Implementation): string {
  return t("Ammunition.spareFor", { name });
}

/** A change to the shots that a weapon has fired. */
export function shotsText(name: string, fired: number): string {
  const shots = t(Math.abs(fired) === 1 ? "Ammunition.shot" : "Ammunition.shots", { count: Math.abs(fired) });
  return t(fired > 0 ? "Ammunition.fired" : "Ammunition.loaded", { name, shots });
}

/** A change to a weapon's spare clips. */
export function sparesText(amount: number): string {
  const clips = t(Math.abs(amount) === 1 ? "Ammunition.clip" : "Ammunition.clips", { count: Math.abs(amount) });
  return t(amount > 0 ? "Ammunition.gained" : "Ammunition.used", { clips });
}

/** Null for a weapon whose shots are not counted. */
export function shotsLeft(weapon: Item.Implementation): number | null {
  const clip = clipOf(weapon);
  return clip > 0 ? Math.max(0, clip - (meterOf(weapon, firedMeter) ?? 0)) : null;
}

/** Null where nobody has entered a count. Such a weapon reloads freely. */
export function spareClips(weapon: Item.Implementation): number | null {
  return meterOf(weapon, spareMeter);
}

export function clipOf({ system }: Item.Implementation): number {
  return "clip" in system ? Number(system.clip) : 0;
}

function meterOf({ actor, id }: Item.Implementation, meter: (weapon: string) => string): number | null {
  const value: unknown = foundry.utils.getProperty(actor?.system ?? {}, meter(id ?? ""));
  return typeof value === "number" ? value : null;
}
