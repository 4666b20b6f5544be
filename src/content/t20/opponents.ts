import type { ActorEntry } from "../pack.ts";
import { opponent } from "./actors.ts";

export const OPPONENTS: readonly ActorEntry[] = [
opponent({
 slug: "guard", name: "Port guard", glyph: "police-officer-head", biography: "Bored, armed and paid by the hour.", mind: ["Bored, and a little hungry.", "Nobody ever runs. Just once I would like somebody to run.", "He leaves gate six unlocked on rest days, for a cousin who imports cheese."], scores: [12, 12, 12, 10, 9, 12, 10, 8, 0], stamina: 16, saves: [3, 1, 1], baseAttack: 2, gear: ["pistol"], armour: 4, }),
opponent({
 slug: "clerk", name: "Customs clerk", glyph: "stamper", biography: "Stamps papers, and has had odd headaches since childhood.", mind: ["Anxious, with a headache coming.", "That one is lying. How do I always know?", "At nine she answered a question that her teacher had not asked, and the family moved worlds."], scores: [9, 10, 10, 12, 13, 10, 10, 10, 7], stamina: 8, saves: [0, 0, 1], baseAttack: 0, gear: [],  }),
opponent({
 slug: "agent", name: "Psionic agent", glyph: "spy", biography: "Sent to bring a defector home, or to see that nobody else does.", mind: ["Cold, and sure of being right.", "Three minds in the corridor. One has gone quiet.", "He trained beside the defector for six years, and was asked to come along."], scores: [11, 14, 12, 14, 13, 14, 12, 12, 16], stamina: 32, saves: [3, 3, 5], baseAttack: 4, gear: ["pistol"], concentration: 8, armour: 1, ranks: 7, usages: ["personalShield", "mirrorShield", "readSurfaceThoughts", "psiShout", "psiBlast", "coerce", "veil"], }),
opponent({
 slug: "thug", name: "Dock thug", glyph: "brass-knuckles", biography: "Charges by the limb.", mind: ["Sullen, and slightly drunk.", "The small one first.", "The money came from a purser with a burnt ear."], scores: [14, 10, 13, 8, 7, 9, 8, 5, 0], stamina: 12, saves: [3, 0, 0], baseAttack: 2, gear: ["cudgel", "knife"], armour: 1, }),
opponent({
 slug: "pirate", name: "Pirate", glyph: "eyepatch", biography: "Prefers the word salvage.", mind: ["Greedy, and watching the clock.", "Twenty minutes until the patrol is in range.", "The ship refuels at a comet with no name, and she knows the numbers."], scores: [12, 14, 12, 10, 9, 10, 11, 6, 0], stamina: 20, saves: [3, 3, 1], baseAttack: 3, gear: ["shotgun", "cutlass"], armour: 3, }),
opponent({
 slug: "marine", name: "Marine", glyph: "robot-helmet", biography: "Has been told that you are dangerous, and hopes so.", mind: ["Steady.", "Hold the hatch until relieved.", "The lieutenant froze on the last drop, and the whole squad signed a report that says otherwise."], scores: [15, 13, 14, 10, 10, 11, 9, 8, 0], stamina: 30, saves: [5, 2, 2], baseAttack: 5, gear: ["laser-rifle", "cutlass"], armour: 7, }),
opponent({
 slug: "hunter", name: "Bounty hunter", glyph: "hunter-eyes", biography: "Takes psionics alive, because they pay double that way.", mind: ["Patient, and faintly disgusted.", "Seven eights are fifty-six. Eight eights are sixty-four.", "A telepath once made him put down his gun and walk into a river. He has recited tables ever since."], scores: [13, 15, 13, 12, 10, 14, 9, 7, 0], stamina: 34, saves: [4, 4, 5], baseAttack: 6, gear: ["hunting-rifle", "pistol", "shield-drug", "restraints"], armour: 4, }),
opponent({
 slug: "captain", name: "Free trader", glyph: "captain-hat-profile", biography: "Two payments behind on the ship, and open to suggestions.", mind: ["Hearty, over steady dread.", "If they pay in advance I can buy fuel.", "There is a space behind the galley that holds two people, and once held five."], scores: [10, 12, 11, 13, 12, 12, 14, 9, 0], stamina: 18, saves: [2, 2, 3], baseAttack: 2, gear: ["pistol", "hand-computer"], armour: 1, }),
opponent({
 slug: "noble", name: "Minor noble", glyph: "laurel-crown", biography: "Owns a moon, and has never been to it.", mind: ["Affronted, as a habit.", "Does this person know who I am?", "Her heir moves spoons without touching them. Three tutors have been paid to forget it."], scores: [9, 11, 10, 12, 14, 10, 14, 16, 0], stamina: 14, saves: [1, 1, 3], baseAttack: 2, gear: ["holdout-pistol", "cutlass"], armour: 2, }),
opponent({
 slug: "inquisitor", name: "Ministry examiner", glyph: "warlock-hood", biography: "Hunts psionics for the state, and has never been asked how she finds them.", mind: ["Composed, and afraid all the time.", "One more this quarter, and nobody will look at me.", "The first name that she handed in was her teacher’s."], scores: [9, 11, 11, 15, 15, 15, 13, 13, 13], stamina: 24, saves: [2, 2, 6], baseAttack: 3, gear: ["holdout-pistol", "shield-drug"], concentration: 7, armour: 2, ranks: 8, usages: ["personalShield", "empathy", "readSurfaceThoughts", "probe", "psiShout"], }),
opponent({
 slug: "commando", name: "Jump commando", glyph: "balaclava", biography: "Arrives behind you, with exactly ten kilos.", mind: ["Cold, and counting.", "One jump in, one jump out, and nothing over for mistakes.", "His partner came out of a jump a metre too low."], scores: [13, 16, 13, 11, 11, 12, 9, 10, 17], stamina: 30, saves: [4, 5, 3], baseAttack: 5, gear: ["carbine", "knife"], concentration: 5, armour: 4, ranks: 9, usages: ["teleport", "enhanceAttribute"], }),
opponent({
 slug: "wild", name: "Wild talent", glyph: "screaming", biography: "Sixteen, frightened, and the reason that the furniture is on the ceiling.", mind: ["Terror.", "Stop looking at me, stop looking, stop.", "It began when her father raised his hand. He is in hospital."], scores: [8, 12, 10, 11, 8, 9, 10, 6, 16], stamina: 8, saves: [0, 1, 1], baseAttack: 1, gear: [], concentration: 1, ranks: 3, usages: ["telekineticMovement", "telekineticManipulation"], }),
opponent({
 slug: "beast", name: "Hold stalker", glyph: "saber-toothed-cat-head", biography: "It was listed on the manifest as a rug.", mind: ["Hungry, and cramped.", "Warm thing. Slow thing.", "A crate, a long dark, and a hand that came through the bars once."], scores: [17, 15, 16, 2, 1, 13, 6, 1, 0], stamina: 28, saves: [5, 5, 1], baseAttack: 4, gear: ["teeth-and-claws"], armour: 2, }),
];
