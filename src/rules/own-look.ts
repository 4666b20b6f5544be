/** A group's own Aptitude or Talent takes its colour and its icon from its name, so they are the same for everybody. */

/** Each lies between two of the games' own. `styles/theme.css` has a rule for each. */
export const OWN_HUES = ["red", "amber", "lime", "jade", "azure", "indigo", "orchid"] as const;
export const OWN_SIGNS = ["sun", "knot", "crystal", "eclipse", "spiral"] as const;

export function ownLook(name: string): { hue: string; icon: string } {
  const hash = Array.from(name).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 0);
  const [hue = OWN_HUES[0], sign] = [OWN_HUES[hash % OWN_HUES.length], OWN_SIGNS[hash % OWN_SIGNS.length]];
  return { hue, icon: `${hue}-${sign}` };
}
