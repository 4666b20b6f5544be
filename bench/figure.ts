export interface Figure {
  readonly name: string;
  readonly measured: string;
  /** Left out for a figure that only explains another. */
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

/** `shown` turns a value into text, for the measurement and its limit alike. */
export function atMost(name: string, value: number, limit: number, shown: (value: number) => string): Figure {
  return { name, measured: shown(value), target: { text: shown(limit).replace(/\.0+\b/, ""), isMet: value <= limit } };
}

export function inMs(milliseconds: number): string {
  return `${milliseconds.toFixed(1)} ms`;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN;
}
