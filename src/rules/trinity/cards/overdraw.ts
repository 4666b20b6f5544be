import type { Figures } from "../../cards/figures.ts";
import { answerTo, type Question, type WantedStep } from "../../cards/record.ts";
import { combine, gain, lose } from "../../changes.ts";
import { knocksOut } from "../health.ts";
import { PSI, WOUNDS } from "../meters.ts";
import { BACKLASH, BURN, type CastingRecord, type Term, YIELD } from "./records.ts";

/** What follows a price above the pool: backlash and, for a psion who is knocked out, the choice to burn Psi. */

export interface Overdraw {
  /** The ledger turns it into bashing damage as it takes the price. */
  readonly shortfall: number;
  /** Null until it has been rolled or entered. */
  readonly backlash: number | null;
  readonly dice: readonly number[];
  readonly stage: "backlash" | "conscious" | "knockedOut" | "burnt" | "yielded";
}

export interface Overdrawn {
  readonly overdraw: Overdraw | null;
  /** Whether the psion has come through, so that the effect works. */
  readonly holds: boolean;
  readonly steps: readonly WantedStep[];
  readonly awaits: readonly Question[];
}

interface Price {
  readonly psi: number;
  /** The pool as the payer saw it, which stands until the ledger knows better. */
  readonly pool: number | null;
  /** False for a failed roll, which leaves nothing to burn Psi for. */
  readonly hasEffect: boolean;
}

export function resolveOverdraw(record: CastingRecord, price: Price, figures: Figures<Term>): Overdrawn {
  const actor = record.caster;
  const answer = answerTo(record, BACKLASH, actor, "trinityBacklash");
  const { drawn, isShort } = record.world;
  // Once the ledger has run short, what it drew was the whole pool. Until then the payer's own figure stands.
  const pool = isShort ? drawn : price.pool === null ? null : Math.max(price.pool, drawn);
  const shortfall = pool === null ? (answer?.data.shortfall ?? 0) : price.psi - pool;
  if (shortfall <= 0) return { overdraw: null, holds: true, steps: [], awaits: [] };
  if (!answer) {
    const overdraw = { shortfall, backlash: null, dice: [], stage: "backlash" } as const;
    return { overdraw, holds: false, steps: [], awaits: [{ name: BACKLASH, actor }] };
  }

  const backlash = figures.number("backlash", answer.data.amount);
  const left = answer.data.levelsLeft + answer.data.shortfall - shortfall;
  const stage = !knocksOut(backlash, left) ? "conscious" : price.hasEffect ? choiceOn(record) : "yielded";
  return {
    overdraw: { shortfall, backlash, dice: answer.data.dice, stage },
    holds: stage === "conscious" || stage === "burnt",
    steps: [
      { name: BACKLASH, actor, changes: combine(gain(WOUNDS.bashing, backlash)) },
      { name: BURN, actor, changes: combine(lose(PSI, Number(stage === "burnt"))) },
    ],
    awaits: stage === "knockedOut" ? [{ name: BURN, actor }] : [],
  };
}

function choiceOn(record: CastingRecord): Overdraw["stage"] {
  const burn = answerTo(record, BURN, record.caster);
  if (burn && !burn.undone) return "burnt";
  return burn || answerTo(record, YIELD, record.caster) ? "yielded" : "knockedOut";
}
