import { signed, t } from "../../platform/i18n.ts";
import type { PoolRoll } from "../../rules/trinity/cards/records.ts";
import { type Outcome as Fall, type Scoring, SIDES, worth } from "../../rules/trinity/dice.ts";
import { poolOf } from "../../rules/trinity/pool.ts";
import { diceOf, type Die, type Lines, type Outcome } from "../parts/views.ts";
import { counted } from "./meaning.ts";

/** How a roll is shown: its pool, its dice and its outcome. */

export function outcomeOf(outcome: Fall): Outcome {
  return { text: t(`Trinity.Outcome.${outcome}`), tone: outcome === "success" ? "good" : "bad" };
}

/** Successes stand out, and so do the 1s of a roll that has none. */
export function shownDice(faces: readonly number[], scoring: Scoring): Die[] {
  const isSuccess = (face: number): boolean => worth(face, scoring) > 0;
  const hasSuccess = faces.some(isSuccess);
  return diceOf(faces, SIDES, (face) => (isSuccess(face) ? "good" : face === 1 && !hasSuccess ? "bad" : "plain"));
}

/** "3 successes; difficulty 1 needs 2". */
export function neededText(count: number, difficulty: number): string {
  const successes = counted("successes", count);
  return difficulty > 0 ? t("Trinity.Card.needsMore", { successes, difficulty, needed: difficulty + 1 }) : successes;
}

export function poolLines(parts: PoolRoll["parts"]): Lines {
  const rows = parts.map(({ label, dice }, at) => ({ label, cells: [at === 0 ? dice : signed(dice)] }));
  return { rows: [...rows, { label: t("Trinity.Card.dice"), cells: [poolOf(parts)], isTotal: true }] };
}
