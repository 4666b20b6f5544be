import { ARMOUR, AT_A_TARGET, BLAST, HINDER, ON_A_THING, type Sample } from "./sample.ts";

export const QUANTAKINESIS = {
  crumble: {
    name: "Crumble",
    glyph: "crumbling-ball",
    about: "A lock, a hinge or a firing pin turns to grit. It takes Utility 2.",
    modes: [["disruption", 2]],
    needs: { range: 0, weight: 0 },
    aim: { ...ON_A_THING, minimum: 2 },
  },
  unravel: {
    name: "Unravel",
    glyph: "disintegrate",
    about: "Some of the victim stops holding together.",
    modes: [["disruption", 3]],
    needs: AT_A_TARGET,
    aim: { ...BLAST, reach: "field" },
  },
  surge: {
    name: "Surge",
    glyph: "muscle-up",
    about: "Lends Strength to somebody who will have it.",
    modes: [["enhancement", 2]],
    needs: { ...AT_A_TARGET, duration: 2 },
    aim: { ...HINDER, stat: "strength" },
  },
  temper: {
    name: "Temper",
    glyph: "armor-upgrade",
    about: "A friend’s skin turns a knife. It adds 4 soak at the most.",
    modes: [["enhancement", 4]],
    needs: { ...AT_A_TARGET, duration: 3 },
    aim: { ...ARMOUR, reach: "field", cap: 4 },
  },
  cleanAir: {
    name: "Clean air",
    glyph: "bubbles",
    about: "Smoke, gas and stale breath become something that you can live on.",
    modes: [["transmutation", 2]],
    needs: { area: 2 },
    aim: ON_A_THING,
  },
  chalk: {
    name: "Steel to chalk",
    glyph: "broken-wall",
    about: "A plate of hull becomes something that a boot goes through.",
    modes: [["transmutation", 3]],
    needs: { range: 0, weight: 2 },
    aim: ON_A_THING,
  },
} satisfies Record<string, Sample>;
