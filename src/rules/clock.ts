export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

export const SPAN_UNITS = ["rounds", "seconds", "scene", "untilEnded"] as const;

/** How long something lasts. `count` matters for rounds and seconds only. */
export interface Span {
  readonly unit: (typeof SPAN_UNITS)[number];
  readonly count: number;
}

export const SCENE: Span = { unit: "scene", count: 0 };
export const UNTIL_ENDED: Span = { unit: "untilEnded", count: 0 };

export function rounds(count: number): Span {
  return { unit: "rounds", count };
}

export function seconds(count: number): Span {
  return { unit: "seconds", count };
}

/** A point in play: the world time and, during a fight, whose turn it was. `combat` is blank outside one. */
export interface Moment {
  readonly time: number;
  readonly combat: string;
  readonly round: number;
  readonly combatant: string;
}

export interface Fight {
  readonly id: string;
  readonly round: number;
  readonly turn: number;
  /** Combatant ids in turn order. */
  readonly order: readonly string[];
}

export interface Clock {
  readonly time: number;
  readonly roundSeconds: number;
  /** Every combat that has started. */
  readonly fights: readonly Fight[];
  /** Where several have, the id of the one that the actor in question is in. */
  readonly ownFight?: string;
}

/** Rounds or seconds until `span` has passed since `start`: 0 or less once it has, Infinity when time never ends it. */
export function remaining(start: Moment, span: Span, clock: Clock): number {
  const elapsed = clock.time - start.time;
  if (span.unit === "seconds") return span.count - elapsed;
  if (span.unit !== "rounds") return Infinity;

  const byTime = span.count - Math.floor((elapsed - otherFightsTime(start, clock)) / clock.roundSeconds);
  const fight = clock.fights.find(({ id }) => id === start.combat);
  if (!fight) return byTime;

  // World time only steps at the top of a round, but a round is counted from the turn on which it began.
  const turnIsAhead = fight.turn < fight.order.indexOf(start.combatant);
  const byTurn = span.count - (fight.round - start.round) + (turnIsAhead ? 1 : 0);
  return Math.min(byTurn, byTime + 1);
}

/** The seconds since `start` that other fights have added to world time. More than they can have added is a jump. */
export function otherFightsTime(start: Moment, { time, roundSeconds, fights }: Clock): number {
  const own = fights.find(({ id }) => id === start.combat);
  if (!own) return 0;
  const extra = time - start.time - (own.round - start.round) * roundSeconds;
  const most = fights.reduce((sum, fight) => (fight === own ? sum : sum + fight.round * roundSeconds), 0);
  return extra > 0 && extra <= most ? extra : 0;
}

/** "14:00" or "6 pm", in seconds since midnight. Null for any other text. */
export function readTimeOfDay(text: string): number | null {
  const [, hours, minutes, half] =
    /^(?:(?:until|till|to) )?([01]?\d|2[0-3])(?::([0-5]\d))? ?(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (!minutes && !half) return null;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  return hour * HOUR + Number(minutes ?? 0) * MINUTE;
}

/** From a world time until the clock next shows a time of day. */
export function secondsUntil(timeOfDay: number, time: number): number {
  return (((timeOfDay - time) % DAY) + DAY) % DAY;
}
