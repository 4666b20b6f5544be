import type { Ability } from "./abilities.ts";

/** The shipped skills, which anybody can be asked to roll. Their abilities have not been checked against the book. */
export const SKILL_ABILITIES = {
  appraise: "int",
  balance: "dex",
  bluff: "cha",
  bribery: "cha",
  broker: "int",
  climb: "str",
  communications: "edu",
  computers: "edu",
  demolitions: "edu",
  disguise: "cha",
  drive: "dex",
  engineering: "edu",
  forgery: "int",
  gambling: "int",
  "gather-information": "cha",
  hide: "dex",
  intimidate: "cha",
  leader: "cha",
  liaison: "cha",
  listen: "wis",
  mechanics: "edu",
  medicine: "edu",
  "move-silently": "dex",
  navigation: "edu",
  pilot: "dex",
  search: "int",
  "sense-motive": "wis",
  sensors: "edu",
  spot: "wis",
  survival: "wis",
  swim: "str",
  tumble: "dex",
} as const satisfies Record<string, Ability>;
export type SkillKey = keyof typeof SKILL_ABILITIES;

export const SKILL_KEYS = Object.keys(SKILL_ABILITIES).filter((key): key is SkillKey => key in SKILL_ABILITIES);

/** The skill that opposes each, where that is not the same skill. */
export const OPPOSED_BY: Readonly<Record<string, SkillKey>> = {
  bluff: "sense-motive",
  disguise: "spot",
  hide: "spot",
  listen: "move-silently",
  "move-silently": "listen",
  search: "hide",
  "sense-motive": "bluff",
  spot: "hide",
};

/** The skill that first aid is rolled with. */
export const MEDICINE = "medicine";

/** "Sense Motive" gives "sense-motive". */
export function skillKey(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

export function isNamedByRules(key: string): boolean {
  return key === MEDICINE || Object.hasOwn(OPPOSED_BY, key);
}

export function isUsable({ ranks, untrained }: { readonly ranks: number; readonly untrained: boolean }): boolean {
  return ranks > 0 || untrained;
}
