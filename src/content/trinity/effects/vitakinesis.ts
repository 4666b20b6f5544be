import { AT_A_TARGET, BLAST, HINDER, ON_A_PERSON, ORDER, type Sample } from "./sample.ts";

export const VITAKINESIS = {
  agony: {
 name: "Wracking pain", glyph: "back-pain", about: "Every ordinary roll is harder for the victim while it lasts.", modes: [["algesis", 2]], needs: { ...AT_A_TARGET, duration: 2 }, aim: HINDER },
  wound: {
 name: "Open wound", glyph: "open-wound", about: "The skin parts with no blade near it.", modes: [["algesis", 4]], needs: AT_A_TARGET, aim: { ...BLAST, reach: "field" } },
  diagnose: {
 name: "Diagnose", glyph: "stethoscope", about: "You learn what is wrong with a body, and how long it has been wrong.", modes: [["iatrosis", 1]], needs: AT_A_TARGET, aim: ON_A_PERSON },
  soothe: {
 name: "Second wind", glyph: "heart-plus", about: "Bruises fade, and the patient gets up. It heals bashing damage.", modes: [["iatrosis", 2]], needs: AT_A_TARGET, aim: { ...ON_A_PERSON, result: "healBashing" } },
  mend: {
 name: "Knit flesh", glyph: "stitched-wound", about: "Wounds close, and itch for a week. It heals lethal damage, from 3 dots up.", modes: [["iatrosis", 3]], needs: AT_A_TARGET, aim: { ...ON_A_PERSON, result: "healLethal" } },
  steady: {
 name: "Clear head", glyph: "lotus", about: "Fear drains away. It adds up to 2 dice to every ordinary roll.", modes: [["mentatis", 2]], needs: { ...AT_A_TARGET, duration: 2 }, aim: { ...HINDER, stat: "dice", cap: 2 } },
  sleep: {
 name: "Lullaby", glyph: "night-sleep", about: "Somebody decides to sit down for a moment. Moderate Control keeps them asleep.", modes: [["mentatis", 3]], needs: { ...AT_A_TARGET, duration: 3 }, aim: { ...ORDER, minimum: 2 } },
} satisfies Record<string, Sample>;
