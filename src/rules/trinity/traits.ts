export const TURN_SECONDS = 3;

export const ABILITIES = {
  strength: ["brawl", "might"],
  dexterity: ["athletics", "drive", "firearms", "legerdemain", "martialArts", "melee", "pilot", "stealth"],
  stamina: ["endurance", "resistance"],
  perception: ["awareness", "investigation"],
  intelligence: [
    "academics",
    "bureaucracy",
    "engineering",
    "intrusion",
    "linguistics",
    "medicine",
    "science",
    "survival",
  ],
  wits: ["arts", "meditation", "rapport"],
  appearance: ["intimidation", "style"],
  manipulation: ["command", "interrogation", "subterfuge"],
  charisma: ["etiquette", "perform", "savvy"],
} as const;

export type Attribute = keyof typeof ABILITIES;
export type AbilityKey = (typeof ABILITIES)[Attribute][number];

export const ATTRIBUTES = [
  "strength",
  "dexterity",
  "stamina",
  "perception",
  "intelligence",
  "wits",
  "appearance",
  "manipulation",
  "charisma",
] as const satisfies readonly Attribute[];

export const WEAPON_ABILITIES = ["firearms", "melee", "brawl", "martialArts", "athletics"] as const;

export const ABILITY_KEYS: readonly AbilityKey[] = ATTRIBUTES.flatMap((attribute) => ABILITIES[attribute]);

export function attributeOf(ability: AbilityKey): Attribute {
  return ATTRIBUTES.find((attribute) => ABILITIES[attribute].some((key) => key === ability)) ?? "dexterity";
}

/** What a Modifier result can add to. "dice" and "difficulty" go to every ordinary roll, and "other" is left to the GM. */
export const STATS = ["soak", "dice", "difficulty", ...ATTRIBUTES, "other"] as const;
export type Stat = (typeof STATS)[number];
