import type { Ability } from "./abilities.ts";

/** Skills that anybody can be asked for: the ability that is rolled without ranks, and the skill that opposes each. */
export const COMMON_SKILLS = [
  { key: "bluff", ability: "cha", counter: "sense-motive" },
  { key: "disguise", ability: "cha", counter: "spot" },
  { key: "hide", ability: "dex", counter: "spot" },
  { key: "listen", ability: "wis", counter: "move-silently" },
  { key: "move-silently", ability: "dex", counter: "listen" },
  { key: "search", ability: "int", counter: "hide" },
  { key: "sense-motive", ability: "wis", counter: "bluff" },
  { key: "spot", ability: "wis", counter: "hide" },
] as const satisfies readonly { key: string; ability: Ability; counter: string }[];

/** The skill that first aid is rolled with. */
export const MEDICINE = "medicine";

/** "Sense Motive" gives "sense-motive". */
export function skillKey(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

export function isNamedByRules(key: string): boolean {
  return key === MEDICINE || COMMON_SKILLS.some((skill) => skill.key === key);
}

export function isUsable({ ranks, untrained }: { readonly ranks: number; readonly untrained: boolean }): boolean {
  return ranks > 0 || untrained;
}
