import { firedMeter } from "../../ammunition.ts";
import { Figures } from "../../cards/figures.ts";
import { answerTo, type Outcome, OWN_STEP } from "../../cards/record.ts";
import { combine, gain, lose } from "../../changes.ts";
import { EVERYONE, ownersOf, partyOf, secret, type Secret } from "../../secrets.ts";
import { SIDES, tally, type Verdict } from "../dice.ts";
import { WOUNDING } from "../kinds/damage.ts";
import { WILLPOWER } from "../meters.ts";
import { type Defence, judgeAction } from "../pool.ts";
import { rangeDifficulty } from "../reach.ts";
import { type ActionRecord, type Attack, DEFEND, type PoolRoll, REACH, type Term } from "./records.ts";
import { type Impact, isRuled, resolveImpact, type Share } from "./taking.ts";

export type Blow =
  /** "long" missed only for the difficulty of its range. */
  { readonly state: "unreached" | "long" | "defended" } | { readonly state: "hit"; readonly impact: Impact };

export interface Attacked {
  readonly actor: string;
  /** The difficulty that the distance added. */
  readonly range: number;
  readonly defence: Secret<Defence> | null;
  readonly roll: Secret<PoolRoll & { readonly successes: number }> | null;
  readonly blow: Secret<Blow>;
}

export interface ActionResult {
  readonly outcome: Verdict["outcome"];
  readonly dice: readonly number[];
  readonly numbers: Secret<Omit<PoolRoll, "dice"> & Verdict & { successes: number; difficulty: number }>;
  /** With its damage before any defence, which is 0 for a miss. Null for a roll that is no attack. */
  readonly attack: Attack | null;
  readonly targets: readonly Attacked[];
}

/** An attack that has hit, before range and defence. */
interface Hit {
  readonly record: ActionRecord;
  readonly attack: Attack;
  readonly extraSuccesses: number;
  readonly figures: Figures<Term>;
}

/** An ordinary roll, and for an attack what it does to each target. */
export function resolveAction(record: ActionRecord): Outcome<ActionResult> {
  const { caster: actor, data } = record;
  const { bought, parts, hit } = data;
  const figures = new Figures<Term>(record.overrides);
  const dice = figures.dice("dice", data.dice, SIDES);
  const difficulty = figures.number("difficulty", data.difficulty);
  const fell = tally(dice, data.rulings);
  const verdict = judgeAction(fell, difficulty, bought);
  const { outcome, extraSuccesses } = verdict;

  const hits = outcome === "success";
  const levels = hit && hits ? figures.number("damage", hit.levels + (hit.isPsi ? 0 : extraSuccesses)) : 0;
  const attack = hit && { ...hit, levels };
  const shares =
    attack && hits ? record.targets.map((to) => shareOf({ record, attack, extraSuccesses, figures }, to)) : [];

  const shot = hit?.shotFrom ? gain(firedMeter(hit.shotFrom), 1) : {};
  const own = { name: OWN_STEP, actor, changes: combine(lose(WILLPOWER, Number(bought > 0)), shot) };
  const numbers = secret({ ...verdict, successes: fell.successes + bought, difficulty, bought, parts }, partyOf(actor));
  return {
    figures: figures.all,
    steps: [own, ...shares.flatMap(({ steps }) => steps)],
    awaits: shares.flatMap(({ awaits }) => awaits),
    result: { outcome, dice, numbers, attack, targets: shares.map(({ result }) => result) },
  };
}

/** Each success of a defence cancels one of the attacker's, and so does the difficulty of a long shot. */
function shareOf(hit: Hit, { actor, distance }: ActionRecord["targets"][number]): Share<Attacked> {
  const { record, attack, extraSuccesses, figures } = hit;
  const measured = rangeDifficulty(distance, attack.range, { stretches: !attack.isPsi });
  const range = measured ?? (isRuled(record, REACH, actor) ? Number(!attack.isPsi) : null);
  if (range === null || range > extraSuccesses) {
    const blow = secret<Blow>({ state: range === null ? "unreached" : "long" });
    return { result: { actor, range: range ?? 0, defence: null, roll: null, blow }, steps: [], awaits: [] };
  }

  const answer = answerTo(record, DEFEND, actor, "trinityDefence");
  const { secrecy = EVERYONE } = answer ?? {};
  const roll = answer && defenceRoll(hit, actor, answer.data);
  const lost = range + (roll?.successes ?? 0);
  const amount = Math.max(0, attack.levels - (attack.isPsi ? 0 : lost));
  const landing = { result: attack.type, amount, stat: "", range: attack.range, rulings: record.data.rulings };
  const impact =
    lost > extraSuccesses ? null : resolveImpact(record, { actor, taking: WOUNDING, landing, secrecy }, figures);

  const effort = { name: DEFEND, actor, changes: combine(lose(WILLPOWER, Number(!!roll?.bought))) };
  const result = {
    actor,
    range,
    defence: answer ? secret(answer.data.defence, secrecy) : null,
    roll: roll ? secret(roll, ownersOf(actor), secrecy) : null,
    blow: secret<Blow>(impact ? { state: "hit", impact: impact.result } : { state: "defended" }, secrecy),
  };
  return { result, steps: [effort, ...(impact?.steps ?? [])], awaits: impact?.awaits ?? [] };
}

function defenceRoll({ record, figures }: Hit, actor: string, rolled: PoolRoll): PoolRoll & { successes: number } {
  const { bought, parts } = rolled;
  const dice = figures.dice("defenceDice", rolled.dice, SIDES, { actor });
  const successes = figures.number("defended", tally(dice, record.data.rulings).successes + bought, { actor });
  return { dice, bought, parts, successes };
}
