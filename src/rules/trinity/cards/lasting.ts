import type { WantedStep } from "../../cards/record.ts";
import { type Changes, combine, NO_CHANGES } from "../../changes.ts";
import type { Span } from "../../clock.ts";
import { type Effect, effectFrom } from "../../effects.ts";
import { narrowest, type Secrecy } from "../../secrets.ts";
import { pointsIn, suffices } from "../aim.ts";
import { type Built, rowIn } from "../build.ts";
import { type AnyKind, kindOf } from "../kinds.ts";
import type { Landing } from "../kind.ts";
import { onlyListens } from "../perception.ts";
import { rangeOf } from "../reach.ts";
import { spanOf } from "../tables.ts";
import { type CastingRecord, KEEP, PAY } from "./records.ts";

/** The running effects that a casting starts. */

/** A target on whom the effect has landed, and who may know of that. */
interface Reached {
  readonly actor: string;
  readonly secrecy: Secrecy;
}

/** Where the Modes only listen or speak, the result says how clear the link is, and nobody is under orders. */
export function kindFor({ data }: CastingRecord, { shape }: Built): AnyKind {
  const kind = kindOf(shape.result);
  return kind.perceives && onlyListens(data.modes) ? kindOf("utility") : kind;
}

export function landingOf({ data }: CastingRecord, built: Built, amount: number): Landing {
  const { result, stat } = built.shape;
  return { result, stat, amount, range: rangeOf(built), rulings: data.rulings };
}

/** Null where it is over at once. Base dots give a duration for nothing, which an aim of "instant" does without. */
export function durationOf({ scale, shape, aim, allocation, dots, result }: Built): Span | null {
  const spanAt = (at: number): Span | null => spanOf(rowIn(scale, "duration", at));
  if (shape.result === "duration") return spanAt(result);

  const stated = aim.needs.find((need) => need.table === "duration")?.dots ?? 0;
  const isAsked = pointsIn(allocation, "duration") > 0 || spanAt(stated) !== null;
  const offered = isAsked || stated === 0 ? spanAt(pointsIn(dots, "duration")) : null;
  return kindOf(shape.result).lasting?.span(offered, isAsked) ?? null;
}

/** An effect that is aimed at others runs only once it has reached somebody. A weapon runs regardless. */
export function onCaster(record: CastingRecord, built: Built, reached: readonly Reached[]): WantedStep[] {
  const bearer = kindFor(record, built).lasting?.bearer;
  const actor = record.caster;
  if (bearer === "wielder" || built.shape.reach === "self") {
    return [{ name: PAY, actor, changes: running(record, built, built.result) }];
  }

  // The psion gets a copy with no modifiers, which times the effect and can end it for all of its targets.
  const targets = reached.map((each) => each.actor);
  const subject = [subjectOf(record, built), "on", ...targets.toSorted()].join(" ");
  const kept = { kind: "casting", modifiers: [], targets, subject };
  const changes = running(record, built, built.result, kept);
  if (record.targets.length === 0) return [{ name: PAY, actor, changes }];
  if (reached.length === 0) return [];
  return [{ name: KEEP, actor, changes, secrecy: narrowest(actor, ...reached.map(({ secrecy }) => secrecy)) }];
}

export function running(record: CastingRecord, built: Built, amount: number, given: Partial<Effect> = {}): Changes {
  const { lasting } = kindFor(record, built);
  const lasts = durationOf(built);
  if (!lasting || !lasts || !suffices(built.aim, amount)) return NO_CHANGES;
  const effect = effectFrom({
    kind: lasting.kind,
    keeper: record.caster,
    subject: subjectOf(record, built),
    note: record.intent,
    modifiers: lasting.modifiers(landingOf(record, built, amount)),
    start: record.at,
    lasts,
    ...given,
  });
  return combine({ start: [effect] });
}

/** The same psion, Modes and result make the same effect, which replaces the earlier one on its bearer. */
function subjectOf({ caster, data }: CastingRecord, { shape }: Built): string {
  const modes = [...new Set(data.modes.map(({ key }) => key))].sort().join("+");
  const chosen = kindOf(shape.result).parameters.map((parameter) => shape[parameter]);
  return [caster, modes, shape.result, ...chosen].join(" ");
}
