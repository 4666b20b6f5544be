/** Shots are counted on the actor, as a meter for each weapon, so that undoing an attack gives its shot back. */
export function firedMeter(weapon: string): string {
  return `fired.${weapon}`;
}

/** The spare clips for a weapon are a meter too, so that undoing a reload gives its clip back. */
export function spareMeter(weapon: string): string {
  return `spareClips.${weapon}`;
}
