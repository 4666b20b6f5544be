import { opponent } from "./actors.ts";
import { effect } from "./effects.ts";
import { GEAR } from "./gear.ts";
import { mode } from "./modes.ts";

export const OPPONENTS = [
opponent({
 name: "Guard", glyph: "police-officer-head", about: "Paid by the hour, and not enough.", mind: ["Bored, with sore feet.", "Fifty minutes to the end of the shift.", "The door code is on a card inside his cap. He slept through last Thursday’s round."], dice: 5, armour: 2, willpower: 4, items: [GEAR.pistol, GEAR.baton] }),
opponent({
 name: "Street tough", glyph: "bandana", about: "Brave in company.", mind: ["Keyed up, and afraid of looking afraid.", "If the others run, I am not staying.", "A woman in a grey coat paid half in advance, behind the noodle bar."], dice: 4, armour: 0, willpower: 3, items: [GEAR.knife] }),
opponent({
 name: "Rogue psion", glyph: "pyromaniac", about: "An arsonist for hire, who likes to work from out of sight.", mind: ["Eager, like somebody about to open a present.", "Curtains first, then the stairs.", "He keeps every client’s name in a freezer bag, under the peas."], aptitude: "psychokinesis", psi: 6, dice: 6, armour: 1, willpower: 6, items: [mode("pyrokinesis", 4), mode("telekinesis", 2), effect("scorch")] }),
opponent({
 name: "Detective", glyph: "fedora", about: "She has one more question, and already knows the answer.", mind: ["Suspicious, without malice.", "Nobody has asked me who died.", "She lost a file on a councillor’s son, and has been promoted twice since."], dice: 6, armour: 1, willpower: 6, items: [GEAR.stunner, GEAR.cuffs] }),
opponent({
 name: "Shock trooper", glyph: "robot-helmet", about: "The company denies having any, and buys them in dozens.", mind: ["Flat. The pills see to that.", "Left corner clear. Right corner clear.", "The briefing said no witnesses, and was not written down."], dice: 7, armour: 4, willpower: 5, items: [GEAR.carbine, GEAR.baton] }),
opponent({
 name: "Sniper", glyph: "on-sight", about: "She has been on that roof since yesterday.", mind: ["Still, and nearly happy.", "Wind from the left. Breathe out.", "She never meets a client, but this one coughed like a miner."], dice: 8, armour: 0, willpower: 6, items: [GEAR.rifle, GEAR.knife] }),
opponent({
 name: "Fixer", glyph: "sunglasses", about: "He knows somebody who knows somebody, and bills for both.", mind: ["Friendly, with the meter running.", "What is this worth to the other side?", "He has already sold the time and place of this meeting."], dice: 5, armour: 0, willpower: 6, items: [GEAR.pistol, GEAR.computer] }),
opponent({
 name: "Lab technician", glyph: "lab-coat", about: "She only runs the samples, and has stopped asking whose they are.", mind: ["Guilty, and short of sleep.", "If they ask about the cold room I shall be sick.", "She copied the logs, and hid the chip in a plant pot."], dice: 3, armour: 0, willpower: 3, items: [GEAR.medicalKit] }),
opponent({
 name: "Attack dog", glyph: "hound", about: "Bred to smell psi, and not to like it.", mind: ["Joyful.", "Run. Please run.", "The handler’s left pocket has biscuits. The room downstairs smells of fear."], dice: 5, armour: 0, willpower: 2, items: [GEAR.claws] }),
opponent({
 name: "Mind thief", glyph: "brain-tentacle", about: "You have met him several times.", mind: ["Amused, and lonely.", "Whose childhood is this? It is a nice one.", "He sells what he takes to a clinic, and no longer knows which memories he began with."], aptitude: "telepathy", psi: 6, dice: 5, armour: 0, willpower: 7, items: [mode("psychbending", 4), mode("mindshare", 3), effect("order"), effect("listen"), effect("forget"), GEAR.stunner] }),
opponent({
 name: "Face dancer", glyph: "cracked-mask", about: "An assassin who is usually somebody you were glad to see.", mind: ["Affectionate, in a borrowed way.", "She laughs with her left hand up. Remember the hand.", "The real one is alive in a rented locker, with air until morning."], aptitude: "biokinesis", psi: 5, dice: 7, armour: 1, willpower: 5, items: [mode("transmogrify", 4), mode("psychomorphing", 3), effect("face"), effect("chitin"), effect("adrenaline"), GEAR.claws] }),
opponent({
 name: "Blink thief", glyph: "robber-mask", about: "She steals from locked rooms, and locks the ones that were not.", mind: ["Giddy.", "That ledge, then the crane, then home.", "She is paying off a surgeon, who has her little brother as security."], aptitude: "teleportation", psi: 5, dice: 6, armour: 0, willpower: 4, items: [mode("translocation", 3), mode("transmassion", 3), effect("blink"), effect("snatch"), GEAR.knife] }),
opponent({
 name: "Tainted horror", glyph: "fleshy-mass", about: "It was a person, and still has the wedding ring.", mind: ["Pain, and a hunger that is ashamed of itself.", "Too bright. Too loud. Make them stop.", "A kitchen, a radio, and somebody calling it in to dinner."], dice: 9, armour: 4, willpower: 8, items: [GEAR.claws] }),
];
