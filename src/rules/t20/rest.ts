import { type Changes, combine, gain, lose } from "../changes.ts";
import { HOUR } from "../clock.ts";
import type { Effect } from "../effects.ts";
import type { Recovery, State } from "../ledger/state.ts";
import { DAYS_RESTED, mend, type Rest } from "../rest.ts";
import { health } from "./damage.ts";
import { isInLink } from "./gestalt-link.ts";
import { AMPLIFIED, LIFEBLOOD, STAMINA } from "./running.ts";

const WEEK = 7;
/** A day in a good hospital heals as this many do elsewhere. */
const HOSPITAL_DAY = 5;

export function needsFirstAid({ meters, effects }: State): boolean {
  const isDying = health({ stamina: meters[STAMINA] ?? 0, lifeblood: meters[LIFEBLOOD] ?? 0 }) === "dying";
  return isDying && !effects.some(({ kind }) => kind === "steadied");
}

/** Stamina returns overnight, and Lifeblood by the week. The dying need first aid or a hospital before either does. */
export function naturalHealing(
  state: State,
  rest: Rest,
  maxima: { readonly stamina: number; readonly lifeblood: number },
): Changes {
  const { meters } = state;
  const [stamina, lifeblood] = [meters[STAMINA] ?? 0, meters[LIFEBLOOD] ?? 0];
  if (health({ stamina, lifeblood }) === "dead" || (needsFirstAid(state) && !rest.inHospital)) return combine();

  const mending = { wounds: maxima.lifeblood - lifeblood, daysRested: meters[DAYS_RESTED] ?? 0, daysForEach: WEEK };
  const { healed, carried } = mend(mending, rest.days * (rest.inHospital ? HOSPITAL_DAY : 1));
  return combine(
    gain(STAMINA, Math.max(maxima.stamina - stamina, 0)),
    gain(LIFEBLOOD, healed),
    lose(AMPLIFIED, meters[AMPLIFIED] ?? 0),
    carried,
  );
}

/** A point an hour, from three hours after the last use. A pool that is in a gestalt recovers nothing. */
export function hourlyRecovery(effects: readonly Effect[]): Recovery {
  return { perHour: effects.some(isInLink) ? 0 : 1, delay: 3 * HOUR };
}
