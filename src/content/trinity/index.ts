import type { Pack } from "../pack.ts";
import { ALL_ABILITIES } from "./abilities.ts";
import { ADVENTURE } from "./adventure/index.ts";
import { ARCHETYPES } from "./archetypes.ts";
import { ALL_BACKGROUNDS } from "./backgrounds.ts";
import { CHARACTERS } from "./characters.ts";
import { ALL_EFFECTS } from "./effects.ts";
import { GEAR } from "./gear.ts";
import { ALL_MODES } from "./modes.ts";
import { OPPONENTS } from "./opponents.ts";
import { PRIMER } from "./primer.ts";
import { REFERENCE } from "./reference.ts";

export const packs: Pack[] = [
  {
    name: "trinity-characters",
    label: "Trinity characters",
    type: "Actor",
    entries: [...ARCHETYPES, ...CHARACTERS, ...OPPONENTS],
  },
  { name: "trinity-modes", label: "Trinity Modes", type: "Item", entries: ALL_MODES },
  { name: "trinity-effects", label: "Trinity effects", type: "Item", entries: ALL_EFFECTS },
  {
    name: "trinity-abilities",
    label: "Trinity Abilities and Backgrounds",
    type: "Item",
    entries: [...ALL_ABILITIES, ...ALL_BACKGROUNDS],
  },
  { name: "trinity-gear", label: "Trinity gear and enhancers", type: "Item", entries: Object.values(GEAR) },
  { name: "trinity-rules", label: "Trinity rules", type: "JournalEntry", entries: [REFERENCE, PRIMER] },
  { name: "trinity-adventure", label: "Trinity adventure", type: "Adventure", entries: [ADVENTURE] },
];
