import { type Aptitude, APTITUDES, type ModeKey, MODES } from "../../rules/trinity/modes.ts";
import { COLOURS, icon, type Picture, portrait } from "../icons.ts";

/** The hues are those of styles/theme.css. */
export const APTITUDE_ART: Record<Aptitude, { readonly glyph: string; readonly colour: string }> = {
  biokinesis: { glyph: "dna2", colour: "#118d29" },
  clairsentience: { glyph: "all-seeing-eye", colour: "#09848f" },
  electrokinesis: { glyph: "power-lightning", colour: "#8a7304" },
  psychokinesis: { glyph: "glowing-hands", colour: "#bd4d00" },
  telepathy: { glyph: "telepathy", colour: "#8c54c3" },
  vitakinesis: { glyph: "heart-beats", colour: "#c13d67" },
  teleportation: { glyph: "vortex", colour: "#3270d6" },
  quantakinesis: { glyph: "atom", colour: "#97297b" },
};

const MODE_GLYPHS: Record<ModeKey, string> = {
  adaptation: "lungs",
  psychomorphing: "heart-organ",
  transmogrify: "duality-mask",
  psychometry: "finger-print",
  psychonavigation: "compass",
  telesthesia: "third-eye",
  electromanipulation: "lightning-arc",
  photokinesis: "prism",
  technokinesis: "processor",
  cryokinesis: "snowflake-2",
  pyrokinesis: "flame",
  telekinesis: "magic-palm",
  empathy: "nested-hearts",
  mindshare: "hive-mind",
  psychbending: "puppet",
  algesis: "internal-injury",
  iatrosis: "healing",
  mentatis: "brain",
  translocation: "teleport",
  transmassion: "box-unpacking",
  warping: "magic-portal",
  disruption: "fission",
  enhancement: "embrassed-energy",
  transmutation: "molecule",
};

export function modeIcon(key: ModeKey): Picture {
  return icon(`trinity/modes/${key}`, MODE_GLYPHS[key], APTITUDE_ART[MODES[key].aptitude].colour);
}

export const TRINITY_ICONS: readonly Picture[] = [
  ...APTITUDES.map((name) => icon(`trinity/${name}`, APTITUDE_ART[name].glyph, APTITUDE_ART[name].colour)),
  icon("trinity/effect", "magic-swirl", COLOURS.psi),
  icon("trinity/enhancer", "power-ring", COLOURS.psi),
  portrait("trinity/character", "aura", COLOURS.psi),
  portrait("trinity/opponent", "cowled", COLOURS.hostile),
];
