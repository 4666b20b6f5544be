import { type Changes, combine, gain, lose } from "../changes.ts";
import type { State } from "../ledger/state.ts";
import { sum } from "../sum.ts";
import { addedBy, HEALTH_LEVELS, onTrack, type Wounds } from "./health.ts";
import { WOUNDS } from "./meters.ts";
import type { DamageType } from "./result-tables.ts";

/** Wounds as the ledger holds them: two meters, and changes to those. */

export function woundsIn({ meters }: Pick<State, "meters">): Wounds {
  return { bashing: meters[WOUNDS.bashing] ?? 0, lethal: meters[WOUNDS.lethal] ?? 0 };
}

/** A change to the levels that are left, as in a token's bar. A loss is bashing, and a gain heals bashing first. */
export function changeLevels(stored: Wounds, amount: number): Changes {
  if (amount <= 0) return combine(lose(WOUNDS.bashing, amount));
  const { bashing, lethal } = onTrack(stored);
  const [fromBashing, fromLethal] = [Math.min(amount, bashing), Math.max(amount - bashing, 0)];
  const marked = Math.min(lethal, HEALTH_LEVELS.length);
  return toWounds(stored, { bashing: bashing - fromBashing, lethal: Math.max(marked - fromLethal, 0) });
}

/** A change to the levels of one type that the track shows. */
export function changeWounds(stored: Wounds, type: DamageType, amount: number): Changes {
  if (amount >= 0) return combine(gain(WOUNDS[type], addedBy(stored, type, amount)));
  const shown = onTrack(stored);
  return toWounds(stored, { ...shown, [type]: shown[type] + amount });
}

export function toWounds(from: Wounds, to: Wounds): Changes {
  return combine(gain(WOUNDS.bashing, to.bashing - from.bashing), gain(WOUNDS.lethal, to.lethal - from.lethal));
}

export function woundsAfter(wounds: Wounds, { deltas }: Changes): Wounds {
  const after = (type: keyof Wounds): number =>
    wounds[type] + sum(deltas.map(({ meter, amount }) => (meter === WOUNDS[type] ? amount : 0)));
  return { bashing: after("bashing"), lethal: after("lethal") };
}
