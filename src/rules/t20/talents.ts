export const TALENTS = ["telepathy", "psychokinesis", "telesentience", "jump", "control"] as const;
export type ShippedTalent = (typeof TALENTS)[number];
/** One of the author's, or the name of a group's own. */
export type Talent = string;

export const TALENT_OF = {
  shield: "telepathy",
  commune: "telepathy",
  assault: "telepathy",
  telekinesis: "psychokinesis",
  quantumKinesis: "psychokinesis",
  farsense: "telesentience",
  extraSensoryPerception: "telesentience",
  precognition: "telesentience",
  teleport: "jump",
  apport: "jump",
  conscious: "control",
  unconscious: "control",
} as const satisfies Record<string, ShippedTalent>;
export type ShippedDiscipline = keyof typeof TALENT_OF;
/** A group's own is its Talent and its name, "telepathy|Dreamwalking", so that the key alone says whose it is. */
export type Discipline = ShippedDiscipline | `${Talent}|${string}`;

// Object.keys forgets the type of the keys.
export const DISCIPLINES = Object.keys(TALENT_OF) as readonly ShippedDiscipline[];

export function isShipped(key: string): boolean {
  return [...TALENTS, ...DISCIPLINES].some((each) => each === key);
}

export function ownDiscipline(talent: Talent, name: string): Discipline {
  return `${talent}|${name}`;
}

export function ownName(discipline: string): string {
  return discipline.slice(discipline.indexOf("|") + 1);
}

export function talentOf(discipline: Discipline): Talent {
  const shipped = DISCIPLINES.find((each) => each === discipline);
  return shipped ? TALENT_OF[shipped] : (discipline.split("|")[0] ?? "");
}
