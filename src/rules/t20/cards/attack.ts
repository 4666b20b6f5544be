import { firedMeter } from "../../ammunition.ts";
import { Figures } from "../../cards/figures.ts";
import { type CardRecord, type Outcome, OWN_STEP } from "../../cards/record.ts";
import { combine, gain } from "../../changes.ts";
import { UNTIL_ENDED } from "../../clock.ts";
import { formulaText } from "../../formula.ts";
import { partyOf, type Secret, secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { rangePenalty } from "../blow.ts";
import { factsOf, type World } from "../facts.ts";
import { does, type EffectPart } from "../usage.ts";
import { type HitResult, strike } from "./hit.ts";
import { d20, type Rolled, SIGNED, type StoredRoll, type T20Figures } from "./rolls.ts";
import { type Context, FROM_GEAR, rowsOf, type Thrown, thrownIn } from "./rows.ts";

/** An attack with a weapon, as its card stores it. */
export interface WeaponAttack {
  readonly attack: StoredRoll;
  readonly damage: StoredRoll & { readonly sides: number };
  /** The d20 that confirms a threat, and the damage dice again for each multiple. Data format 1 had no critical hits. */
  readonly critical: {
    readonly threat: number;
    readonly multiplier: number;
    readonly confirm: readonly number[];
    readonly dice: readonly number[];
  };
  readonly increment: number;
  /** A distance that was typed, which stands for the first targets. */
  readonly metres: number | null;
  readonly targets: readonly { readonly actor: string }[];
  /** The id of the weapon, where its shots are counted. */
  readonly fires: string;
  readonly isLastShot: boolean;
  /** What a hit does besides its damage. */
  readonly more: { readonly effects: readonly EffectPart[]; readonly dice: readonly number[]; readonly saveDc: number };
}

export interface AttackResult {
  /** Totals, which the table sees whoever rolls them. */
  readonly attack: number;
  readonly damage: number;
  /** For the distance that was typed, while the card has no target. Null when that is out of range. */
  readonly penalty: number | null;
  /** What it deals if a threat is confirmed, or null where there is no threat. */
  readonly critical: { readonly confirm: number; readonly damage: number } | null;
  readonly numbers: Secret<{ roll: Rolled; thrown: ReturnType<typeof thrownIn>; confirm: number; again: Thrown }>;
  readonly targets: readonly {
    readonly actor: string;
    readonly metres: number | null;
    /** Null when they are out of range. */
    readonly penalty: number | null;
    readonly hit: HitResult | null;
  }[];
}

export function resolveAttack(record: CardRecord<WeaponAttack, World>): Outcome<AttackResult> {
  const { data, caster: user, world } = record;
  const { damage, more, increment } = data;
  const figures: T20Figures = new Figures(record.overrides);
  const roll = d20(figures, "attack", data.attack);
  const wound = does("wound", {
    dice: formulaText({
      ...damage,
      count: damage.dice.length,
      bonus: damage.dice.length > 0 ? damage.bonus : Math.max(damage.bonus, 1),
    }),
  });
  const rows = rowsOf([wound, ...more.effects], {}, [...damage.dice, ...more.dice], figures);
  const total = Math.max(sum(rows[0]?.faces ?? []) + damage.bonus, 1);

  const { threat, multiplier } = data.critical;
  const threatens = roll.face >= threat && data.critical.confirm.length > 0;
  const [confirm = 0] = threatens ? figures.dice("confirm", data.critical.confirm, 20) : [];
  const faces = threatens ? figures.dice("critical", data.critical.dice, damage.sides) : [];
  const again = { faces, sides: damage.sides, bonus: damage.bonus * (multiplier - 1) };
  const extra = Math.max(sum(faces) + again.bonus, 0);
  const saveDc = rows.some(({ kind }) => kind.asks === "save") ? figures.number("fortitude", more.saveDc, SIGNED) : 0;

  const context: Context = {
    figures,
    ...FROM_GEAR,
    source: "",
    user,
    isRevealed: record.revealed,
    start: record.at,
    lasts: UNTIL_ENDED,
    main: { kind: "drug", subject: "", isKeptUp: false },
  };
  const targets = record.targets.map(({ actor, distance, facts }) => {
    const given = (data.targets.some((first) => first.actor === actor) ? data.metres : null) ?? distance ?? data.metres;
    const metres = given === null || increment <= 0 ? null : figures.number("distance", Math.round(given), { actor });
    const penalty = rangePenalty(metres, increment);
    if (penalty === null) return { actor, metres, penalty, struck: null };
    const attack = {
      faces: roll.faces,
      bonus: roll.bonus + penalty,
      ...(threatens && { critical: { threat, confirm, extra } }),
    };
    return {
      actor,
      metres,
      penalty,
      struck: strike(
        record,
        context,
        { prefix: "", rows, attack, saveDc },
        { actor, facts: factsOf(world, actor, facts) },
      ),
    };
  });

  const fired = { name: OWN_STEP, actor: user, changes: combine(data.fires ? gain(firedMeter(data.fires), 1) : {}) };
  return {
    figures: figures.all,
    steps: [fired, ...targets.flatMap(({ struck }) => struck?.steps ?? [])],
    awaits: targets.flatMap(({ struck }) => struck?.awaits ?? []),
    result: {
      attack: roll.total,
      damage: total,
      penalty: rangePenalty(data.metres === null ? null : Math.round(data.metres), increment),
      critical: threatens ? { confirm: confirm + roll.bonus, damage: total + extra } : null,
      numbers: secret({ roll, thrown: thrownIn(rows), confirm, again }, partyOf(user)),
      targets: targets.map(({ struck, ...target }) => ({ ...target, hit: struck?.result ?? null })),
    },
  };
}
