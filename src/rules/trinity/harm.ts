import type { Changes } from "../changes.ts";
import { BOTH, type HarmOnTarget, type HarmKind, type Toll } from "../contests/harm.ts";
import { conditionsFrom, healed, onTrack, type Wounds } from "./health.ts";
import { DAMAGE } from "./kinds/damage.ts";
import { HEAL } from "./kinds/heal.ts";
import type { Kind } from "./kinds/kind.ts";
import { WOUNDS } from "./meters.ts";
import { toWounds } from "./rest.ts";
import { DAMAGE_TYPES, type DamageType } from "./result-tables.ts";
import { DEFAULT_RULINGS } from "./rulings.ts";

/** What a GM can deal out: the results of the damage and heal kinds, in health levels. */
export const HARM_KINDS: readonly HarmKind[] = [
  ...[DAMAGE, HEAL].flatMap((kind) =>
    DAMAGE_TYPES.map((type, index) => {
      const [key = type, heals] = [kind.results[index], kind === HEAL];
      return { key, type, heals, meetsArmour: !heals, land: (dose: HarmOnTarget) => land(kind, key, type, dose) };
    }),
  ),
  { key: "healBoth", type: BOTH, heals: true, meetsArmour: false, land: healBoth },
];

function healBoth({ total, facts: { bashing = 0, lethal = 0 } }: HarmOnTarget): Toll {
  const wounds = { bashing, lethal };
  const left = healed(healed(wounds, "bashing", total), "lethal", total);
  const [before, after] = [onTrack(wounds), onTrack(left)];
  const amounts = Object.fromEntries(DAMAGE_TYPES.map((type) => [type, before[type] - after[type]]));
  return { changes: toWounds(wounds, left), amounts, leaves: null };
}

export function harmFacts(wounds: Wounds, soak: Wounds): HarmOnTarget["facts"] {
  return { ...wounds, bashingSoak: soak.bashing, lethalSoak: soak.lethal };
}

function land(
  { taking }: Kind<string, string, string>,
  result: string,
  type: DamageType,
  { total, facts, ignoresArmour, figure }: HarmOnTarget,
): Toll {
  if (!taking) throw new Error(`${result} changes no meter`);
  const wounds = { bashing: facts.bashing ?? 0, lethal: facts.lethal ?? 0 };
  const soak = ignoresArmour ? 0 : (facts[`${type}Soak`] ?? 0);
  const { levels, changes } = taking.take(
    { result, amount: total, stat: "", range: 0, rulings: { ...DEFAULT_RULINGS, damageLeft: "levels" } },
    { soak, minimum: true, dice: [], wounds },
    { figure, dice: (_key, faces) => faces },
  );
  const [before, after] = [wounds, withChanges(wounds, changes)].map((each) => conditionsFrom(each)[0]);
  const isNews = after !== before && (after === "dead" || after === "unconscious");
  return { changes, amounts: { [type]: levels }, leaves: isNews ? after : null };
}

function withChanges(wounds: Wounds, { deltas }: Changes): Wounds {
  const after = (type: DamageType): number =>
    wounds[type] + (deltas.find(({ meter }) => meter === WOUNDS[type])?.amount ?? 0);
  return { bashing: after("bashing"), lethal: after("lethal") };
}
