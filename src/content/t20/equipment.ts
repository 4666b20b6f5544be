import type { Ability } from "../../rules/t20/abilities.ts";
import type { ItemEntry } from "../pack.ts";
import { icon, paragraphs } from "./entry.ts";

const KINDS = {
  t20Drug: { folder: "Drugs", img: "t20/drug" },
  t20Amplifier: { folder: "Amplifiers", img: "t20/amplifier" },
  t20Weapon: { folder: "Weapons", img: "shared/weapon" },
  t20Armour: { folder: "Armour", img: "shared/armour" },
  t20Gear: { folder: "Gear", img: "shared/gear" },
  t20Skill: { folder: "Skills", img: "shared/skill" },
} as const;

function entry(type: keyof typeof KINDS, name: string, system: object, ...texts: string[]): ItemEntry {
  const { folder, img } = KINDS[type];
  const slug = name.toLowerCase().replace(/\W+/g, "-");
  return { slug, name, type, folder, img: icon(img), system: { ...system, description: paragraphs(...texts) } };
}

function skill(name: string, ability: Ability, untrained = true): ItemEntry {
  return entry("t20Skill", name, { ability, untrained });
}

const SAMPLE = "A sample, with figures of our own. Enter those of your rulebook.";

export const EQUIPMENT: readonly ItemEntry[] = [
  entry(
    "t20Drug",
    "PSI-High",
    { drug: "psiHigh" },
    "Adds 1d10 to PSI for an hour. Then Con drops by 10, and at Con 0 the user cannot move.",
    "Each dose needs a Will save against addiction, at DC 15 and 5 more for each earlier dose that day. Every four unbroken hours on it cost 1 PSI for good.",
  ),
  entry(
    "t20Drug",
    "Shield drug",
    { drug: "shieldDrug" },
    "A restraint for captured psionics. Each dose takes 1d10 from PSI and 3 from each of Int, Wis and Cha, until the GM lifts it.",
  ),
  entry(
    "t20Amplifier",
    "Amp pod",
    { amplifier: "ampPod" },
    "A sealed berth that runs the body, so that the whole brain is free: the Int score is added to PSI. The occupant senses nothing outside it.",
    "If it malfunctions, the occupant tests their normal PSI. Success is 5 rounds of stun, and failure is death.",
  ),
  entry(
    "t20Amplifier",
    "Booster helmet",
    { amplifier: "boosterHelmet", kg: 1 },
    "Adds the Int modifier to PSI for the 10 minutes that one power cell lasts. It cannot be hidden while it works.",
  ),
  entry("t20Weapon", "Knife", { dice: "1d4", melee: true, kg: 0.25 }, SAMPLE),
  entry("t20Weapon", "Cutlass", { dice: "1d8", melee: true, kg: 1.25 }, SAMPLE),
  entry("t20Weapon", "Pistol", { dice: "1d10", kg: 1 }, SAMPLE),
  entry("t20Weapon", "Shotgun", { dice: "3d6", kg: 4 }, SAMPLE),
  entry("t20Weapon", "Laser rifle", { dice: "3d10", kg: 6 }, SAMPLE),
  entry("t20Armour", "Padded jacket", { rating: 1, kg: 1 }, SAMPLE),
  entry("t20Armour", "Flak vest", { rating: 4, kg: 2 }, SAMPLE),
  entry("t20Armour", "Vacc suit", { rating: 3, kg: 8 }, SAMPLE),
  entry("t20Gear", "Clothes", { kg: 1 }, "What a teleporter pays for, or arrives without."),
  entry("t20Gear", "Travel kit", { kg: 7 }, "A communicator, a torch, rations and papers."),
  entry("t20Gear", "Power cell", { kg: 0.1 }, "Runs a booster helmet for 10 minutes."),
  skill("Bluff", "cha"),
  skill("Climb", "str"),
  skill("Gather Information", "cha"),
  skill("Hide", "dex"),
  skill("Listen", "wis"),
  skill("Move Silently", "dex"),
  skill("Search", "int"),
  skill("Sense Motive", "wis"),
  skill("Spot", "wis"),
  skill("Computers", "edu", false),
  skill("Medicine", "edu", false),
  skill("Pilot", "dex", false),
];
