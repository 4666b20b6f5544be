import type { ModeUse } from "./declaration.ts";
import { kindOf } from "./kinds/index.ts";

export const APTITUDES = [
  "biokinesis",
  "clairsentience",
  "electrokinesis",
  "psychokinesis",
  "telepathy",
  "vitakinesis",
  "teleportation",
  "quantakinesis",
] as const;
export type Aptitude = (typeof APTITUDES)[number];

/** Whom an effect lands on. Only one that touches a target's noetic field can be resisted. */
export const REACHES = ["medium", "field", "self"] as const;
export type Reach = (typeof REACHES)[number];

/** Nobody means to harm or command themselves, so such a result turns an effect outward. */
export function suitedReach<Given extends string>(result: string, reach: Given): Given | "field" {
  return reach === "self" && kindOf(result).isHostile ? "field" : reach;
}

/** How a Mode is most often used. These are this project's guesses, and only the dialog's starting values. */
export interface Usual {
  readonly result: string;
  readonly reach: Reach;
  readonly tables: readonly string[];
}

const ON_SELF: Usual = { result: "modifier", reach: "self", tables: ["duration"] };
const BLAST: Usual = { result: "lethal", reach: "medium", tables: ["range", "targets"] };
const ON_MIND: Usual = { result: "control", reach: "field", tables: ["range", "targets", "duration"] };
const ON_BODY: Usual = { ...ON_MIND, result: "modifier" };
export const GENERAL: Usual = { result: "utility", reach: "medium", tables: ["range"] };

export const MODES = {
  adaptation: { aptitude: "biokinesis", ...ON_SELF },
  psychomorphing: { aptitude: "biokinesis", ...ON_SELF },
  transmogrify: { aptitude: "biokinesis", ...ON_SELF },
  psychometry: { aptitude: "clairsentience", ...GENERAL, tables: ["time"] },
  psychonavigation: { aptitude: "clairsentience", ...GENERAL },
  telesthesia: { aptitude: "clairsentience", ...GENERAL, tables: ["range", "duration"] },
  electromanipulation: { aptitude: "electrokinesis", ...BLAST, result: "bashing" },
  photokinesis: { aptitude: "electrokinesis", ...BLAST },
  technokinesis: { aptitude: "electrokinesis", ...GENERAL },
  cryokinesis: { aptitude: "psychokinesis", ...BLAST, result: "bashing" },
  pyrokinesis: { aptitude: "psychokinesis", ...BLAST },
  telekinesis: { aptitude: "psychokinesis", ...GENERAL },
  empathy: { aptitude: "telepathy", ...ON_MIND },
  mindshare: { aptitude: "telepathy", ...ON_MIND },
  psychbending: { aptitude: "telepathy", ...ON_MIND },
  algesis: { aptitude: "vitakinesis", ...BLAST, reach: "field" },
  iatrosis: { aptitude: "vitakinesis", ...GENERAL, reach: "field" },
  mentatis: { aptitude: "vitakinesis", ...ON_MIND },
  translocation: { aptitude: "teleportation", ...GENERAL },
  transmassion: { aptitude: "teleportation", ...GENERAL, tables: ["range", "weight"] },
  warping: { aptitude: "teleportation", ...GENERAL, tables: ["range", "duration"] },
  disruption: { aptitude: "quantakinesis", ...BLAST, reach: "field" },
  enhancement: { aptitude: "quantakinesis", ...ON_BODY },
  transmutation: { aptitude: "quantakinesis", ...GENERAL, tables: ["range", "weight"] },
} as const satisfies Record<string, Usual & { aptitude: Aptitude }>;

export type ModeKey = keyof typeof MODES;

export function isModeKey(key: string): key is ModeKey {
  return Object.hasOwn(MODES, key);
}

export function modesOf(aptitude: Aptitude): ModeKey[] {
  return Object.keys(MODES)
    .filter(isModeKey)
    .filter((key) => MODES[key].aptitude === aptitude);
}

/** A Mode as one psion knows it. */
export interface Mode {
  readonly key: string;
  readonly name: string;
  /** One of `APTITUDES`, or the name of a group's own. */
  readonly aptitude: string;
  readonly score: number;
  readonly auxiliary: boolean;
}

export const CAUTIONS = ["uncovered", "auxiliaryCombined", "auxiliaryDots"] as const;

export interface Caution {
  readonly code: (typeof CAUTIONS)[number];
  readonly name: string;
  readonly level: number;
}

/** What the rules frown on and allow. `known` is every Mode that the psion has. */
export function cautions(used: readonly (Mode & ModeUse)[], known: readonly Mode[]): Caution[] {
  return used.flatMap((mode) => {
    const found: Caution["code"][] = [];
    if (mode.level > mode.score && !known.some(({ score }) => score >= mode.level)) found.push("uncovered");
    if (mode.auxiliary && used.length > 1) found.push("auxiliaryCombined");
    if (mode.auxiliary && mode.score > 1) found.push("auxiliaryDots");
    return found.map((code) => ({ code, name: mode.name, level: mode.level }));
  });
}
