import { MODES } from "../../rules/trinity/modes.ts";
import { paragraphs } from "../html.ts";
import { icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";
import { BIOKINESIS } from "./effects/biokinesis.ts";
import { CLAIRSENTIENCE } from "./effects/clairsentience.ts";
import { ELECTROKINESIS } from "./effects/electrokinesis.ts";
import { PSYCHOKINESIS } from "./effects/psychokinesis.ts";
import { QUANTAKINESIS } from "./effects/quantakinesis.ts";
import type { Sample } from "./effects/sample.ts";
import { TELEPATHY } from "./effects/telepathy.ts";
import { TELEPORTATION } from "./effects/teleportation.ts";
import { VITAKINESIS } from "./effects/vitakinesis.ts";
import { APTITUDE_ART } from "./icons.ts";
import { NAMES } from "./text.ts";

const SAMPLES = {
  ...BIOKINESIS,
  ...CLAIRSENTIENCE,
  ...ELECTROKINESIS,
  ...PSYCHOKINESIS,
  ...TELEPATHY,
  ...VITAKINESIS,
  ...TELEPORTATION,
  ...QUANTAKINESIS,
};

function entry(slug: string, { name, glyph, about, modes, needs, aim }: Sample, mastered = false): ItemEntry {
  const { aptitude } = MODES[modes[0][0]];
  return {
    slug,
    name,
    folder: NAMES.Aptitude[aptitude],
    type: "trinityEffect",
    ...icon(`trinity/effects/${slug}`, glyph, APTITUDE_ART[aptitude].colour),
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
