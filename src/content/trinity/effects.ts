import { type ModeKey, MODES } from "../../rules/trinity/modes.ts";
import type { ItemEntry } from "../pack.ts";
import { icon, NAMES, paragraphs } from "./text.ts";

interface Sample {
  readonly name: string;
  readonly about: string;
  readonly modes: readonly [Use, ...Use[]];
  /** Dots by table. 0 leaves a table to the base dots and the targets. */
  readonly needs: Readonly<Record<string, number>>;
  readonly aim: object;
}

type Use = readonly [key: ModeKey, level: number];

const AT_A_TARGET = { range: 0, targets: 0 };
const ARMOUR = { result: "modifier", stat: "soak", reach: "self", allOut: true };
const BLAST = { result: "lethal", reach: "medium", allOut: true };
const ORDER = { result: "control", reach: "field", allOut: true };

const SAMPLES = {
  chitin: {
    name: "Chitin",
    about: "Thin plates grow under your clothes. They add 3 soak at the most.",
    modes: [["transmogrify", 1]],
    needs: { duration: 3 },
    aim: { ...ARMOUR, cap: 3 },
  },
  hardBody: {
    name: "Hard to kill",
    about: "For a few minutes your body shrugs off almost anything.",
    modes: [["adaptation", 5]],
    needs: { duration: 0 },
    aim: ARMOUR,
  },
  wither: {
    name: "Wither",
    about: "A touch sets the victim’s tissues to digesting themselves.",
    modes: [["psychomorphing", 5]],
    needs: { targets: 0 },
    aim: { ...BLAST, reach: "field" },
  },
  reading: {
    name: "Object reading",
    about: "Hold a thing and look along its past or its future. The GM may spend the points in secret.",
    modes: [["psychometry", 5]],
    needs: { time: 0 },
    aim: { result: "utility" },
  },
  laser: {
    name: "Laser",
    about: "A beam of light, which armour stops and Willpower does not.",
    modes: [["photokinesis", 3]],
    needs: AT_A_TARGET,
    aim: BLAST,
  },
  scorch: {
    name: "Scorch",
    about: "The air round the target bursts into flame.",
    modes: [["pyrokinesis", 3]],
    needs: AT_A_TARGET,
    aim: BLAST,
  },
  sheath: {
    name: "Force sheath",
    about: "A skin of force for the whole scene. The GM may rule that a blow which it soaks never lands.",
    modes: [["telekinesis", 4]],
    needs: { duration: 5 },
    aim: ARMOUR,
  },
  net: {
    name: "Safety net",
    about: "Slows everything that is falling through an area.",
    modes: [["telekinesis", 3]],
    needs: { area: 4, range: 2, duration: 3 },
    aim: { result: "movement", allOut: true },
  },
  blade: {
    name: "Plasma blade",
    about: "A rod of burning gas, held in shape by force of will.",
    modes: [
      ["pyrokinesis", 5],
      ["telekinesis", 3],
    ],
    needs: { duration: 2 },
    aim: BLAST,
  },
  order: {
    name: "Sharp order",
    about: "A few words that the hearer obeys before thinking.",
    modes: [["psychbending", 2]],
    needs: AT_A_TARGET,
    aim: ORDER,
  },
  agony: {
    name: "Wracking pain",
    about: "Every ordinary roll is harder for the victim while it lasts.",
    modes: [["algesis", 2]],
    needs: { ...AT_A_TARGET, duration: 2 },
    aim: { result: "modifier", stat: "difficulty", reach: "field", allOut: true, cap: 3 },
  },
  snatch: {
    name: "Snatch",
    about: "Teleports something out of a hand and into yours. It takes Utility 2 after resistance.",
    modes: [["transmassion", 1]],
    needs: { range: 0, weight: 0 },
    aim: { result: "utility", reach: "field", allOut: true, minimum: 2 },
  },
  jump: {
    name: "Long jump",
    about: "Takes you somewhere out of sight. Spare points shorten the journey.",
    modes: [["translocation", 3]],
    needs: { range: 4 },
    aim: { result: "travel", reach: "self", allOut: true },
  },
  surge: {
    name: "Surge",
    about: "Lends Strength to somebody who will have it.",
    modes: [["enhancement", 2]],
    needs: { ...AT_A_TARGET, duration: 2 },
    aim: { result: "modifier", stat: "strength", reach: "field", allOut: true, cap: 3 },
  },
} satisfies Record<string, Sample>;

function entry(slug: string, { name, about, modes, needs, aim }: Sample, mastered = false): ItemEntry {
  const { aptitude } = MODES[modes[0][0]];
  return {
    slug,
    name,
    folder: NAMES.Aptitude[aptitude],
    type: "trinityEffect",
    img: icon(`trinity/${aptitude}`),
    system: {
      modes: modes.map(([key, level]) => ({ key, level })),
      aim: { ...aim, needs: Object.entries(needs).map(([table, dots]) => ({ table, dots })) },
      mastered,
      description: paragraphs(about),
    },
  };
}

export function effect(slug: keyof typeof SAMPLES, { mastered = false } = {}): ItemEntry {
  return entry(slug, SAMPLES[slug], mastered);
}

export const ALL_EFFECTS = Object.entries(SAMPLES).map(([slug, sample]) => entry(slug, sample));
