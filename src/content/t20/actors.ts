import { ABILITIES } from "../../rules/t20/abilities.ts";
import { xpFor } from "../../rules/t20/levels.ts";
import { price } from "../../rules/t20/price.ts";
import { type ShippedDiscipline, DISCIPLINES, type ShippedTalent, TALENT_OF } from "../../rules/t20/talents.ts";
import type { Choices } from "../../rules/t20/usage.ts";
import { USAGE_KEYS, type UsageKey, USAGES } from "../../rules/t20/usages.ts";
import { find, type Mind, mindOf, slugOf, withData } from "../entry.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon, portrait } from "../icons.ts";
import type { ActorEntry, ItemEntry } from "../pack.ts";
import { EQUIPMENT } from "./equipment.ts";
import { GENERAL_FEATS } from "./feats.ts";
import { TALENT_ART } from "./icons.ts";
import { DISCIPLINE_ITEMS, FEAT_ITEMS, TALENT_ITEMS, USAGE_ITEMS } from "./powers.ts";
import { SKILLS } from "./skills.ts";

interface Sample {
  readonly slug: string;
  readonly name: string;
  readonly glyph: string;
  readonly biography: string;
  readonly mind: Mind;
  /** In the order of ABILITIES, PSI last. */
  readonly scores: readonly number[];
  readonly stamina: number;
  readonly saves: readonly [fortitude: number, reflex: number, will: number];
  readonly baseAttack: number;
  readonly concentration?: number;
  readonly kg?: number;
  /** Where it is below Con. */
  readonly lifeblood?: number;
  /** Where it is below PSI. */
  readonly pool?: number;
  readonly skills?: Readonly<Record<string, number>>;
  readonly feats?: readonly string[];
  readonly gear: readonly string[];
}

interface Character extends Sample {
  readonly career: string;
  readonly skillBase: number;
  readonly secondClass?: { readonly name: string; readonly glyph: string; readonly levels: number };
  readonly life: { readonly homeworld: string; readonly age: number; readonly money: number };
  /** The first has Advanced Psionic Training. */
  readonly talents: readonly [ShippedTalent, ...ShippedTalent[]];
  readonly ranks: Partial<Record<ShippedDiscipline, number>>;
}

interface Opponent extends Sample {
  readonly armour?: number;
  readonly ranks?: number;
  readonly usages?: readonly UsageKey[];
}

const LEVEL = 6;
/** The adventure's award brings the next level. */
const XP = xpFor(LEVEL + 1) - 1000;

const SMALLEST_USE: Choices = {
  range: "sight",
  kg: 1,
  days: 1,
  senses: ["sight"],
  tier: 1,
  shift: "simple",
  amount: 1,
  targets: 0,
  targetBonus: 0,
};

function body(sample: Sample): object {
  const { scores, stamina, lifeblood, saves, baseAttack, concentration = 0, kg = 75, biography, mind } = sample;
  const abilities = Object.fromEntries(ABILITIES.map((ability, index) => [ability, scores[index]]));
  const [fortitude, reflex, will] = saves;
  return {
    abilities,
    pool: { value: sample.pool ?? abilities.psi },
    stamina: { value: stamina, max: stamina },
    lifeblood: { value: lifeblood ?? abilities.con },
    saves: { fortitude, reflex, will },
    baseAttack,
    concentration,
    kg,
    biography: paragraphs(biography),
    mind: mindOf(mind),
  };
}

function ordinaryItems({ feats = [], skills = {}, gear }: Sample): ItemEntry[] {
  return [
    ...feats.map((feat) => find(GENERAL_FEATS, feat)),
    ...Object.entries(skills).map(([skill, ranks]) => withData(find(SKILLS, skill), { ranks })),
    ...gear.map((each) => find(EQUIPMENT, each)),
  ];
}

/** A character gets the usages that they have ranks for, and can pay for without being knocked out. */
function powersOf({ talents, ranks, scores }: Character): ItemEntry[] {
  const disciplines = DISCIPLINES.filter((discipline) => talents.includes(TALENT_OF[discipline]));
  const psi = scores.at(-1) ?? 0;
  const usages = USAGE_KEYS.filter((key) => USAGES[key].discipline in ranks && price(key, SMALLEST_USE).cost < psi);
  return [
    find(FEAT_ITEMS, "latentPsionic"),
    find(FEAT_ITEMS, "psionicTraining"),
    withData(find(FEAT_ITEMS, "advancedPsionicTraining"), { talent: talents[0] }),
    ...talents.map((talent) => find(TALENT_ITEMS, `talent-${talent}`)),
    ...disciplines.map((each) => withData(find(DISCIPLINE_ITEMS, `discipline-${each}`), { ranks: ranks[each] ?? 0 })),
    ...usages.map((key) => find(USAGE_ITEMS, key)),
  ];
}

function laterClasses({ secondClass, skillBase }: Character): ItemEntry[] {
  if (!secondClass) return [];
  const { name, glyph, levels } = secondClass;
  const slug = slugOf(name);
  return [
    {
      slug,
      name,
      type: "t20Class",
      ...icon(`t20/classes/${slug}`, glyph, COLOURS.skill),
      system: { levels, skillBase },
    },
  ];
}

export function character(sample: Character): ActorEntry {
  const { slug, name, glyph, career, skillBase, secondClass, life, talents, gear } = sample;
  const level = LEVEL - (secondClass?.levels ?? 0);
  return {
    slug,
    name,
    type: "t20Character",
    ...portrait(`t20/actors/${slug}`, glyph, TALENT_ART[talents[0]].colour),
    folder: "Characters",
    system: { ...body(sample), ...life, age: { years: life.age }, species: "Human", career, level, skillBase, xp: XP },
    items: [...laterClasses(sample), ...powersOf(sample), ...ordinaryItems({ ...sample, gear: ["clothes", ...gear] })],
  };
}

/** All are one colour, so that a token never shows who is psionic or who is the villain. */
export function opponent(sample: Opponent): ActorEntry {
  const { slug, name, glyph, armour = 0, ranks = 0, usages = [] } = sample;
  return {
    slug,
    name,
    type: "t20Opponent",
    ...portrait(`t20/actors/${slug}`, glyph, COLOURS.neutral),
    folder: "Opponents",
    system: { ...body(sample), armour, ranks },
    items: [...usages.map((key) => find(USAGE_ITEMS, key)), ...ordinaryItems(sample)],
  };
}
