import { ABILITIES, type AbilityKey, attributeOf, ATTRIBUTES } from "../../rules/trinity/traits.ts";
import type { ItemEntry } from "../pack.ts";
import { icon, NAMES, paragraphs } from "./text.ts";

const ABOUT: Record<AbilityKey, string> = {
  brawl: "Fighting with fists, knees and whatever is to hand.",
  might: "Lifting, hauling and breaking things.",
  athletics: "Running, climbing, throwing and getting out of the way.",
  drive: "Handling ground vehicles when it matters.",
  firearms: "Shooting, and keeping a gun working.",
  legerdemain: "Palming, planting and picking pockets.",
  martialArts: "Schooled unarmed fighting.",
  melee: "Fighting with a blade or a club.",
  pilot: "Flying aircraft and spacecraft.",
  stealth: "Moving unheard and staying unseen.",
  endurance: "Keeping going without rest, food or air.",
  resistance: "Standing up to pain, drugs and disease.",
  awareness: "Noticing what you were not looking for.",
  investigation: "Searching a scene or a record, and making sense of it.",
  academics: "History, law, politics and letters.",
  bureaucracy: "Getting an organisation to do something.",
  engineering: "Building and mending machines and programs.",
  intrusion: "Getting past locks and alarms.",
  linguistics: "Languages and codes.",
  medicine: "Diagnosis, first aid and surgery.",
  science: "Theory and laboratory work.",
  survival: "Finding shelter, water and the way home.",
  arts: "Making and judging works of art.",
  meditation: "Stilling and focusing the mind.",
  rapport: "Reading a person’s mood and motives.",
  intimidation: "Making people afraid to refuse.",
  style: "Looking the part.",
  command: "Giving orders that are followed.",
  interrogation: "Drawing out what somebody would rather not say.",
  subterfuge: "Lying, and spotting a lie.",
  etiquette: "Behaving well in any company.",
  perform: "Holding an audience.",
  savvy: "Knowing the street and who runs it.",
};

export function ability(key: AbilityKey, score = 1): ItemEntry {
  const attribute = attributeOf(key);
  return {
    slug: key,
    name: NAMES.Ability[key],
    folder: NAMES.Stat[attribute],
    type: "trinityAbility",
    img: icon("shared/skill"),
    system: { key, attribute, score, description: paragraphs(ABOUT[key]) },
  };
}

export const ALL_ABILITIES = ATTRIBUTES.flatMap((attribute) => ABILITIES[attribute].map((key) => ability(key)));
