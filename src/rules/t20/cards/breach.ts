import { answersOf, type CardRecord, type Question, type WantedStep } from "../../cards/record.ts";
import { combine } from "../../changes.ts";
import { EVERYONE, ownersOf, partyOf, type Secrecy, type Secret, secret } from "../../secrets.ts";
import { chanceToBeat } from "../checks.ts";
import type { Barrier, World } from "../facts.ts";
import { breaches } from "../shields.ts";
import { d20, type Rolled, type T20Figures } from "./rolls.ts";

/** A power against the shields in its way, one after another. A shield's keeper answers for it, whomever it covers. */

export const BREACH = "breach-";

export interface BreachResult {
  readonly keeper: string;
  readonly shield: string;
  readonly isMirror: boolean;
  readonly state: "waiting" | "held" | "breached";
  /** The chance that it holds, while it waits. */
  readonly chance: Secret<number> | null;
  readonly rolls: Secret<{ defender: Rolled; attacker: Secret<Rolled> }> | null;
}

export interface Breaching {
  /** That of the first shield that has not been breached. Nothing behind it is rolled against. */
  readonly state: BreachResult["state"];
  readonly results: Secret<BreachResult>[];
  /** Who may know how it stands. An opponent's shield is a secret until it breaks. */
  readonly secrecy: Secrecy[];
  readonly steps: WantedStep[];
  readonly awaits: Question[];
}

interface Approach {
  readonly covered: string;
  readonly isMirror: boolean;
  /** Those that stand now. */
  readonly standing: readonly Barrier[];
  /** The attacker's. */
  readonly bonus: number;
}

export const NO_BREACH: Breaching = { state: "breached", results: [], secrecy: [], steps: [], awaits: [] };

export function breach(record: CardRecord<unknown, World>, figures: T20Figures, approach: Approach): Breaching {
  const { covered, isMirror, standing, bonus } = approach;
  const [results, steps]: [Secret<BreachResult>[], WantedStep[]] = [[], []];
  const answers = answersOf(record, "t20Breach").filter(
    ({ data }) => data.mirror === isMirror && data.covers.includes(covered),
  );

  for (const { name, actor: keeper, data, undone, secrecy } of answers) {
    const side = (role: "attacker" | "defender", index: number, added: number): Rolled =>
      d20(
        figures,
        role,
        { dice: data.dice.slice(index, index + 1), bonus: added },
        { actor: keeper, prefix: data.shield },
      );
    const [attacker, defender] = [side("attacker", 0, bonus), side("defender", 1, data.bonus)];
    const isWon = breaches(attacker.total, defender.total);
    const state = isWon && !undone ? "breached" : "held";
    const rolls = secret({ defender, attacker: secret(attacker, partyOf(record.caster)) }, ownersOf(keeper), secrecy);
    const known = record.world.bodies[keeper]?.facts.isPlayers
      ? [secrecy]
      : [state === "held" ? ownersOf(keeper) : EVERYONE];
    results.push(secret({ keeper, shield: data.shield, isMirror, state, chance: null, rolls }, ...known));
    steps.push({ name, actor: keeper, changes: combine({ end: isWon ? [data.shield] : [] }) });
    if (state === "held") return { state, results, secrecy: known, steps, awaits: [] };
  }

  const next = standing.find(({ id }) => !answers.some(({ data }) => data.shield === id));
  if (!next) return { ...NO_BREACH, results, steps };
  const { id: shield, keeper } = next;
  const chance = secret(1 - chanceToBeat(bonus, next.bonus), ownersOf(keeper), partyOf(record.caster));
  results.push(secret({ keeper, shield, isMirror, state: "waiting", chance, rolls: null }, partyOf(keeper)));
  return {
    state: "waiting",
    results,
    secrecy: [partyOf(keeper)],
    steps,
    awaits: [{ name: BREACH + shield, actor: keeper }],
  };
}
