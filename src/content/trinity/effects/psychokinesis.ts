import { ARMOUR, AT_A_TARGET, BLAST, BLOW, HINDER, ON_A_THING, type Sample } from "./sample.ts";

export const PSYCHOKINESIS = {
  blackIce: {
    name: "Black ice",
    glyph: "frozen-ring",
    about: "The floor glazes over, and whoever stands on it does everything badly.",
    modes: [["cryokinesis", 2]],
    needs: { ...AT_A_TARGET, area: 2, duration: 2 },
    aim: { ...HINDER, reach: "medium", cap: 2 },
  },
  chill: {
    name: "Deep chill",
    glyph: "frozen-body",
    about: "The warmth leaves a body all at once.",
    modes: [["cryokinesis", 3]],
    needs: AT_A_TARGET,
    aim: { ...BLOW, reach: "field" },
  },
  scorch: {
    name: "Scorch",
    glyph: "fire-silhouette",
    about: "The air round the target bursts into flame.",
    modes: [["pyrokinesis", 3]],
    needs: AT_A_TARGET,
    aim: BLAST,
  },
  punch: {
    name: "Unseen fist",
    glyph: "punch-blast",
    about: "A punch from across the room, with no knuckles to skin.",
    modes: [["telekinesis", 2]],
    needs: AT_A_TARGET,
    aim: BLOW,
  },
  sheath: {
    name: "Force sheath",
    glyph: "energy-shield",
    about: "A skin of force for the whole scene. The GM may rule that a blow which it soaks never lands.",
    modes: [["telekinesis", 4]],
    needs: { duration: 5 },
    aim: ARMOUR,
  },
  net: {
    name: "Safety net",
    glyph: "parachute",
    about: "Slows everything that is falling through an area.",
    modes: [["telekinesis", 3]],
    needs: { area: 4, range: 2, duration: 3 },
    aim: { ...ON_A_THING, result: "movement", allOut: true },
  },
  blade: {
    name: "Plasma blade",
    glyph: "energy-sword",
    about: "A rod of burning gas, held in shape by force of will.",
    modes: [
      ["pyrokinesis", 5],
      ["telekinesis", 3],
    ],
    needs: { duration: 2 },
    aim: BLAST,
  },
} satisfies Record<string, Sample>;
