import { answersOf, answerTo, type Question, type Target, type WantedStep } from "../../cards/record.ts";
import { changesNothing, combine } from "../../changes.ts";
import type { Contact } from "../../minds.ts";
import { EVERYONE, GM_ONLY, narrowest, ownersOf, partyOf, type Secrecy, type Secret, secret } from "../../secrets.ts";
import { isInRange, isLifted } from "../casting.ts";
import { type Facts, factsOf, type Kept } from "../facts.ts";
import { KINDS } from "../kinds.ts";
import { contests, psiShieldStops, shieldStops } from "../shields.ts";
import { does } from "../usage.ts";
import { breach, type Breaching, type BreachResult, NO_BREACH } from "./breach.ts";
import type { CastingRecord } from "./casting-check.ts";
import { type Blow, HIT, type HitResult, strike, type Struck } from "./hit.ts";
import type { T20Figures } from "./rolls.ts";
import { contactsOf, type Context, land, type Row, type Told } from "./rows.ts";

/** What a successful casting does to one target: past range and shields, and then by its kinds. */

/** The step by which a target takes whatever needs no dice of theirs, such as an order. */
export const EFFECT = "effect";
export const SLAM = "slam-";
export const LIFT = "lift-";

export type Reach = "reached" | "waiting" | "shielded" | "psiShield" | "outOfRange" | "tooHeavy" | "missed";

export interface TargetResult {
  readonly actor: string;
  /** To a player, an opponent behind a shield looks like one who has yet to answer. */
  readonly reach: Secret<{
    state: Reach;
    told: readonly Secret<Told>[];
    /** They have undone what `told` tells of. */
    isUndone: boolean;
    isLifted: boolean;
    isMuffled: Secret<boolean>;
  }>;
  /** Set while their owner has still to click "Let it take hold". */
  readonly asked: Secret<boolean> | null;
  readonly breaches: readonly Secret<BreachResult>[];
  /** The casting's own blow, and then each slam. */
  readonly hits: readonly HitResult[];
  /** The dice with which the user can slam them now. */
  readonly slam: Secret<string> | null;
  /** They are held, and moved too slowly for that. */
  readonly isTooSlow: Secret<boolean>;
  readonly veils: Secret<readonly Kept[]>;
}

export interface Aimed {
  readonly state: Reach;
  readonly isUndone: boolean;
  readonly isLifted: boolean;
  readonly result: TargetResult;
  readonly steps: WantedStep[];
  readonly awaits: Question[];
  readonly contacts: Contact[];
}

export interface Power {
  readonly context: Context;
  /** Those that touch targets. */
  readonly rows: readonly Row[];
  readonly blow: Blow;
  /** The user's bonus against shields. */
  readonly bonus: number;
  /** "waiting" holds it back from every target until a mirror is rolled against. "tooHeavy" stops only those it lifts. */
  readonly stop: "waiting" | "tooHeavy" | null;
}

export function aimAt(record: CastingRecord, power: Power, target: Target): Aimed {
  const [{ actor }, { context, rows, blow }, { usage }] = [target, power, record.data];
  const facts = factsOf(record.world, actor, { ...releasedFacts(record, target), ...target.facts });
  const { state: reach, breaching } = reachOf(record, power, target, facts);
  const struck =
    reach === "reached" && (blow.attack ?? blow.rows.length > 0)
      ? strike(record, context, blow, { actor, facts })
      : null;
  const state = struck?.result.landed === "miss" ? "missed" : reach;
  const [isReached, lifted] = [state === "reached", isLifted(usage, target.distance)];

  const direct = isReached ? rows.filter(({ kind }) => !kind.asks) : [];
  const { changes, main, told } = land(context, direct, { actor, facts, isLifted: lifted, whose: { actor } });
  const whole = combine(changes, { start: main });
  // An effect that its bearer may not know of, such as a Veil, has to be applied by a GM.
  const secrecy = whole.start.some(({ audience }) => audience === "gm") ? GM_ONLY : EVERYONE;
  // The target's owner is asked first. Showing the change as pending would tell the players that there is no shield.
  const answer = answerTo(record, EFFECT, actor);
  const isAsked = !changesNothing(whole) && psiShieldStops(usage.contact) && !answer;
  const isUndone = isReached && answer?.undone === true;
  const taking = isAsked
    ? { steps: [], awaits: [{ name: EFFECT, actor }] }
    : { steps: [{ name: EFFECT, actor, changes: whole, secrecy }], awaits: [] };
  const slams = isReached ? slamsOn(record, context, actor, facts) : [];
  const blows = [...(struck ? [struck] : []), ...slams];
  const lifts = isReached && rows.some(({ kind }) => kind.liftsVeils) ? liftedVeils(record) : null;

  const isMuffled = secret(usage.contact === "feeling" && facts.isShielded === 1, ...shieldSecrecy(record, actor));
  const canSlam = isReached && record.world.isKeptUp && slams.every(({ awaits }) => awaits.length === 0);
  const dice = canSlam ? slamDice(record, power, facts) : null;
  const known = reachSecrecy(record, actor, state, breaching);
  const result = {
    actor,
    reach: secret({ state, told: isAsked ? [] : told, isUndone, isLifted: lifted, isMuffled }, ...known),
    asked: isAsked ? secret(true, ownersOf(actor), secrecy) : null,
    breaches: state === "missed" ? [] : breaching.results,
    hits: blows.map((each) => each.result),
    slam: dice ? secret(dice, ownersOf(record.caster)) : null,
    isTooSlow: secret(canSlam && !dice && rows.some(({ kind }) => kind.slams), ownersOf(record.caster)),
    veils: secret(lifts ? (record.world.bodies[actor]?.veils ?? []) : [], GM_ONLY),
  };
  const parts = [...(state === "missed" ? [] : [breaching]), ...blows, taking];
  const steps = [...parts.flatMap((part) => part.steps), ...(lifts ?? [])];
  // Even "waiting for an answer" would tell the players that there is no shield.
  const contacts = contactsOf(context, direct, { actor, facts }).map((contact) => ({
    ...contact,
    secrecy: narrowest(actor, ...known),
  }));
  return { state, isUndone, isLifted: lifted, result, steps, contacts, awaits: parts.flatMap(({ awaits }) => awaits) };
}

