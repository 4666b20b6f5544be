import language from "../../../lang/en/trinity-terms.json" with { type: "json" };

/** The interface's own words, so that a compendium never names a thing differently. */
export const NAMES = language.PSIONICS.Trinity;

export function icon(name: string): string {
  return `systems/psionics/icons/${name}.svg`;
}

export function paragraphs(...texts: string[]): string {
  return texts.map((text) => `<p>${text}</p>`).join("");
}
