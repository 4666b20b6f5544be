import type { ModeUse } from "./declaration.ts";
import { kindOf } from "./kinds.ts";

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
  /** What a modifier adds to, where that is not soak. */
  readonly stat?: string;
  /** Spare successes go into the result although it is only Utility, since resistance comes off it. */
  readonly allOut?: boolean;
}

const ON_SELF: Usual = { result: "modifier", reach: "self", tables: ["duration"] };
const BLAST: Usual = { result: "lethal", reach: "medium", tables: ["range", "targets"] };
const ON_MIND: Usual = { result: "control", reach: "field", tables: ["range", "targets", "duration"] };
const ON_BODY: Usual = { ...ON_MIND, result: "modifier" };
const GENERAL: Usual = { result: "utility", reach: "medium", tables: ["range"] };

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

const CHANGE: Usual = { ...ON_SELF, result: "utility" };
const EXAMINE: Usual = { result: "utility", reach: "field", tables: ["range", "targets"], allOut: true };
const HINDER: Usual = { ...ON_BODY, stat: "difficulty" };

/** The rungs whose line on the ladder describes another kind of effect than their Mode's usual one. */
const RUNGS: Readonly<Partial<Record<ModeKey, Readonly<Record<number, Usual>>>>> = {
  adaptation: { 1: CHANGE, 2: CHANGE, 3: CHANGE, 4: CHANGE },
  psychomorphing: { 1: CHANGE, 4: ON_MIND, 5: { ...BLAST, reach: "field" } },
  transmogrify: { 2: CHANGE, 3: CHANGE, 4: CHANGE, 5: CHANGE },
  electromanipulation: { 1: GENERAL, 4: GENERAL, 5: BLAST },
  photokinesis: { 1: GENERAL, 2: { ...HINDER, reach: "medium" }, 4: GENERAL, 5: GENERAL },
  technokinesis: { 5: BLAST },
  cryokinesis: { 1: GENERAL, 2: GENERAL, 4: GENERAL, 5: BLAST },
  pyrokinesis: { 1: GENERAL },
  telekinesis: { 2: { ...BLAST, result: "bashing" } },
  empathy: { 1: EXAMINE },
  mindshare: { 1: EXAMINE, 2: EXAMINE, 3: EXAMINE, 4: EXAMINE },
  algesis: { 1: EXAMINE, 2: HINDER, 3: { ...EXAMINE, result: "bashing" } },
  iatrosis: { 2: { ...EXAMINE, result: "healBashing" }, 3: { ...EXAMINE, result: "healLethal" } },
  mentatis: { 1: EXAMINE, 2: { ...ON_BODY, stat: "dice" }, 4: EXAMINE, 5: EXAMINE },
  disruption: { 1: GENERAL, 2: GENERAL, 4: EXAMINE },
  enhancement: { 3: { ...ON_BODY, stat: "dice" } },
};

/** With no level it is the Mode's own, which is what a macro that shows no dialog has always been given. */
export function usualUse(mode: string, level = 0): Usual {
  return isModeKey(mode) ? (RUNGS[mode]?.[level] ?? MODES[mode]) : GENERAL;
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

/** A Mode of any Aptitude but the psion's own is auxiliary. A psion with no Aptitude yet has no such Modes. */
export function isAuxiliary(psion: { readonly aptitude: string }, aptitude: string): boolean {
  return !["none", aptitude].includes(psion.aptitude);
}
