const METRES: readonly (readonly [RegExp, number])[] = [
  [/^(km|kilomet)/, 1000],
  [/^(ft|feet|foot|')/, 0.3048],
  [/^(yd|yard)/, 0.9144],
  [/^(mi|miles?)$/, 1609.344],
];

/** A distance in a scene's units, which are free text. Any unit that is not known is taken for metres. */
export function inMetres(distance: number, units: string): number {
  const unit = units.toLowerCase().replace(/[\d.\s]/g, "");
  return distance * (METRES.find(([names]) => names.test(unit))?.[1] ?? 1);
}
