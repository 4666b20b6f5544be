import { type Changes, combine, gain } from "../changes.ts";
import { BOTH, type HarmKind, type HarmOnTarget, type Toll } from "../contests/harm.ts";
import { damageIn, losing, lossTo, PLAIN_HIT, wounding } from "./blow.ts";
import { type Damage, health } from "./damage.ts";
import { LIFEBLOOD, STAMINA } from "./running.ts";

const METERS = { stamina: STAMINA, lifeblood: LIFEBLOOD } as const;
const TYPES = ["stamina", "lifeblood"] as const;

/** What a GM can deal out: an ordinary hit, as a weapon deals it, or the loss or the return of either meter alone. */
export const HARM_KINDS: readonly HarmKind[] = [
  { key: "hit", type: "hit", heals: false, meetsArmour: true, land: (dose) => hurt(dose, hitBy(dose)) },
  ...TYPES.map((type) => {
    const land = (dose: HarmOnTarget): Toll => hurt(dose, losing({ stamina: 0, lifeblood: 0, [type]: dose.total }));
    return { key: type, type, heals: false, meetsArmour: false, land };
  }),
  ...TYPES.map((type) => ({
    key: `${type}Back`,
    type,
    heals: true,
    meetsArmour: false,
    land: (dose: HarmOnTarget) => heal(dose, type),
  })),
  { key: "bothBack", type: BOTH, heals: true, meetsArmour: false, land: (dose) => heal(dose, ...TYPES) },
];

export function harmFacts(now: Damage, most: Damage, armour: number): HarmOnTarget["facts"] {
  return { ...now, staminaMax: most.stamina, lifebloodMax: most.lifeblood, armour };
}

function hitBy({ dice, bonus, facts, ignoresArmour, figure }: HarmOnTarget): Changes {
  const armour = figure("armour", ignoresArmour ? 0 : (facts.armour ?? 0));
  return wounding({ faces: dice, bonus, hit: PLAIN_HIT, facts: { armour } });
}

function hurt({ facts: { stamina = 0, lifeblood = 0 }, figure }: HarmOnTarget, changes: Changes): Toll {
  const dealt = damageIn(changes);
  const damage = { stamina: figure("stamina", dealt.stamina), lifeblood: figure("lifeblood", dealt.lifeblood) };
  const loss = lossTo({ stamina }, damage);
  const after = health({ stamina: stamina - loss.stamina, lifeblood: lifeblood - loss.lifeblood });
  const isNews = after !== "well" && after !== health({ stamina, lifeblood });
  return { changes: losing(damage), amounts: { ...loss }, leaves: isNews ? after : null };
}

/** The dead stay dead. */
function heal({ total, facts, figure }: HarmOnTarget, ...types: (keyof Damage)[]): Toll {
  const { stamina = 0, lifeblood = 0 } = facts;
  const isDead = health({ stamina, lifeblood }) === "dead";
  const healed = types.map((type) => {
    const missing = isDead ? 0 : (facts[`${type}Max`] ?? 0) - (facts[type] ?? 0);
    return [type, figure(type, Math.max(0, Math.min(total, missing)))] as const;
  });
  const changes = combine(...healed.map(([type, amount]) => gain(METERS[type], amount)));
  return { changes, amounts: Object.fromEntries(healed), leaves: isDead ? "dead" : null };
}
