import type { Pack } from "../pack.ts";
import { ADVENTURE } from "./adventure/index.ts";
import { CHARACTERS } from "./characters.ts";
import { EQUIPMENT } from "./equipment.ts";
import { GENERAL_FEATS } from "./feats.ts";
import { OPPONENTS } from "./opponents.ts";
import { DISCIPLINE_ITEMS, FEAT_ITEMS, TALENT_ITEMS, USAGE_ITEMS } from "./powers.ts";
import { PRIMER } from "./primer.ts";
import { REFERENCE } from "./reference.ts";
import { SKILLS } from "./skills.ts";

export const packs: Pack[] = [
  {
    name: "t20-powers",
    label: "T20 Talents, Disciplines and usages",
    type: "Item",
    entries: [...FEAT_ITEMS, ...TALENT_ITEMS, ...DISCIPLINE_ITEMS, ...USAGE_ITEMS],
  },
  {
    name: "t20-equipment",
    label: "T20 skills and equipment",
    type: "Item",
    entries: [...EQUIPMENT, ...SKILLS, ...GENERAL_FEATS],
  },
  { name: "t20-characters", label: "T20 sample characters", type: "Actor", entries: [...CHARACTERS, ...OPPONENTS] },
  { name: "t20-rules", label: "T20 rules reference", type: "JournalEntry", entries: [REFERENCE, PRIMER] },
  { name: "t20-adventure", label: "T20 adventure", type: "Adventure", entries: [ADVENTURE] },
];
