import type { ItemEntry } from "../pack.ts";
import { icon, paragraphs } from "./text.ts";

/** Sample equipment. Its numbers are this project's own, not the books'. */

const KINDS = {
  weapon: { type: "trinityWeapon", folder: "Weapons", img: icon("shared/weapon") },
  armour: { type: "trinityArmour", folder: "Armour", img: icon("shared/armour") },
  enhancer: { type: "trinityEnhancer", folder: "Enhancers", img: icon("trinity/enhancer") },
  gear: { type: "trinityGear", folder: "Gear", img: icon("shared/gear") },
};

function entry(kind: keyof typeof KINDS, name: string, about: string, system: object = {}): ItemEntry {
  const slug = name.toLowerCase().replaceAll(" ", "-");
  return { ...KINDS[kind], slug, name, system: { ...system, description: paragraphs(about) } };
}

const CLOSE = { ability: "melee", addsStrength: true };

export const GEAR = {
  fist: entry("weapon", "Punch", "A blow with nothing in the hand.", {
    ...CLOSE,
    ability: "brawl",
    damage: 1,
    damageType: "bashing",
  }),
  baton: entry("weapon", "Baton", "It folds to fit a pocket.", { ...CLOSE, damage: 3, damageType: "bashing" }),
  knife: entry("weapon", "Knife", "A short ceramic blade.", { ...CLOSE, damage: 1 }),
  pistol: entry("weapon", "Flechette pistol", "Its darts cut flesh and spare a hull.", { damage: 3 }),
  carbine: entry("weapon", "Laser carbine", "No recoil, and no drop.", { damage: 4, accuracy: 1 }),
  jacket: entry("armour", "Lined jacket", "It passes for street clothes.", { bashing: 1, lethal: 1 }),
  vest: entry("armour", "Security vest", "Rigid plates over the chest and back.", { bashing: 2, lethal: 2 }),
  weave: entry("armour", "Living weave", "A grown undersuit that stiffens when it is struck.", {
    bashing: 2,
    lethal: 3,
  }),
  band: entry("enhancer", "Focus band", "A thin living circlet that helps with any Aptitude.", { rating: 1 }),
  gauntlet: entry("enhancer", "Kinetic gauntlet", "It bonds to the forearm and sharpens Psychokinesis.", {
    rating: 2,
    aptitude: "psychokinesis",
  }),
  graft: entry("enhancer", "Marrow graft", "An implant that speeds Biokinesis.", { rating: 2, aptitude: "biokinesis" }),
  computer: entry("gear", "Pocket computer", "Calls, maps, records and a talkative assistant."),
  medicalKit: entry("gear", "Medical kit", "Dressings, stimulants and a scanner."),
};
