import { RulesError } from "../errors.ts";
import { list, whole, yesOrNo } from "../input.ts";
import { sum } from "../sum.ts";
import { MAX_DOTS, object, psiRating } from "./input.ts";
import type { Rulings } from "./rulings.ts";

/** Twice the Modes that the game has. */
const MAX_MODES = 48;

export interface ModeUse {
  readonly level: number;
  readonly score: number;
}

/** What a psion says before rolling. */
export interface Declaration {
  readonly psi: number;
  readonly modes: readonly ModeUse[];
  readonly extraPsi?: number;
  readonly willpower?: boolean;
  readonly impressive?: boolean;
  readonly mastered?: boolean;
  /** The rating of the best enhancer. */
  readonly enhancer?: number;
}

/** A declaration that has been checked, with what follows from it. */
export interface Declared extends Required<Declaration> {
  readonly level: number;
  readonly difficulty: number;
  readonly baseDots: number;
}

export function declare(declaration: Declaration, { shortfall }: Rulings): Declared {
  const { extraPsi = 0, willpower = false, impressive = false, mastered = false, enhancer = 0 } = declaration;
  const psi = psiRating(declaration.psi);
  const modes = readModes(declaration.modes);
  const cap = extraPsiCap(modes);
  if (whole("extraPsi", extraPsi) > cap) throw new RulesError("extraPsi", "extraPsiAboveCap", { extraPsi, cap });

  const shortfalls = modes.map(({ level, score }) => Math.max(0, level - score));
  return {
    psi,
    modes,
    extraPsi,
    willpower: yesOrNo("willpower", willpower),
    impressive: yesOrNo("impressive", impressive),
    mastered: yesOrNo("mastered", mastered),
    enhancer: whole("enhancer", enhancer),
    level: levelOf(modes),
    difficulty: shortfall === "sum" ? sum(shortfalls) : Math.max(...shortfalls),
    baseDots: baseDotsAt(Math.min(...modes.map(({ score }) => score))),
  };
}

/** The dots at which every table starts. */
export function baseDotsAt(score: number): number {
  return Math.ceil(score / 2);
}

export function levelOf(modes: readonly Pick<ModeUse, "level">[]): number {
  return Math.max(0, ...modes.map(({ level }) => level));
}

/** The lowest learned score among the Modes used. */
export function extraPsiCap(modes: readonly Pick<ModeUse, "score">[]): number {
  const learned = modes.map(({ score }) => score).filter((score) => score > 0);
  return learned.length > 0 ? Math.min(...learned) : 0;
}

function readModes(modes: readonly ModeUse[]): ModeUse[] {
  if (list("modes", modes, MAX_MODES).length === 0) throw new RulesError("modes", "noMode");
  return Array.from(modes, (mode) => ({
    level: whole("level", object("modes", mode).level, { min: 1, max: MAX_DOTS }),
    score: whole("score", mode.score, { max: MAX_DOTS }),
  }));
}
