import type { Role } from "../../pack.ts";
import { opponent } from "../actors.ts";

export const CAST: readonly Role[] = [
  { isOnStage: true, actor: opponent({
    slug: "captain-ruel", name: "Captain Ruel", glyph: "pirate-captain", biography: "She has flown this route for twenty years by never asking what is in anything.",
    mind: ["Harassed, and wanting to be fair.", "One more pair of lungs on the air gauge than I have fares for.", "She took double rates for crate 40, marked as orchids, from a woman who cried while signing."],
    scores: [10, 12, 11, 13, 13, 13, 12, 10, 0], stamina: 22, saves: [2, 2, 3], baseAttack: 3, armour: 1, gear: ["pistol"] }) },
  { isOnStage: true, actor: opponent({
    slug: "purser-imre", name: "Purser Imre", glyph: "bandaged", biography: "She counts the spoons after every meal, and has never been wrong about a face.",
    mind: ["Indignant, and entirely sincere.", "I know what I saw. And why do they keep bringing me soup?", "Three days ago Mr Quill held her eye over a glass of wine, a little too long. Since then one face has lain over another. Beneath it, the man in the hold was Pell the steward."],
    scores: [9, 10, 11, 13, 13, 12, 10, 9, 0], stamina: 10, lifeblood: 4, saves: [1, 0, 2], baseAttack: 0, kg: 60, gear: ["hand-computer"] }) },
  { isOnStage: true, actor: opponent({
    slug: "magistrate-orsk", name: "Magistrate Orsk", glyph: "full-motorcycle-helmet", biography: "A circuit judge who wears a psi-shield at dinner. He is a bigot, and scrupulously honest.",
    mind: ["Stern, with an itching scalp.", "Evidence first. Even for them, evidence first.", "He once sent a girl to the Ministry on a bounty hunter’s word, and has never been able to find out where she went."],
    scores: [10, 9, 11, 14, 16, 14, 11, 14, 0], stamina: 18, saves: [1, 1, 5], baseAttack: 2, skills: { "sense-motive": 6 }, gear: ["psi-shield-helmet", "holdout-pistol"] }) },
  { actor: opponent({
    slug: "steward-pell", name: "Steward Pell", glyph: "cook", biography: "Nineteen, eager, and lately dropping things.",
    mind: ["Sick with shame.", "Row F tonight. I do not want to. Row F tonight.", "Each morning he takes in a breakfast tray and comes out with orders: search the crates, silence anybody who sees, tell nobody, and at breakout open the cargo lock. The voice is buried. It is Mr Quill’s."],
    scores: [12, 12, 11, 10, 9, 10, 12, 7, 0], stamina: 10, saves: [1, 1, 0], baseAttack: 1, kg: 65, gear: ["cudgel"] }) },
  { actor: opponent({
    slug: "mr-quill", name: "Mr Quill", glyph: "wine-glass", biography: "A wine merchant, delightful at table, who is always tired after breakfast.",
    mind: ["Genial, and perfectly cold.", "Two rows left. The cutter will be waiting at six.", "The Ministry pays him for each psionic, and overlooks what he is. The courier knows two hundred names. He has already chosen the house."],
    scores: [10, 12, 12, 14, 13, 13, 15, 11, 16], stamina: 26, saves: [2, 3, 5], baseAttack: 3, concentration: 6, armour: 2, ranks: 7,
    usages: ["personalShield", "readSurfaceThoughts", "psiShout", "coerce", "veil"], skills: { bluff: 8 }, gear: ["holdout-pistol"] }) },
  { count: 2, actor: opponent({
    slug: "porter", name: "Porter", glyph: "hand-truck", biography: "Travels with Mr Quill’s wine, and cannot tell red from white.",
    mind: ["Cabin-sick, and glad of something to hit.", "No shooting near the crate. She is worth nothing dead.", "This is the fifth job for Quill. The wine cases hold restraints, and a transmitter tuned to a Ministry cutter."],
    scores: [14, 11, 12, 9, 8, 10, 8, 6, 0], stamina: 14, saves: [3, 1, 0], baseAttack: 2, armour: 1, kg: 90, gear: ["cudgel", "holdout-pistol"] }) },
  { actor: opponent({
    slug: "lio-tarn", name: "Lio Tarn", glyph: "sleeping-bag", biography: "A school secretary who posted herself.",
    mind: ["A slow, cold calm, one heartbeat to the minute.", "Abara, Adler, Ahn. Do not lose your place. Akoto, Alder.", "She burnt the register of a hidden psionic school an hour before the raid, and learnt it first: two hundred children, and where each was sent."],
    scores: [8, 10, 12, 16, 14, 14, 11, 9, 12], stamina: 10, saves: [2, 0, 4], baseAttack: 0, ranks: 6, kg: 50, usages: ["suspendAnimation", "regeneration"], gear: [] }) },
];
