import { Figures } from "../../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome, OWN_STEP, type WantedStep } from "../../cards/record.ts";
import { combine } from "../../changes.ts";
import { rounds, UNTIL_ENDED } from "../../clock.ts";
import { effectFrom } from "../../effects.ts";
import { partyOf, type Secret, secret } from "../../secrets.ts";
import { hits, meets } from "../checks.ts";
import { health, type Health } from "../damage.ts";
import { STEADIED_AT } from "../running.ts";
import { d20, type Rolled, SIGNED, type StoredRoll, type T20Figures } from "./rolls.ts";

/** A save heeds a natural 1 or 20. A failed Concentration check drops powers, and a malfunction can kill. */
export const CHECK_KINDS = ["skill", "save", "concentration", "malfunction", "firstAid"] as const;

export const FIRST_AID_DC = 15;

/** The step that steadies a patient. */
const AID = "effect";

export interface Check extends StoredRoll {
  readonly dc: number | null;
  readonly kind: (typeof CHECK_KINDS)[number];
  /** The running effects that are at stake. */
  readonly ends: readonly string[];
  /** The rounds of stun for one who survives a malfunction. */
  readonly stun: number;
}

export interface CheckResult {
  readonly total: number;
  /** Null where nobody has named a DC. */
  readonly isMade: boolean | null;
  readonly numbers: Secret<{ roll: Rolled; dc: number | null }>;
  /** Those given first aid, and how they were. */
  readonly patients: readonly { readonly actor: string; readonly state: Health; readonly isUndone: boolean }[];
}

/** First aid, a malfunction and keeping up a power are made against nobody. */
export function isOpposable(kind: Check["kind"]): boolean {
  return kind === "skill" || kind === "save";
}

export function resolveCheck(record: CardRecord<Check, unknown>): Outcome<CheckResult> {
  const { data, caster, at: start } = record;
  const figures: T20Figures = new Figures(record.overrides);
  const roll = d20(figures, "check", data);
  const dc = figures.maybe("dc", data.dc, SIGNED);
  const isMade = dc === null ? null : (data.kind === "save" ? hits : meets)(roll.face, roll.bonus, dc);

  const shock = isMade
    ? effectFrom({ kind: "stun", keeper: caster, start, lasts: rounds(data.stun), conditions: ["stunned"] })
    : effectFrom({ kind: "death", keeper: caster, start, lasts: UNTIL_ENDED, conditions: ["dead"] });
  const changes =
    data.kind === "malfunction" ? { start: [shock], end: data.ends } : { end: isMade === false ? data.ends : [] };

  const patients = (data.kind === "firstAid" ? record.targets : []).map(({ actor, facts: { lifeblood = 1 } }) => ({
    actor,
    lifeblood,
    state: health({ stamina: 0, lifeblood }),
  }));
  const aid = patients
    .filter(({ state }) => state === "dying" && isMade)
    .map(({ actor, lifeblood }): WantedStep => {
      const modifiers = [{ stat: STEADIED_AT, amount: lifeblood }];
      const steadied = effectFrom({
        kind: "steadied",
        subject: "steadied",
        keeper: actor,
        start,
        lasts: UNTIL_ENDED,
        modifiers,
      });
      return { name: AID, actor, changes: combine({ start: [steadied] }) };
    });
  return {
    figures: figures.all,
    steps: [{ name: OWN_STEP, actor: caster, changes: combine(changes) }, ...aid],
    awaits: [],
    result: {
      total: roll.total,
      isMade,
      numbers: secret({ roll, dc }, partyOf(caster)),
      patients: patients.map(({ actor, state }) => ({
        actor,
        state,
        isUndone: !!isMade && !!answerTo(record, AID, actor)?.undone,
      })),
    },
  };
}