function reachOf(
  record: CastingRecord,
  power: Power,
  target: Target,
  facts: Facts,
): { state: Reach; breaching: Breaching } {
  const [{ actor, distance }, { usage, choices }, { figures }] = [target, record.data, power.context];
  const stopped = (state: Reach): { state: Reach; breaching: Breaching } => ({ state, breaching: NO_BREACH });
  if (actor === record.caster) return stopped("reached");
  const metres = distance === null ? null : metresTo(figures, actor, distance);
  if (!isInRange(usage, choices, metres)) return stopped("outOfRange");
  if (power.stop === "waiting" || (power.stop && isLifted(usage, distance))) return stopped(power.stop);
  if (facts.wearsPsiShield && psiShieldStops(usage.contact)) return stopped("psiShield");
  if (!contests(usage.contact)) return stopped(facts.isShielded && shieldStops(usage.contact) ? "shielded" : "reached");

  // An Undo can bring a shield back after its bearer has taken the power. It is then too late to roll against it.
  const isPast = shieldStops(usage.contact) && [HIT, EFFECT].some((name) => answerTo(record, name, actor));
  const wasRolled = answersOf(record, "t20Breach").some(({ data }) => data.covers.includes(actor));
  const shields = facts.isShielded && (!isPast || wasRolled) ? (record.world.bodies[actor]?.shields ?? []) : [];
  const standing = shields.filter(({ raisedAt }) => raisedAt <= facts.shieldedAt);
  const breaching = breach(record, figures, { covered: actor, isMirror: false, standing, bonus: power.bonus });
  const states = { waiting: "waiting", held: "shielded", breached: "reached" } as const;
  return { state: shieldStops(usage.contact) ? states[breaching.state] : "reached", breaching };
}

/** An override is in whole metres. Without one the exact distance stands, or the next square (1.5 m) would be out of touch. */
function metresTo(figures: T20Figures, actor: string, distance: number): number {
  const whole = figures.number("distance", Math.round(distance), { actor });
  return whole === Math.round(distance) ? distance : whole;
}

/** Cards of data format 1 kept a list of the first targets who were shielded, and met any shield older than they were. */
function releasedFacts({ data, opened }: CastingRecord, { actor, facts }: Target): Partial<Facts> {
  if ("isShielded" in facts) return {};
  const wasFirst = data.targets.some((first) => first.actor === actor);
  return {
    ...(wasFirst && { isShielded: Number(data.shielded.includes(actor)) }),
    shieldedAt: opened,
    wearsPsiShield: 0,
  };
}

/** Who may know how far the power got. That it got through would tell that there is no shield, until the target answers. */
function reachSecrecy(record: CastingRecord, actor: string, state: Reach, breaching: Breaching): Secrecy[] {
  const isPlain = state === "outOfRange" || state === "tooHeavy" || state === "missed" || actor === record.caster;
  if (isPlain || !psiShieldStops(record.data.usage.contact)) return [];
  if (breaching.results.length > 0 && state === "shielded") return breaching.secrecy;
  const isTaken = record.answers.some(
    (answer) => answer.actor === actor && ([EFFECT, HIT].includes(answer.name) || answer.type === "reading"),
  );
  return state === "reached" && (isTaken || record.data.usage.contact === "feeling")
    ? []
    : shieldSecrecy(record, actor);
}

/** A shield that an opponent keeps over a player's character is no less a secret. */
function shieldSecrecy({ world }: CastingRecord, actor: string): Secrecy[] {
  return [partyOf(actor), ...(world.bodies[actor]?.shields ?? []).map(({ keeper }) => partyOf(keeper))];
}

function slamDice({ world, caster, data }: CastingRecord, { rows }: Power, facts: Facts): string | null {
  const user = factsOf(world, caster, data.self);
  return rows.map(({ kind }) => kind.slams?.(data.choices, user, facts)).find(Boolean) ?? null;
}

function slamsOn(record: CastingRecord, context: Context, actor: string, facts: Facts): Struck[] {
  return answersOf(record, "t20Slam")
    .filter(({ data, undone }) => data.target === actor && !undone)
    .map(({ name, data: { dice, sides, bonus } }) => {
      const faces = context.figures.dice("damage", dice, sides, { actor, key: `${name}-damage` });
      const rows = [{ part: does("wound"), kind: KINDS.wound, faces, sides, bonus }];
      return strike(record, context, { prefix: `${name}-`, rows, attack: null, saveDc: 0 }, { actor, facts });
    });
}

function liftedVeils({ answers }: CastingRecord): WantedStep[] {
  return answers
    .filter(({ name }) => name.startsWith(LIFT))
    .map(({ name, actor }) => ({
      name,
      actor,
      changes: combine({ end: [name.slice(LIFT.length)] }),
      secrecy: GM_ONLY,
    }));
}
