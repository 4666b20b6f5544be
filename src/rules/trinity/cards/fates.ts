import type { Figures } from "../../cards/figures.ts";
import { answerTo } from "../../cards/record.ts";
import { changesNothing, combine, lose, NO_CHANGES } from "../../changes.ts";
import { narrowest, ownersOf, type Secrecy, secret, type Secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { pointsIn, resultAt, suffices } from "../aim.ts";
import type { Built } from "../build.ts";
import { SIDES, tally } from "../dice.ts";
import { kindOf } from "../kinds.ts";
import { WILLPOWER } from "../meters.ts";
import { type Miss, missesOf } from "../reach.ts";
import { kindFor, landingOf, running } from "./lasting.ts";
import { BEAR, type CastingRecord, COMBINE, DEFY, REACH, RESIST, type Term } from "./records.ts";
import { type Impact, isRuled, resolveImpact, type Share } from "./taking.ts";

/** What an effect that has taken hold does to each of its targets. */

export interface Resistance {
  /** None where the target was willing. */
  readonly dice: readonly number[];
  readonly successes: number;
}

export type Fate =
  | { readonly state: "unreached"; readonly miss: Miss }
  /** It waits for this target's Willpower roll or, where they are combined, for another's. */
  | { readonly state: "resisting" }
  | { readonly state: "resisted" | "defied" }
  | {
      readonly state: "landed";
      readonly amount: number;
      readonly impact: Impact | null;
      /** The running effect that it put on this target has been taken back. */
      readonly isLifted: boolean;
      readonly mayAccept: boolean;
      readonly mayDefy: boolean;
    };

export interface Targeted {
  readonly actor: string;
  /** Whether its owner can still roll Willpower. */
  readonly mayResist: boolean;
  readonly resistance: Secret<Resistance> | null;
  readonly fate: Secret<Fate>;
}

export interface TargetShare extends Share<Targeted> {
  readonly actor: string;
  readonly lands: boolean;
  /** Its character has resisted or given way, and so knows of the effect. */
  readonly isAware: boolean;
  /** Who may know how it came out. */
  readonly secrecy: Secrecy;
}

interface Subject {
  readonly actor: string;
  readonly miss: Miss | null;
  readonly roll: (Resistance & { readonly secrecy: Secrecy }) | null;
  readonly mayResist: boolean;
}

/** A locked effect, and who may know of it. */
interface Cast {
  readonly record: CastingRecord;
  readonly built: Built;
  readonly secrecy: Secrecy;
  readonly figures: Figures<Term>;
}

export function resolveTargets(cast: Cast): TargetShare[] {
  const subjects = subjectsOf(cast);
  const together = isCombined(cast.record) ? subjects.filter(({ miss }) => !miss) : null;
  return subjects.map((subject) => shareOf(cast, subject, subject.miss ? [] : (together ?? [subject])));
}

export function isCombined(record: CastingRecord): boolean {
  return isRuled(record, COMBINE, record.caster);
}

function subjectsOf(cast: Cast): Subject[] {
  const { record, built } = cast;
  const { taking, isHostile } = kindOf(built.shape.result);
  if (built.shape.reach === "self") {
    return taking && !isHostile ? [{ actor: record.caster, miss: null, roll: null, mayResist: false }] : [];
  }

  // Cards of data format 1 reached every target.
  const misses = record.data.pool === null ? [] : missesOf(built, record.targets);
  return record.targets.flatMap(({ actor, facts, isGone }, at) => {
    const miss = isRuled(record, REACH, actor) ? null : (misses[at] ?? null);
    const resists = built.shape.reach === "field" && !miss && !facts.dead && actor !== record.caster;
    const roll = resists ? rollOf(cast, actor) : null;
    const hasTaken = !!taking && !!answerTo(record, taking.step, actor);
    return isGone && resists && !roll ? [] : { actor, miss, roll, mayResist: resists && !roll && !hasTaken };
  });
}

/** A roll stands even when it has been undone, or undoing it would be a way out of it. */
function rollOf({ record, figures }: Cast, actor: string): Subject["roll"] {
  const answer = answerTo(record, RESIST, actor, "trinityResistance");
  if (!answer) return null;
  const dice = figures.dice("resistDice", answer.data.dice, SIDES, { actor, key: `resist-${actor}` });
  const rolled = tally(dice, record.data.rulings).successes;
  const successes = figures.number("resisted", rolled, { actor, key: `resisted-${actor}` });
  return { dice, successes, secrecy: answer.secrecy };
}

/** `counted` are the targets whose resistance comes off this one's result. */
function shareOf(cast: Cast, subject: Subject, counted: readonly Subject[]): TargetShare {
  const { actor, roll, mayResist } = subject;
  const secrecies = [cast.secrecy, ...counted.flatMap((each) => each.roll?.secrecy ?? [])];
  const secrecy = narrowest("", ...secrecies);
  const { result: fate, steps, awaits } = fateOf({ ...cast, secrecy }, subject, counted);
  const resistance = roll && secret({ dice: roll.dice, successes: roll.successes }, ownersOf(actor), roll.secrecy);
  const result = { actor, mayResist, resistance, fate: secret(fate, ...secrecies) };
  const isAware = !!roll && roll.secrecy.audience !== "gm";
  return { actor, result, steps, awaits, secrecy, isAware, lands: fate.state === "landed" };
}

function fateOf(cast: Cast, { actor, miss, mayResist }: Subject, counted: readonly Subject[]): Share<Fate> {
  const { record, built, secrecy, figures } = cast;
  const { taking, lasting, isWelcome, canBeDefied = false } = kindFor(record, built);
  if (miss) return { result: { state: "unreached", miss }, steps: [], awaits: [] };
  if (!isWelcome && counted.some((each) => each.mayResist)) {
    return { result: { state: "resisting" }, steps: [], awaits: mayResist ? [{ name: RESIST, actor }] : [] };
  }

  const left = afterResistance(built, sum(counted.map(({ roll }) => roll?.successes ?? 0)));
  const amount = figures.number("landed", left, { actor, key: `result-${actor}` });
  if (!suffices(built.aim, amount)) return { result: { state: "resisted" }, steps: [], awaits: [] };
  if (canBeDefied && answerTo(record, DEFY, actor)?.undone === false) {
    const steps = [{ name: DEFY, actor, changes: combine(lose(WILLPOWER, 1)) }];
    return { result: { state: "defied" }, steps, awaits: [] };
  }

  const landing = landingOf(record, built, amount);
  const impact = taking && resolveImpact(record, { actor, taking, landing, secrecy }, figures);
  const isBorne = lasting?.bearer === "target" && built.shape.reach !== "self";
  const changes = isBorne ? running(record, built, amount, { tethered: true }) : NO_CHANGES;
  const borne = answerTo(record, BEAR, actor);
  const isLifted = !!borne?.undone;
  const mayAccept = !!lasting?.needsAccepting && !changesNothing(changes) && !borne;
  return {
    result: {
      state: "landed",
      amount,
      impact: impact?.result ?? null,
      isLifted,
      mayAccept,
      mayDefy: canBeDefied && !isLifted,
    },
    steps: [...(impact?.steps ?? []), ...(mayAccept ? [] : [{ name: BEAR, actor, changes, secrecy }])],
    awaits: [...(impact?.awaits ?? []), ...(mayAccept ? [{ name: BEAR, actor }] : [])],
  };
}

/** A result that the GM has overridden stands, unless resistance brings it lower. */
function afterResistance(built: Built, successes: number): number {
  const resisted = resultAt(built, pointsIn(built.dots, built.aim.result), successes);
  return successes > 0 ? Math.min(built.result, resisted) : built.result;
}
