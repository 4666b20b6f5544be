import { slugOf } from "../entry.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";

/** The drugs and amplifiers are the author's. The other figures are this project's own, not the book's. */

const KINDS = {
  t20Drug: { folder: "Drugs", colour: COLOURS.psi },
  t20Amplifier: { folder: "Amplifiers", colour: COLOURS.psi },
  t20Weapon: { folder: "Weapons", colour: COLOURS.weapon },
  t20Armour: { folder: "Armour", colour: COLOURS.armour },
  t20Gear: { folder: "Gear", colour: COLOURS.gear },
} as const;

function entry(type: keyof typeof KINDS, name: string, glyph: string, system: object, ...texts: string[]): ItemEntry {
  const { folder, colour } = KINDS[type];
  const slug = slugOf(name);
  const picture = icon(`t20/gear/${slug}`, glyph, colour);
  return { slug, name, type, folder, ...picture, system: { ...system, description: paragraphs(...texts) } };
}

export const EQUIPMENT: readonly ItemEntry[] = [
  entry(
    "t20Drug",
    "PSI-High",
    "pill",
    { drug: "psiHigh" },
    "Adds 1d10 to PSI for an hour. Then Con drops by 10, and at Con 0 the user cannot move.",
    "Each dose needs a Will save against addiction, at DC 15 and 5 more for each earlier dose that day. Every four unbroken hours on it cost 1 PSI for good.",
  ),
  entry(
    "t20Drug",
    "Shield drug",
    "syringe",
    { drug: "shieldDrug" },
    "A restraint for captured psionics. Each dose takes 1d10 from PSI and 3 from each of Int, Wis and Cha, until the GM lifts it.",
  ),
  entry(
    "t20Amplifier",
    "Amp pod",
    "energy-tank",
    { amplifier: "ampPod" },
    "A sealed berth that runs the body, so that the whole brain is free: the Int score is added to PSI. The occupant senses nothing outside it.",
    "If it malfunctions, the occupant tests their normal PSI. Success is 5 rounds of stun, and failure is death.",
  ),
  entry(
    "t20Amplifier",
    "Booster helmet",
    "vr-headset",
    { amplifier: "boosterHelmet", kg: 1 },
    "Adds the Int modifier to PSI for the 10 minutes that one power cell lasts. It cannot be hidden while it works.",
  ),
  entry(
    "t20Weapon",
    "Knife",
    "bowie-knife",
    { dice: "1d4", melee: true, threat: 19, kg: 0.25 },
    "Every spacer has one, for rope and ration packs. Light enough to teleport with.",
  ),
  entry(
    "t20Weapon",
    "Cudgel",
    "baton",
    { dice: "1d6", melee: true, kg: 1 },
    "A length of weighted plastic, for ports that forbid anything better.",
  ),
  entry(
    "t20Weapon",
    "Cutlass",
    "crescent-blade",
    { dice: "1d8", melee: true, threat: 18, kg: 1.25 },
    "Marines still carry it, because it has never holed a hull.",
  ),
  entry(
    "t20Weapon",
    "Teeth and claws",
    "fangs",
    { dice: "2d6", melee: true, kg: 0 },
    "What a large animal brings to a fight.",
  ),
  entry(
    "t20Weapon",
    "Holdout pistol",
    "walther-ppk",
    { dice: "1d8", increment: 6, clip: 6, kg: 0.25 },
    "A plastic gun that fits a palm and passes a scanner. Use it across a table.",
  ),
  entry(
    "t20Weapon",
    "Pistol",
    "pistol-gun",
    { dice: "1d10", increment: 30, clip: 15, kg: 1 },
    "A plain slug-thrower. Any world with a lathe can make its ammunition.",
  ),
  entry(
    "t20Weapon",
    "Stunner",
    "ray-gun",
    { dice: "1d4", increment: 6, clip: 10, kg: 0.5, effects: [{ kind: "stun", amount: 3 }], saveDc: 15 },
    "A hit stuns for 3 rounds, unless the victim makes a Fortitude save at DC 15. Port police like it, because there is no form to fill in.",
  ),
  entry(
    "t20Weapon",
    "Shotgun",
    "sawed-off-shotgun",
    { dice: "3d6", increment: 9, clip: 8, kg: 4 },
    "Kept behind the bar and beside the airlock. Armour takes most of the sting out of it.",
  ),
  entry(
    "t20Weapon",
    "Carbine",
    "steyr-aug",
    { dice: "1d12", increment: 45, clip: 20, kg: 3 },
    "Short enough for a corridor, and issued to anybody with a uniform.",
  ),
  entry(
    "t20Weapon",
    "Hunting rifle",
    "lee-enfield",
    { dice: "2d8", multiplier: 3, increment: 75, clip: 5, kg: 4 },
    "Long, slow and accurate. Customs will believe that it is for animals.",
  ),
  entry(
    "t20Weapon",
    "Laser rifle",
    "famas",
    { dice: "3d10", increment: 90, clip: 50, kg: 6 },
    "Silent, with no recoil, and tied by a cable to a pack that you will come to hate.",
  ),
  entry(
    "t20Armour",
    "Padded jacket",
    "moncler-jacket",
    { rating: 1, kg: 1 },
    "Ship’s wear with a quilted lining. Nobody looks at it twice.",
  ),
  entry(
    "t20Armour",
    "Mesh suit",
    "chain-mail",
    { rating: 2, kg: 2 },
    "A fine metal weave that goes under evening clothes, and itches.",
  ),
  entry(
    "t20Armour",
    "Flak vest",
    "kevlar-vest",
    { rating: 4, kg: 2 },
    "It stops most pistols, and tells the room that you expect some.",
  ),
  entry(
    "t20Armour",
    "Vacc suit",
    "space-suit",
    { rating: 3, kg: 8 },
    "Six hours of air, magnetic boots and the smell of the last owner.",
  ),
  entry(
    "t20Armour",
    "Combat armour",
    "abdominal-armor",
    { rating: 7, kg: 18 },
    "Sealed plate that shrugs off rifles. It does nothing against a Psi Shout.",
  ),
  entry(
    "t20Armour",
    "Psi-shield helmet",
    "full-motorcycle-helmet",
    { rating: 0, psiShield: true, kg: 1 },
    "While it is worn no Commune or Assault gets in, and none of the wearer’s Telepathy gets out. It does nothing about being pulled off.",
  ),
  entry("t20Gear", "Clothes", "clothes", { kg: 1 }, "What a teleporter pays for, or arrives without."),
  entry(
    "t20Gear",
    "Travel kit",
    "duffel-bag",
    { kg: 7 },
    "A communicator, a torch, rations and papers. With clothes and a pistol it stays within a teleporter’s 10 kg.",
  ),
  entry(
    "t20Gear",
    "Power cell",
    "battery-100",
    { kg: 0.1 },
    "Runs a booster helmet for 10 minutes, and comes out too hot to pocket.",
  ),
  entry(
    "t20Gear",
    "Communicator",
    "walkie-talkie",
    { kg: 0.2 },
    "It reaches a ship in orbit, and anybody else who is listening.",
  ),
  entry(
    "t20Gear",
    "Hand computer",
    "tablet",
    { kg: 0.5 },
    "A library, a translator and a port for plugging in where you should not.",
  ),
  entry(
    "t20Gear",
    "Medical kit",
    "first-aid-kit",
    { kg: 2 },
    "Clamps, foam and painkillers, with pictures for whoever is left standing.",
  ),
  entry(
    "t20Gear",
    "Tool kit",
    "toolbox",
    { kg: 5 },
    "Enough to strip a hatch or patch a pump. One spanner is always missing.",
  ),
  entry(
    "t20Gear",
    "Rescue bubble",
    "life-buoy",
    { kg: 3 },
    "A bag with two hours of air for one person, who can do nothing in it but wait.",
  ),
  entry(
    "t20Gear",
    "Restraints",
    "handcuffs",
    { kg: 0.3 },
    "They hold anybody but a teleporter, who leaves them behind with the clothes.",
  ),
  entry(
    "t20Gear",
    "False papers",
    "passport",
    { kg: 0 },
    "A name, a homeworld and a clean record. Try not to think about it near a telepath.",
  ),
];
