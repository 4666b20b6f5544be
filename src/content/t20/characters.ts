import { ABILITIES } from "../../rules/t20/abilities.ts";
import { type Discipline, DISCIPLINES, type Talent, TALENT_OF } from "../../rules/t20/talents.ts";
import { USAGE_KEYS, USAGES } from "../../rules/t20/usages.ts";
import type { ActorEntry, ItemEntry } from "../pack.ts";
import { find, icon, paragraphs, withData } from "./entry.ts";
import { EQUIPMENT } from "./equipment.ts";
import { DISCIPLINE_ITEMS, FEAT_ITEMS, TALENT_ITEMS, USAGE_ITEMS } from "./powers.ts";

interface Sample {
  readonly slug: string;
  readonly name: string;
  readonly biography: string;
  /** In the order of ABILITIES, PSI last. */
  readonly scores: readonly number[];
  readonly stamina: number;
  readonly saves: readonly [fortitude: number, reflex: number, will: number];
  readonly baseAttack: number;
  readonly concentration?: number;
  readonly gear: readonly string[];
}

interface Psionic extends Sample {
  readonly career: string;
  /** The first has Advanced Psionic Training. */
  readonly talents: readonly [Talent, ...Talent[]];
  readonly ranks: Partial<Record<Discipline, number>>;
  readonly skills: Readonly<Record<string, number>>;
}

function body({ scores, stamina, saves, baseAttack, concentration = 0, biography }: Sample): object {
  const abilities = Object.fromEntries(ABILITIES.map((ability, index) => [ability, scores[index]]));
  const [fortitude, reflex, will] = saves;
  return {
    abilities,
    pool: { value: abilities.psi },
    stamina: { value: stamina, max: stamina },
    lifeblood: { value: abilities.con },
    saves: { fortitude, reflex, will },
    baseAttack,
    concentration,
    biography: paragraphs(biography),
  };
}

function powersOf({ talents, ranks }: Psionic): ItemEntry[] {
  const disciplines = DISCIPLINES.filter((discipline) => talents.includes(TALENT_OF[discipline]));
  return [
    find(FEAT_ITEMS, "latentPsionic"),
    find(FEAT_ITEMS, "psionicTraining"),
    withData(find(FEAT_ITEMS, "advancedPsionicTraining"), { talent: talents[0] }),
    ...talents.map((talent) => find(TALENT_ITEMS, `talent-${talent}`)),
    ...disciplines.map((each) => withData(find(DISCIPLINE_ITEMS, `discipline-${each}`), { ranks: ranks[each] ?? 0 })),
    ...USAGE_KEYS.filter((key) => disciplines.includes(USAGES[key].discipline)).map((key) => find(USAGE_ITEMS, key)),
  ];
}

function character(sample: Psionic): ActorEntry {
  const { slug, name, career, talents, skills, gear } = sample;
  return {
    slug,
    name,
    type: "t20Character",
    img: icon(`t20/${talents[0]}`),
    folder: "Characters",
    system: { ...body(sample), career, level: 6 },
    items: [
      ...powersOf(sample),
      ...Object.entries(skills).map(([skill, ranks]) => withData(find(EQUIPMENT, skill), { ranks })),
      ...["clothes", ...gear].map((each) => find(EQUIPMENT, each)),
    ],
  };
}

function opponent(sample: Sample, numbers: object = {}, usages: readonly string[] = []): ActorEntry {
  return {
    slug: sample.slug,
    name: sample.name,
    type: "t20Opponent",
    img: icon("t20/opponent"),
    folder: "Opponents",
    system: { ...body(sample), ...numbers },
    items: [...usages.map((key) => find(USAGE_ITEMS, key)), ...sample.gear.map((each) => find(EQUIPMENT, each))],
  };
}

export const CHARACTERS: readonly ActorEntry[] = [
  character({
    slug: "telepath",
    name: "Ilen Sarr",
    career: "Telepath",
    biography: "A consular interpreter who heard one thought too many, and left that night.",
    scores: [9, 12, 12, 14, 13, 14, 13, 11, 14],
    stamina: 28,
    saves: [2, 2, 5],
    baseAttack: 3,
    concentration: 6,
    talents: ["telepathy", "control"],
    ranks: { shield: 6, commune: 8, assault: 7, conscious: 4, unconscious: 2 },
    skills: { bluff: 6, "sense-motive": 8, spot: 3 },
    gear: ["pistol", "padded-jacket", "booster-helmet"],
  }),
  character({
    slug: "kinetic",
    name: "Brakka Dunn",
    career: "Kinetic",
    biography: "A cargo hand whose loads were always lighter than the manifest said.",
    scores: [14, 14, 14, 10, 9, 12, 10, 8, 11],
    stamina: 38,
    saves: [5, 2, 2],
    baseAttack: 4,
    concentration: 7,
    talents: ["psychokinesis"],
    ranks: { telekinesis: 9, quantumKinesis: 5 },
    skills: { climb: 6, listen: 4 },
    gear: ["shotgun", "knife", "flak-vest", "psi-high"],
  }),
  character({
    slug: "jumper",
    name: "Jory Okonne",
    career: "Jumper",
    biography: "A courier who is never stopped at customs, and sometimes has to borrow a coat.",
    scores: [10, 16, 11, 12, 11, 10, 14, 9, 12],
    stamina: 30,
    saves: [2, 5, 2],
    baseAttack: 4,
    concentration: 4,
    talents: ["jump"],
    ranks: { teleport: 9, apport: 6 },
    skills: { hide: 7, "move-silently": 7, pilot: 4 },
    gear: ["pistol", "padded-jacket", "travel-kit"],
  }),
  character({
    slug: "seer",
    name: "Sefa Maruun",
    career: "Seer",
    biography: "A retired scout who charted three systems without leaving the galley.",
    scores: [8, 10, 12, 15, 16, 16, 11, 10, 13],
    stamina: 24,
    saves: [2, 2, 5],
    baseAttack: 2,
    concentration: 9,
    talents: ["telesentience", "telepathy", "control"],
    ranks: { farsense: 9, extraSensoryPerception: 6, precognition: 8, commune: 4, shield: 2, unconscious: 3 },
    skills: { spot: 8, computers: 6, medicine: 4 },
    gear: ["knife", "amp-pod", "shield-drug"],
  }),
  opponent(
    {
      slug: "guard",
      name: "Port guard",
      biography: "Bored, armed and paid by the hour.",
      scores: [12, 12, 12, 10, 9, 12, 10, 8, 0],
      stamina: 16,
      saves: [3, 1, 1],
      baseAttack: 2,
      gear: ["pistol"],
    },
    { armour: 4 },
  ),
  opponent({
    slug: "clerk",
    name: "Customs clerk",
    biography: "Stamps papers, and has had odd headaches since childhood.",
    scores: [9, 10, 10, 12, 13, 10, 10, 10, 7],
    stamina: 8,
    saves: [0, 0, 1],
    baseAttack: 0,
    gear: [],
  }),
  opponent(
    {
      slug: "agent",
      name: "Psionic agent",
      biography: "Sent to bring a defector home, or to see that nobody else does.",
      scores: [11, 14, 12, 14, 13, 14, 12, 12, 16],
      stamina: 32,
      saves: [3, 3, 5],
      baseAttack: 4,
      concentration: 8,
      gear: ["pistol"],
    },
    { armour: 1, ranks: 7 },
    ["personalShield", "mirrorShield", "readSurfaceThoughts", "psiShout", "psiBlast", "coerce", "veil"],
  ),
];
