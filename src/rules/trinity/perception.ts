import type { ContactKind } from "../minds.ts";

/** Which Modes read minds or senses, and how deep at each level. These follow this project's ladders. */

interface Used {
  readonly key: string;
  readonly level: number;
}

interface Perception {
  /** From level 1 on. The last holds for the levels above it. */
  readonly finds: readonly ContactKind[];
  /** The level from which it can bend a mind, where it can. */
  readonly bendsFrom?: number;
  /** The level from which a vision is taken to be of the future, until the GM says otherwise. */
  readonly foreseesFrom?: number;
}

const PERCEPTIONS = new Map<string, Perception>([
  ["empathy", { finds: ["mood"], bendsFrom: 2 }],
  ["mindshare", { finds: ["message", "thoughts", "memories", "memories", "thoughts"], bendsFrom: 5 }],
  ["telesthesia", { finds: ["senses"] }],
  ["psychonavigation", { finds: ["senses"] }],
  ["psychometry", { finds: ["vision"], foreseesFrom: 5 }],
]);

export function perceptionsOf(modes: readonly Used[]): ContactKind[] {
  return [...new Set(modes.flatMap(({ key, level }) => PERCEPTIONS.get(key)?.finds.slice(0, level).at(-1) ?? []))];
}

export function onlyListens(modes: readonly Used[]): boolean {
  return modes.every(({ key, level }) => PERCEPTIONS.has(key) && level < (PERCEPTIONS.get(key)?.bendsFrom ?? Infinity));
}

export function foresees(modes: readonly Used[]): boolean {
  return modes.some(({ key, level }) => level >= (PERCEPTIONS.get(key)?.foreseesFrom ?? Infinity));
}

/** These are of the world around the psion, and need no mind to be read. */
export function isClairsentient(kind: ContactKind): boolean {
  return kind === "senses" || kind === "vision";
}
