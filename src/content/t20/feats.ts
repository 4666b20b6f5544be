import { slugOf } from "../entry.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";

function feat(name: string, glyph: string, about: string, bonuses: Readonly<Record<string, number>>): ItemEntry {
  const slug = slugOf(name);
  const modifiers = Object.entries(bonuses).map(([stat, amount]) => ({ stat, amount }));
  const system = { feat: "other", modifiers, description: paragraphs(about) };
  return { slug, name, type: "t20Feat", folder: "Feats", ...icon(`t20/feats/${slug}`, glyph, COLOURS.skill), system };
}

/** This project's own, as patterns for entering the book's. */
export const GENERAL_FEATS: readonly ItemEntry[] = [
  feat("Quick off the mark", "sprint", "You were moving before the glass hit the floor: +4 to initiative.", {
    initiative: 4,
  }),
  feat("Marksman", "bullseye", "Years on the range: +1 to ranged attacks.", { "attack.ranged": 1 }),
  feat("Hard to hit", "dodging", "You are never quite where you were: +1 to AC.", { ac: 1 }),
  feat("Iron constitution", "heart-shield", "You have eaten at worse ports: +2 to Fortitude.", {
    "saves.fortitude": 2,
  }),
  feat("Pig-headed", "bull", "Even telepaths find you tiring: +2 to Will.", { "saves.will": 2 }),
  feat("Unflappable", "coffee-cup", "Gunfire is only noise: +4 to Concentration.", { "skills.concentration": 4 }),
  feat("Watchful", "awareness", "You sit facing the door: +2 to Listen and Spot.", {
    "skills.listen": 2,
    "skills.spot": 2,
  }),
];
