import { combine, gain } from "../changes.ts";
import { BOTH, type HarmOnTarget, type HarmKind, type Toll } from "../contests/harm.ts";
import { conditionsFrom, healed, onTrack, type Wounds } from "./health.ts";
import type { Taking } from "./kind.ts";
import { isHealing, kindOf, RESULT_TABLES } from "./kinds.ts";
import { WILLPOWER } from "./meters.ts";
import { toWounds, woundsAfter } from "./wounds.ts";
import { DAMAGE_TYPES, type DamageType } from "./result-tables.ts";
import { DEFAULT_RULINGS } from "./rulings.ts";

/** What a GM can deal out: every result that wounds or heals, in health levels, and Willpower, which no rest brings back. */
export const HARM_KINDS: readonly HarmKind[] = [
  ...RESULT_TABLES.flatMap((key): HarmKind[] => {
    const { taking } = kindOf(key);
    const [type, heals] = [kindOf(key).woundType?.(key), isHealing(key)];
    if (!taking || !type) return [];
    return [{ key, type, heals, meetsArmour: !heals, land: (harm) => land(taking, key, type, harm) }];
  }),
  { key: "healBoth", type: BOTH, heals: true, meetsArmour: false, land: healBoth },
  { key: "willpower", type: "willpower", heals: true, meetsArmour: false, isNoWound: true, land: restoreWillpower },
];

function restoreWillpower({ total, facts: { willpowerSpent = 0 } }: HarmOnTarget): Toll {
  const willpower = Math.min(total, willpowerSpent);
  return { changes: combine(gain(WILLPOWER, willpower)), amounts: { willpower }, leaves: null };
}

function healBoth({ total, facts: { bashing = 0, lethal = 0 } }: HarmOnTarget): Toll {
  const wounds = { bashing, lethal };
  const left = healed(healed(wounds, "bashing", total), "lethal", total);
  const [before, after] = [onTrack(wounds), onTrack(left)];
  const amounts = Object.fromEntries(DAMAGE_TYPES.map((type) => [type, before[type] - after[type]]));
  return { changes: toWounds(wounds, left), amounts, leaves: conditionsFrom(wounds).includes("dead") ? "dead" : null };
}

export function harmFacts(wounds: Wounds, soak: Wounds, willpowerSpent = 0): HarmOnTarget["facts"] {
  return { ...wounds, bashingSoak: soak.bashing, lethalSoak: soak.lethal, willpowerSpent };
}

function land(
  taking: Taking,
  result: string,
  type: DamageType,
  { total, facts, ignoresArmour, figure }: HarmOnTarget,
): Toll {
  const wounds = { bashing: facts.bashing ?? 0, lethal: facts.lethal ?? 0 };
  const soak = ignoresArmour ? 0 : (facts[`${type}Soak`] ?? 0);
  const { levels, changes } = taking.take(
    { result, amount: total, stat: "", range: 0, rulings: { ...DEFAULT_RULINGS, damageLeft: "levels" } },
    { soak, minimum: true, dice: [], wounds },
    { figure, dice: (_key, faces) => faces },
  );
  const [before, after] = [wounds, woundsAfter(wounds, changes)].map((each) => conditionsFrom(each)[0]);
  const isNews = after !== before && (after === "dead" || after === "unconscious");
  const isPastHelp = after === "dead" && isHealing(result);
  return { changes, amounts: { [type]: levels }, leaves: isNews || isPastHelp ? after : null };
}
