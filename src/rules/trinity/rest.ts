import { type Changes, combine, gain, lose } from "../changes.ts";
import type { State } from "../ledger/state.ts";
import { DAYS_RESTED, mend, type Rest } from "../rest.ts";
import { conditionsFrom, HEALTH_LEVELS, onTrack, type Wounds } from "./health.ts";
import { WOUNDS } from "./meters.ts";

export interface HealingRates {
  readonly bashingPerNight: number;
  /** 0 where rest heals no lethal damage. */
  readonly daysPerLethal: number;
}

export function woundsIn({ meters }: Pick<State, "meters">): Wounds {
  return { bashing: meters[WOUNDS.bashing] ?? 0, lethal: meters[WOUNDS.lethal] ?? 0 };
}

/** Bashing that has turned lethal heals as lethal does. The dead heal nothing. */
export function naturalHealing(state: State, rest: Rest, rates: HealingRates): Changes {
  const stored = woundsIn(state);
  if (conditionsFrom(stored).includes("dead")) return combine();
  const { bashing, lethal } = onTrack(stored);
  const rate = { amount: 1, days: rates.daysPerLethal };
  const { healed, carried } = mend({ wounds: lethal, daysRested: state.meters[DAYS_RESTED] ?? 0, rate }, rest);
  const left = Math.max(bashing - rates.bashingPerNight * Math.max(rest.days, 1), 0);
  return combine(toWounds(stored, { bashing: left, lethal: lethal - healed }), carried);
}

/** A change to the levels that are left, as in a token's bar. A loss is bashing, and a gain heals bashing first. */
export function changeLevels(stored: Wounds, amount: number): Changes {
  if (amount <= 0) return combine(lose(WOUNDS.bashing, amount));
  const { bashing, lethal } = onTrack(stored);
  const [fromBashing, fromLethal] = [Math.min(amount, bashing), Math.max(amount - bashing, 0)];
  const marked = Math.min(lethal, HEALTH_LEVELS.length);
  return toWounds(stored, { bashing: bashing - fromBashing, lethal: Math.max(marked - fromLethal, 0) });
}

export function toWounds(from: Wounds, to: Wounds): Changes {
  return combine(gain(WOUNDS.bashing, to.bashing - from.bashing), gain(WOUNDS.lethal, to.lethal - from.lethal));
}
