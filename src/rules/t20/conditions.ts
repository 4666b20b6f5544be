import { POOL } from "../changes.ts";
import type { Condition } from "../effects.ts";
import type { State } from "../ledger/state.ts";
import { health } from "./damage.ts";
import type { Rulings } from "./rulings.ts";
import { gestaltIn, LIFEBLOOD, poolSize, PSI, STAMINA } from "./running.ts";

type Ruled = Pick<Rulings, "emptyPoolKnocksOut">;

/** The conditions that the meters bring about. */
export function conditionsIn({ meters, effects }: State, rulings: Ruled): Condition[] {
  const state = health({ stamina: meters[STAMINA] ?? 0, lifeblood: meters[LIFEBLOOD] ?? 0 });
  if (state !== "well") return [state === "dead" ? "dead" : "unconscious"];
  // An empty gestalt pool does not knock out its leader, who kept 1 PSI back when linking.
  const isSpent = meters[POOL] === 0 && poolSize(meters[PSI] ?? 0, effects) > 0 && !gestaltIn(effects);
  return isSpent && rulings.emptyPoolKnocksOut ? ["unconscious"] : [];
}

/** The stunned are awake, so their shields stand. */
export function isAwake(state: State, rulings: Ruled): boolean {
  const conditions = [...conditionsIn(state, rulings), ...state.effects.flatMap((effect) => effect.conditions)];
  return conditions.every((condition) => condition === "stunned");
}
