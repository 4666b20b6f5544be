import { type Changes, combine } from "./changes.ts";
import { type Moment, UNTIL_ENDED } from "./clock.ts";
import { type Effect, effectFrom } from "./effects.ts";
import { GM_ONLY } from "./secrets.ts";

/** How things stand when an adventure opens. Its compendium entry holds this in a flag. */
export interface Opening {
  /** The hour of the day. */
  readonly hour: number;
  readonly underway: readonly Underway[];
}

/** A power that one of the cast used before the evening began. Actors are UUIDs in the flag, and slugs in the sources. */
export interface Underway {
  readonly name: string;
  readonly img: string;
  readonly keeper: string;
  readonly victim?: string;
  /** The running effect on its keeper, and the one on its victim. */
  readonly keeps: Pick<Effect, "kind"> & Partial<Effect>;
  readonly bears?: Pick<Effect, "kind"> & Partial<Effect>;
}

/** What starts on each actor. Only the GM knows of it, and a victim does not know whose it is. */
export function startsOf(underway: Underway, start: Moment): { actor: string; changes: Changes }[] {
  const { name, img, keeper, victim, keeps, bears } = underway;
  // Without a subject, it would be replaced by its keeper's next use of the same power on anybody.
  const subject = [name, keeper, victim].join(":");
  const shared = { name, img, keeper, subject, note: keeps.note ?? "", start, lasts: UNTIL_ENDED, ...GM_ONLY };
  const on = (actor: string, own: Underway["keeps"]): { actor: string; changes: Changes } => ({
    actor,
    changes: combine({ start: [effectFrom({ ...shared, ...own })] }),
  });
  if (!victim || !bears) return [on(keeper, keeps)];
  return [on(keeper, { ...keeps, targets: [victim] }), on(victim, { ...bears, anonymous: true, tethered: true })];
}
