import { AT_A_TARGET, BLAST, BLOW, HINDER, ON_A_THING, ON_SELF, type Sample } from "./sample.ts";

export const ELECTROKINESIS = {
  arc: {
 name: "Arc", glyph: "focused-lightning", about: "A blue spark crosses the room and knocks somebody down.", modes: [["electromanipulation", 3]], needs: AT_A_TARGET, aim: BLOW },
  blackout: {
 name: "Blackout", glyph: "unplugged", about: "Every circuit in the area dies, including the ones that you wanted.", modes: [["electromanipulation", 4]], needs: { area: 4, duration: 2 }, aim: ON_A_THING },
  dazzle: {
 name: "Dazzle", glyph: "sunbeams", about: "A white flash spoils all that the victim tries. Willpower is no help.", modes: [["photokinesis", 2]], needs: { ...AT_A_TARGET, duration: 2 }, aim: { ...HINDER, reach: "medium" } },
  laser: {
 name: "Laser", glyph: "laser-blast", about: "A beam of light, which armour stops and Willpower does not.", modes: [["photokinesis", 3]], needs: AT_A_TARGET, aim: BLAST },
  unseen: {
 name: "Unseen", glyph: "invisible", about: "Light goes round you. Footsteps do not.", modes: [["photokinesis", 4]], needs: { duration: 3 }, aim: { ...ON_SELF, allOut: true } },
  passkey: {
 name: "Passkey", glyph: "key-card", about: "An electronic lock decides that it knows you. It takes Utility 2.", modes: [["technokinesis", 2]], needs: { range: 0 }, aim: { ...ON_A_THING, minimum: 2 } },
  microwave: {
 name: "Microwave burst", glyph: "radiations", about: "It ruins circuits, and is no kinder to whoever is wearing them.", modes: [["technokinesis", 5]], needs: AT_A_TARGET, aim: BLAST },
} satisfies Record<string, Sample>;
