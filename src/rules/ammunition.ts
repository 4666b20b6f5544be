/** Shots are counted on the actor, as a meter for each weapon, so that undoing an attack gives its shot back. */
export function firedMeter(weapon: string): string {
  return `fired.${weapon}`;
}
