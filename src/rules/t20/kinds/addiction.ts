import { DAY, seconds, UNTIL_ENDED } from "../../clock.ts";
import { LIMITS } from "../../limits.ts";
import { GM_ONLY, ownersOf, partyOf } from "../../secrets.ts";
import { hits } from "../checks.ts";
import { kind, type Use } from "../kind.ts";
import type { Parameters } from "../usage.ts";

/** A Will save against addiction, which each earlier dose of the same that day makes harder. */
export const addiction = kind<"willDc" | "dcForEachDose" | "will-dice" | "will-bonus" | "dc">({
  touches: "user",
  parameters: { amount: "willDc", other: "dcForEachDose" },
  example: { amount: 15, other: 5 },
  rolls: { term: "will-dice", formula: () => "1d20" },
  changes(use) {
    const counted = use.effect({ kind: "dose", note: use.source, lasts: seconds(DAY), ...GM_ONLY });
    const habit = { kind: "addiction", subject: `addiction:${use.source}`, lasts: UNTIL_ENDED };
    return { start: save(use).isMade ? [counted] : [counted, use.effect({ ...habit, ...ownersOf(use.actor) })] };
  },
  tells(use) {
    const { isMade, ...roll } = save(use);
    return { roll: { ...roll, term: "will", against: "addiction" }, isAverted: isMade, secrecy: partyOf(use.actor) };
  },
  running: { addiction: { isPenalty: true, isOfTheBody: true }, dose: { isPenalty: true, isReminder: true } },
  inGear: true,
});

function addictionDc({ amount, other }: Parameters, earlierDoses: number): number {
  return amount + other * earlierDoses;
}

function save(use: Use<"dc" | "will-bonus">): { faces: readonly number[]; bonus: number; dc: number; isMade: boolean } {
  const bonus = use.figure("will-bonus", use.facts.will, -LIMITS.magnitude);
  const dc = use.figure("dc", addictionDc(use.part, use.facts.doses));
  return { faces: use.faces, bonus, dc, isMade: hits(use.total, bonus, dc) };
}
