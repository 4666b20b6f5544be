import kinds from "../../../lang/en/trinity-kinds.json" with { type: "json" };
import language from "../../../lang/en/trinity-terms.json" with { type: "json" };

/** The interface's own words, so that a compendium never names a thing differently. */
export const NAMES = language.PSIONICS.Trinity;
export const KIND_NAMES = kinds.PSIONICS.Trinity;
