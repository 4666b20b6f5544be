import { slugOf } from "../entry.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";

/** Sample equipment. Its numbers are this project's own, not the books'. */

const KINDS = {
  weapon: { type: "trinityWeapon", folder: "Weapons", colour: COLOURS.weapon },
  armour: { type: "trinityArmour", folder: "Armour", colour: COLOURS.armour },
  enhancer: { type: "trinityEnhancer", folder: "Enhancers", colour: COLOURS.psi },
  gear: { type: "trinityGear", folder: "Gear", colour: COLOURS.gear },
};

function entry(kind: keyof typeof KINDS, name: string, glyph: string, about: string, system: object = {}): ItemEntry {
  const { type, folder, colour } = KINDS[kind];
  const slug = slugOf(name);
  const picture = icon(`trinity/gear/${slug}`, glyph, colour);
  return { slug, name, type, folder, ...picture, system: { ...system, description: paragraphs(about) } };
}

const CLOSE = { ability: "melee", addsStrength: true };
const BASHING = { damageType: "bashing" };

export const GEAR = {
  fist: entry("weapon", "Punch", "punch", "A blow with nothing in the hand. It gets through every checkpoint.", {
    ...CLOSE,
    ...BASHING,
    ability: "brawl",
    damage: 1,
  }),
  claws: entry("weapon", "Claws", "claws", "Grown, grafted or born with. They cannot be dropped or confiscated.", {
    ...CLOSE,
    ability: "brawl",
    damage: 2,
  }),
  baton: entry(
    "weapon",
    "Baton",
    "telescopic-baton",
    "It folds to fit a pocket, and opens with a noise that ends most arguments.",
    { ...CLOSE, ...BASHING, damage: 3 },
  ),
  knife: entry(
    "weapon",
    "Knife",
    "bowie-knife",
    "A short ceramic blade. Scanners miss it, and it snaps if you pry with it.",
    { ...CLOSE, damage: 1 },
  ),
  cutter: entry(
    "weapon",
    "Hull cutter",
    "circular-saw",
    "A salvage saw that opens a hatch in a minute. Clumsy, loud and horrible in a fight.",
    { ...CLOSE, damage: 4, accuracy: -1 },
  ),
  stunner: entry(
    "weapon",
    "Stunner",
    "ray-gun",
    "A sonic pistol that leaves a headache and no holes. Legal almost everywhere.",
    { ...BASHING, damage: 5, range: 10, clip: 8 },
  ),
  pistol: entry(
    "weapon",
    "Flechette pistol",
    "pistol-gun",
    "Its darts cut flesh and spare a hull, so it is the gun that stations allow.",
    { damage: 3, range: 30, clip: 20 },
  ),
  shotgun: entry(
    "weapon",
    "Riot gun",
    "sawed-off-shotgun",
    "It fills a corridor with rubber shot. Aiming is a courtesy.",
    { ...BASHING, damage: 6, accuracy: 1, range: 15, clip: 6 },
  ),
  carbine: entry(
    "weapon",
    "Laser carbine",
    "famas",
    "No recoil, and no drop. In smoke the beam shows everybody where you are.",
    { damage: 4, accuracy: 1, range: 150, clip: 30 },
  ),
  rifle: entry(
    "weapon",
    "Coil rifle",
    "fn-fal",
    "It throws a steel needle through the target and the wall behind. Not for use indoors, or in orbit.",
    { damage: 6, range: 400, clip: 5 },
  ),
  jacket: entry(
    "armour",
    "Lined jacket",
    "moncler-jacket",
    "It passes for street clothes until somebody takes your coat.",
    { bashing: 1, lethal: 1 },
  ),
  vest: entry(
    "armour",
    "Security vest",
    "kevlar-vest",
    "Rigid plates over the chest and back, with a patch for the employer’s name.",
    { bashing: 2, lethal: 2 },
  ),
  weave: entry(
    "armour",
    "Living weave",
    "layered-armor",
    "A grown undersuit that stiffens when it is struck. It needs sugar water once a week.",
    { bashing: 2, lethal: 3 },
  ),
  suit: entry(
    "armour",
    "Pressure suit",
    "space-suit",
    "Six hours of air, and patches for three punctures. It takes two minutes to put on.",
    { bashing: 2, lethal: 1 },
  ),
  plate: entry(
    "armour",
    "Assault shell",
    "abdominal-armor",
    "Sealed plate from crown to heel. Nobody believes that you came to talk.",
    { bashing: 4, lethal: 4 },
  ),
  band: entry("enhancer", "Focus band", "tiara", "A thin living circlet that helps with any Aptitude. It purrs.", {
    rating: 1,
  }),
  gauntlet: entry(
    "enhancer",
    "Kinetic gauntlet",
    "gauntlet",
    "It bonds to the forearm and sharpens Psychokinesis. Taking it off needs warm water and patience.",
    { rating: 2, aptitude: "psychokinesis" },
  ),
  graft: entry("enhancer", "Marrow graft", "spinal-coil", "An implant that speeds Biokinesis. Its host eats for two.", {
    rating: 2,
    aptitude: "biokinesis",
  }),
  lens: entry(
    "enhancer",
    "Seer’s lens",
    "cyber-eye",
    "A living contact lens that steadies Clairsentience. It does not blink when you do.",
    { rating: 2, aptitude: "clairsentience" },
  ),
  computer: entry(
    "gear",
    "Pocket computer",
    "smartphone",
    "Calls, maps, records and a talkative assistant. It remembers everywhere that you have been.",
  ),
  medicalKit: entry(
    "gear",
    "Medical kit",
    "first-aid-kit",
    "Dressings, stimulants and a scanner: enough to get three people to a real doctor.",
  ),
  tools: entry(
    "gear",
    "Tool roll",
    "toolbox",
    "Drivers, probes, sealant and tape. It mends most things until the end of the week.",
  ),
  picks: entry(
    "gear",
    "Bypass kit",
    "lock-picking",
    "Shims and clip leads for doors that are not yours. Owning it is hard to explain.",
  ),
  cuffs: entry(
    "gear",
    "Restraints",
    "handcuffs",
    "Six self-tightening straps. They hold the hands, which does little to a psion.",
  ),
  mask: entry(
    "gear",
    "Breather",
    "gas-mask",
    "Twenty minutes of clean air in smoke, gas or shallow water. No use in vacuum.",
  ),
  line: entry("gear", "Climbing line", "rope-coil", "Fifty metres on a powered reel that lifts two people, slowly."),
};
