import { ARMOUR, BLAST, ON_SELF, type Sample } from "./sample.ts";

export const BIOKINESIS = {
  chitin: {
 name: "Chitin", glyph: "shoulder-scales", about: "Thin plates grow under your clothes. They add 3 soak at the most.", modes: [["transmogrify", 1]], needs: { duration: 3 }, aim: { ...ARMOUR, cap: 3 } },
  face: {
 name: "Borrowed face", glyph: "double-face-mask", about: "You pass for somebody whom you have studied. Utility 2 fools a camera, and 4 a spouse.", modes: [["transmogrify", 3]], needs: { duration: 4 }, aim: { ...ON_SELF, allOut: true, minimum: 2 } },
  ironGut: {
 name: "Iron gut", glyph: "stomach", about: "Poison, drugs and bad air pass through you unnoticed.", modes: [["adaptation", 2]], needs: { duration: 4 }, aim: ON_SELF },
  gills: {
 name: "Gills", glyph: "fish-scales", about: "You breathe water and bear its weight. Wear a collar afterwards.", modes: [["adaptation", 3]], needs: { duration: 4 }, aim: ON_SELF },
  hardBody: {
 name: "Hard to kill", glyph: "heart-armor", about: "For a few minutes your body shrugs off almost anything.", modes: [["adaptation", 5]], needs: { duration: 0 }, aim: ARMOUR },
  adrenaline: {
 name: "Adrenaline", glyph: "sprint", about: "Everybody else slows down. It adds 3 Dexterity at the most.", modes: [["psychomorphing", 2]], needs: { duration: 2 }, aim: { ...ARMOUR, stat: "dexterity", cap: 3 } },
  wither: {
 name: "Wither", glyph: "skeletal-hand", about: "A touch sets the victim’s tissues to digesting themselves.", modes: [["psychomorphing", 5]], needs: { targets: 0 }, aim: { ...BLAST, reach: "field" } },
} satisfies Record<string, Sample>;
