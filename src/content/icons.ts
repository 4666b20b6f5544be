import { OWN_HUES, OWN_SIGNS } from "../rules/own-look.ts";

/** How the build draws an icon: a glyph of the game-icons set on a coloured tile. */
export interface Art {
  readonly glyph: string;
  readonly colour: string;
  /** A person is drawn inside a ring, which tells a token from a power at a glance. */
  readonly isPortrait?: boolean;
}

export interface Picture {
  /** Such as "systems/psionics/icons/shared/psi.svg". Saved worlds hold it, so it never changes once released. */
  readonly img: string;
  readonly art: Art;
}

/** For whatever belongs to no Aptitude or Talent. */
export const COLOURS = {
  psi: "#5b4fd1",
  skill: "#52658a",
  weapon: "#9a4038",
  armour: "#3f6f8a",
  gear: "#77664a",
  hostile: "#a32f2f",
  neutral: "#5f6b76",
} as const;

export function icon(name: string, glyph: string, colour: string): Picture {
  return { img: `systems/psionics/icons/${name}.svg`, art: { glyph, colour } };
}

export function portrait(name: string, glyph: string, colour: string): Picture {
  return { ...icon(name, glyph, colour), art: { glyph, colour, isPortrait: true } };
}

/** The hues are those of styles/theme.css. */
const OWN_COLOURS = {
  red: "#c43f3e",
  amber: "#a06400",
  lime: "#6b7e00",
  jade: "#008a70",
  azure: "#007fae",
  indigo: "#6d60d2",
  orchid: "#a24bad",
};
const OWN_GLYPHS = {
  sun: "sun",
  knot: "triquetra",
  crystal: "crystal-growth",
  eclipse: "eclipse",
  spiral: "ink-swirl",
};

/** The icons that the code names. A compendium entry brings its own. */
export const SHARED_ICONS: readonly Picture[] = [
  icon("shared/armour", "chest-armor", COLOURS.armour),
  icon("shared/damage", "broken-bone", COLOURS.weapon),
  icon("shared/effect", "sparkles", COLOURS.psi),
  icon("shared/gear", "swap-bag", COLOURS.gear),
  icon("shared/healing", "health-normal", COLOURS.armour),
  icon("shared/psi", "psychic-waves", COLOURS.psi),
  icon("shared/reference", "open-book", COLOURS.skill),
  icon("shared/skill", "skills", COLOURS.skill),
  icon("shared/weapon", "crosshair", COLOURS.weapon),
  ...OWN_HUES.flatMap((hue) => OWN_SIGNS.map((sign) => icon(`own/${hue}-${sign}`, OWN_GLYPHS[sign], OWN_COLOURS[hue]))),
  portrait("shared/character", "character", COLOURS.psi),
  portrait("shared/opponent", "cowled", COLOURS.hostile),
];
