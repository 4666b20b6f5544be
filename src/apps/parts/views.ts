/** The small things that cards, dialogs and sheets all show. Each has a partial of its name in `templates/shared`. */

export type Tone = "plain" | "good" | "bad" | "warning";

/** One number that matters, drawn large. */
export interface Figure {
  readonly label: string;
  readonly value: string | number;
  readonly detail?: string;
  readonly tone?: Tone;
}

/** A row of an itemised sum, with one cell for each column. */
export interface Line {
  readonly label: string;
  readonly cells: readonly (string | number)[];
  readonly isTotal?: boolean;
}

export interface Lines {
  /** Headings over the cells. */
  readonly columns?: readonly string[];
  readonly rows: readonly Line[];
}

export interface Note {
  readonly text: string;
  readonly tone?: Tone;
  /** Marks a note as being for the GM's eyes. It is only a look: what hides a secret is `disclose`. */
  readonly isSecret?: boolean;
}

export interface Die {
  readonly face: number;
  readonly sides: number;
  readonly tone?: Tone;
}

export interface Outcome {
  readonly text: string;
  readonly tone: Tone;
}

/** A pool or a track, as a bar with a notch for each point. */
export interface Gauge {
  readonly value: number;
  readonly max: number;
  readonly filled: number;
  readonly notches: number;
}

const MOST_NOTCHES = 30;

export function gauge(value: number, max: number): Gauge {
  const filled = max > 0 ? Math.round(1000 * Math.min(Math.max(value / max, 0), 1)) / 10 : 0;
  return { value, max, filled, notches: max > 0 && max <= MOST_NOTCHES ? max : 1 };
}

export function diceOf(faces: readonly number[], sides: number, toneOf?: (face: number) => Tone): Die[] {
  return faces.map((face) => ({ face, sides, tone: toneOf?.(face) ?? "plain" }));
}

/** About what one line of a card holds. */
const LINE_LENGTH = 36;

/** A user's own words, for `{{> psionics/shared/words}}`. Long ones are cut to so many lines until they are clicked. */
export function words(text: string, lines: 1 | 2): object {
  return { text, lines, isLong: text.length > lines * LINE_LENGTH || text.includes("\n") };
}
