import { ability } from "./abilities.ts";
import { character } from "./actors.ts";
import { effect } from "./effects.ts";
import { GEAR } from "./gear.ts";
import { mode } from "./modes.ts";

/** Unnamed, with few powers, for a first casting or for a player to make their own. */
export const ARCHETYPES = [
  character({
 name: "Telepath", concept: "Field interrogator", glyph: "suspicious", dots: [2, 2, 2, 3, 3, 3, 2, 4, 3], mind: ["Guarded, and tired of other people’s noise.", "Two exits, one camera, and the waiter is lying about something.", "Her last prisoner was innocent. She knew in the first minute, and was told to carry on."],
    about: "She left military intelligence with a pension, a grudge and other people’s secrets.",
    aptitude: "telepathy",
    psi: 6,
    willpower: 6,
    items: [
      mode("psychbending", 4),
      mode("mindshare", 5),
      effect("order"),
      ability("firearms", 2),
      ability("awareness", 2),
      ability("rapport", 3),
      ability("interrogation", 3),
      ability("subterfuge", 2),
      GEAR.pistol,
      GEAR.computer,
    ],
  }),
  character({
 name: "Kinetic", concept: "Rescue pilot", glyph: "plane-pilot", dots: [3, 4, 3, 3, 2, 3, 2, 2, 2], mind: ["Restless on the ground.", "That beam is carrying more than it was built for.", "He had the fourth shuttle for eleven seconds. There were nineteen people on it."],
    about: "He has caught three falling shuttles, and talks only about the fourth.",
    aptitude: "psychokinesis",
    psi: 6,
    willpower: 5,
    items: [
      mode("telekinesis", 4),
      mode("pyrokinesis", 3),
      effect("sheath"),
      ability("athletics", 2),
      ability("firearms", 2),
      ability("pilot", 4),
      ability("endurance", 2),
      ability("engineering", 2),
      GEAR.carbine,
      GEAR.jacket,
    ],
  }),
  character({
 name: "Shifter", concept: "Infiltrator", glyph: "duality", dots: [3, 3, 3, 3, 2, 3, 2, 3, 2], mind: ["Easy, in whatever way the room is easy.", "Whose walk is this? I picked it up somewhere.", "He lived two years as another man, and that man’s daughter still writes."],
    about: "He has worn so many faces that he keeps a photograph of his own.",
    aptitude: "biokinesis",
    psi: 7,
    willpower: 5,
    items: [
      mode("transmogrify", 4),
      mode("psychomorphing", 4),
      mode("adaptation", 5),
      effect("chitin", { mastered: true }),
      ability("brawl", 3),
      ability("melee", 2),
      ability("stealth", 4),
      ability("intrusion", 3),
      ability("savvy", 2),
      GEAR.knife,
      GEAR.fist,
    ],
  }),
  character({
 name: "Seer", concept: "Forensic investigator", glyph: "sherlock-holmes", dots: [2, 2, 2, 4, 4, 3, 2, 2, 3], mind: ["Patient, and a little queasy.", "Do not touch the handrail. Do not touch the handrail.", "She once read her own front door, and has not been home since."],
    about: "She wears gloves everywhere, because doorknobs gossip.",
    aptitude: "clairsentience",
    psi: 6,
    willpower: 6,
    items: [
      mode("psychometry", 5),
      ability("awareness", 3),
      ability("investigation", 4),
      ability("medicine", 2),
      ability("science", 2),
      ability("meditation", 3),
      GEAR.medicalKit,
    ],
  }),
].map((entry) => ({ ...entry, folder: "Archetypes" }));
