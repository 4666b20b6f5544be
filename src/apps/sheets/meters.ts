import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { meterName } from "../parts/changes.ts";
import { type Gauge, gauge } from "../parts/views.ts";
import type { DrawnField, Fields } from "./fields.ts";

/** Drawn by `{{> psionics/sheet/meter}}`. It can be typed into in both modes. */
interface MeterView {
  readonly control: DrawnField;
  readonly gauge: Gauge;
}

/** Each word holds up to this percentage of the pool. */
const STRAINS = [
  ["empty", 0],
  ["failing", 25],
  ["strained", 50],
  ["steady", 99.9],
] as const;

/** `meter` is one of the model's `meterLabels`. */
export function meterView(actor: PsionActor, meter: string, fields: Fields): MeterView {
  const { stored } = actor.system;
  return {
    control: fields.of(`system.${meter}`, { label: meterName(actor, meter), hint: "", isLive: true }),
    gauge: gauge(stored.meters[meter] ?? 0, actor.system.bounds(stored)[meter]?.max ?? 0),
  };
}

/** How a pool looks as it empties. Null for somebody who has none. */
export function strainOf({ filled, max }: Gauge): { key: string; label: string } | null {
  const [key] = STRAINS.find(([, most]) => filled <= most) ?? (["full"] as const);
  return max > 0 ? { key, label: t(`Sheet.Strain.${key}`) } : null;
}
