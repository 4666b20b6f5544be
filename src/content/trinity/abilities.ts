import { ABILITIES, type AbilityKey, attributeOf, ATTRIBUTES } from "../../rules/trinity/traits.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";
import { NAMES } from "./text.ts";

const ABOUT: Record<AbilityKey, readonly [glyph: string, about: string]> = {
  brawl: ["fist", "Fighting with fists, knees and whatever is to hand."],
  might: ["weight-lifting-up", "Lifting, hauling and breaking things."],
  athletics: ["run", "Running, climbing, throwing and getting out of the way."],
  drive: ["steering-wheel", "Handling ground vehicles when it matters."],
  firearms: ["bullseye", "Shooting, and keeping a gun working."],
  legerdemain: ["card-pickup", "Palming, planting and picking pockets."],
  martialArts: ["high-kick", "Schooled unarmed fighting."],
  melee: ["crossed-swords", "Fighting with a blade or a club."],
  pilot: ["jet-fighter", "Flying aircraft and spacecraft."],
  stealth: ["hidden", "Moving unheard and staying unseen."],
  endurance: ["hiking", "Keeping going without rest, food or air."],
  resistance: ["heart-shield", "Standing up to pain, drugs and disease."],
  awareness: ["awareness", "Noticing what you were not looking for."],
  investigation: ["magnifying-glass", "Searching a scene or a record, and making sense of it."],
  academics: ["graduate-cap", "History, law, politics and letters."],
  bureaucracy: ["stamper", "Getting an organisation to do something."],
  engineering: ["auto-repair", "Building and mending machines and programs."],
  intrusion: ["lockpicks", "Getting past locks and alarms."],
  linguistics: ["talk", "Languages and codes."],
  medicine: ["stethoscope", "Diagnosis, first aid and surgery."],
  science: ["microscope", "Theory and laboratory work."],
  survival: ["campfire", "Finding shelter, water and the way home."],
  arts: ["palette", "Making and judging works of art."],
  meditation: ["meditation", "Stilling and focusing the mind."],
  rapport: ["shaking-hands", "Reading a person’s mood and motives."],
  intimidation: ["angry-eyes", "Making people afraid to refuse."],
  style: ["tie", "Looking the part."],
  command: ["megaphone", "Giving orders that are followed."],
  interrogation: ["desk-lamp", "Drawing out what somebody would rather not say."],
  subterfuge: ["liar", "Lying, and spotting a lie."],
  etiquette: ["martini", "Behaving well in any company."],
  perform: ["microphone", "Holding an audience."],
  savvy: ["modern-city", "Knowing the street and who runs it."],
};

export function ability(key: AbilityKey, score = 1, specialties = ""): ItemEntry {
  const [glyph, about] = ABOUT[key];
  const attribute = attributeOf(key);
  return {
    slug: key,
    name: NAMES.Ability[key],
    folder: NAMES.Stat[attribute],
    type: "trinityAbility",
    ...icon(`trinity/abilities/${key}`, glyph, COLOURS.skill),
    system: { key, attribute, score, specialties, description: paragraphs(about) },
  };
}

export const ALL_ABILITIES = ATTRIBUTES.flatMap((attribute) => ABILITIES[attribute].map((key) => ability(key)));
