import { type Changes, combine } from "../changes.ts";
import type { State } from "../ledger/state.ts";
import { DAYS_RESTED, mend, type Rest } from "../rest.ts";
import { conditionsFrom, onTrack } from "./health.ts";
import { toWounds, woundsIn } from "./wounds.ts";

export interface HealingRates {
  readonly bashingPerNight: number;
  /** 0 where rest heals no lethal damage. */
  readonly daysPerLethal: number;
}

/** Bashing that has turned lethal heals as lethal does. The dead heal nothing. */
export function naturalHealing(state: State, rest: Rest, rates: HealingRates): Changes {
  const stored = woundsIn(state);
  if (conditionsFrom(stored).includes("dead")) return combine();
  const { bashing, lethal } = onTrack(stored);
  const daysRested = state.meters[DAYS_RESTED] ?? 0;
  const { healed, carried } = mend({ wounds: lethal, daysRested, daysForEach: rates.daysPerLethal }, rest.days);
  const left = Math.max(bashing - rates.bashingPerNight * Math.max(rest.days, 1), 0);
  return combine(toWounds(stored, { bashing: left, lethal: lethal - healed }), carried);
}
