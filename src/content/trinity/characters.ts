import type { Aptitude } from "../../rules/trinity/modes.ts";
import { ATTRIBUTES } from "../../rules/trinity/traits.ts";
import type { ActorEntry, ItemEntry } from "../pack.ts";
import { ability } from "./abilities.ts";
import { effect } from "./effects.ts";
import { GEAR } from "./gear.ts";
import { mode } from "./modes.ts";
import { icon, paragraphs } from "./text.ts";

interface Sample {
  readonly name: string;
  readonly about: string;
  readonly aptitude?: Aptitude;
  readonly psi?: number;
  readonly willpower: number;
  readonly items: readonly ItemEntry[];
}

function actor(kind: "Character" | "Opponent", sample: Sample, own: object): ActorEntry {
  const { name, about, aptitude, psi = 0, willpower, items } = sample;
  return {
    slug: name.toLowerCase().replaceAll(" ", "-"),
    name,
    folder: `${kind}s`,
    type: `trinity${kind}`,
    img: icon(`trinity/${kind === "Character" ? aptitude : "opponent"}`),
    items,
    system: {
      psi,
      aptitude: aptitude ?? "none",
      pool: { value: 2 * psi },
      willpower: { value: willpower, max: willpower },
      biography: paragraphs(about),
      ...own,
    },
  };
}

/** `dots` are the nine Attributes in the sheet's order. */
function character(concept: string, dots: readonly number[], sample: Sample): ActorEntry {
  const attributes = Object.fromEntries(ATTRIBUTES.map((name, at) => [name, dots[at]]));
  return actor("Character", sample, { concept, attributes, xp: { earned: 10, spent: 0 } });
}

export const CHARACTERS = [
  character("Field interrogator", [2, 2, 2, 3, 3, 3, 2, 4, 3], {
    name: "Telepath",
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
  character("Rescue pilot", [3, 4, 3, 3, 2, 3, 2, 2, 2], {
    name: "Kinetic",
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
  character("Infiltrator", [3, 3, 3, 3, 2, 3, 2, 3, 2], {
    name: "Shifter",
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
  character("Forensic investigator", [2, 2, 2, 4, 4, 3, 2, 2, 3], {
    name: "Seer",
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
];

export const OPPONENTS = [
  actor(
    "Opponent",
    { name: "Guard", about: "Paid by the hour, and not enough.", willpower: 4, items: [GEAR.pistol, GEAR.baton] },
    { dice: 5, armour: 2 },
  ),
  actor(
    "Opponent",
    { name: "Street tough", about: "Brave in company.", willpower: 3, items: [GEAR.knife] },
    { dice: 4, armour: 0 },
  ),
  actor(
    "Opponent",
    {
      name: "Rogue psion",
      about: "An arsonist for hire, who likes to work from out of sight.",
      aptitude: "psychokinesis",
      psi: 6,
      willpower: 6,
      items: [mode("pyrokinesis", 4), mode("telekinesis", 2), effect("scorch")],
    },
    { dice: 6, armour: 1 },
  ),
];
