import { Figures } from "../../cards/figures.ts";
import { answerTo, type Outcome, OWN_STEP, type WantedStep } from "../../cards/record.ts";
import { combine, lose, POOL } from "../../changes.ts";
import type { Span } from "../../clock.ts";
import type { ContactKind } from "../../minds.ts";
import { EVERYONE, partyOf, secret, type Secret } from "../../secrets.ts";
import { suffices } from "../aim.ts";
import { type Built, builtFrom, type Casting, priceOf, type Scale, scaleOf, type Shape } from "../build.ts";
import { declare, type ModeUse } from "../declaration.ts";
import { type Outcome as Fall, SIDES, tally } from "../dice.ts";
import { MAX_POINTS } from "../input.ts";
import type { AnyKind } from "../kinds.ts";
import { WILLPOWER } from "../meters.ts";
import type { Caution, Mode } from "../modes.ts";
import { perceptionsOf } from "../perception.ts";
import { type Cost, roll } from "../resolve.ts";
import { withHouseTables } from "../tables.ts";
import { contactsOf, intentOf } from "./contacts.ts";
import { isCombined, resolveTargets, type Targeted, type TargetShare } from "./fates.ts";
import { durationOf, kindFor, onCaster } from "./lasting.ts";
import { type Overdraw, resolveOverdraw } from "./overdraw.ts";
import { type CastingRecord, PAY, type Term } from "./records.ts";

/** What an effect came to, once its points were locked. */
export interface Made {
  readonly shape: Shape;
  readonly kind: AnyKind["key"];
  /** What it reads or sends, where that is all that it does. */
  readonly contact: ContactKind | null;
  /** Before resistance. */
  readonly amount: number;
  /** Whether that is enough to do anything. */
  readonly suffices: boolean;
  readonly lasts: Span | null;
  readonly scale: Scale;
  readonly built: Secret<Built>;
  readonly isCombined: boolean;
  /** Empty until the effect has taken hold. */
  readonly targets: readonly Targeted[];
}

export interface CastingResult {
  readonly outcome: Fall;
  readonly dice: readonly number[];
  /** "held" waits for the backlash or the choice after it, and "lost" did not survive them. */
  readonly stage: "failed" | "spending" | "held" | "lost" | "works";
  /** An opponent's scores, dots and price are the GM's to know. */
  readonly numbers: Secret<{
    readonly casting: Casting;
    readonly modes: readonly (Mode & ModeUse)[];
    readonly cautions: readonly Caution[];
    /** While the points are being spent, only the Willpower. */
    readonly paid: Cost;
    readonly overdraw: Overdraw | null;
  }>;
  readonly made: Secret<Made> | null;
  readonly isSpentInSecret: boolean;
  readonly intent: Secret<string>;
}

/** All that a casting does, from its dice and every answer to it. */
export function resolveCasting(record: CastingRecord): Outcome<CastingResult> {
  const { caster: actor, data } = record;
  const figures = new Figures<Term>(record.overrides);
  const dice = figures.dice("dice", data.dice, SIDES);
  const casting = castingOf(record, dice, figures);
  const { outcome } = casting.rolled;

  const payment = outcome === "success" ? answerTo(record, PAY, actor, "trinityAllocation") : undefined;
  const allocation = Object.fromEntries(payment?.data.points.map(({ table, points }) => [table, points]) ?? []);
  const { result = "", stat = "other", reach = "self" } = payment?.data ?? {};
  const built = payment && builtFrom(casting, { shape: { result, stat, reach }, allocation }, figures);
  const cost = built?.cost ?? priceOf(casting, 0, figures);
  const isSpending = outcome === "success" && (!payment || payment.undone);
  const paid = isSpending ? { ...cost, psi: 0 } : cost;

  const price = { psi: paid.psi, pool: payment ? payment.data.pool : data.pool, hasEffect: !!built };
  const { overdraw, holds, ...overdrawn } = resolveOverdraw(record, price, figures);
  const secrecy = payment?.secrecy ?? EVERYONE;
  const works = built && holds && !isSpending;
  const shares = works ? resolveTargets({ record, built, secrecy, figures }) : [];
  const reached = shares.filter(({ lands }) => lands);
  const steps = [
    ...paying(record, cost, outcome, !!built),
    ...overdrawn.steps,
    ...(works ? onCaster(record, built, reached) : []),
    ...shares.flatMap((share) => share.steps),
  ];
  const awaits = [
    ...(outcome === "success" && !payment ? [{ name: PAY, actor }] : []),
    ...overdrawn.awaits,
    ...shares.flatMap((share) => share.awaits),
  ];

  const stage = isSpending ? "spending" : stageOf(!!built, holds, awaits.length > 0);
  const numbers = secret({ casting, modes: data.modes, cautions: data.cautions, paid, overdraw }, partyOf(actor));
  const made = built && !isSpending ? secret(madeOf(record, built, shares), secrecy) : null;
  const contacts = works ? contactsOf(record, built, shares, secrecy) : [];
  const intent = intentOf(record, built, shares, contacts);
  return {
    figures: figures.all,
    contacts,
    steps,
    awaits,
    result: { outcome, dice, stage, numbers, made, intent, isSpentInSecret: secrecy.audience === "gm" },
  };
}

function stageOf(isPaid: boolean, holds: boolean, isWaiting: boolean): CastingResult["stage"] {
  if (!isPaid) return "failed";
  if (holds) return "works";
  return isWaiting ? "held" : "lost";
}

function castingOf({ data }: CastingRecord, dice: readonly number[], figures: Figures<Term>): Casting {
  const { aim: stated, rulings } = data;
  const declared = declare(data, rulings);
  const difficulty = figures.number("difficulty", declared.difficulty);
  const rolled = roll({ ...declared, difficulty }, tally(dice, rulings));
  const scale = scaleOf(data.psi, data.modes, withHouseTables(data.houseTables));
  if (rolled.outcome !== "success") return { rolled, stated, scale, rulings };

  const baseDots = figures.number("baseDots", rolled.baseDots, { max: MAX_POINTS });
  const points = figures.number("points", rolled.points, { max: MAX_POINTS });
  return { rolled: { ...rolled, baseDots, points }, stated, scale, rulings };
}

/** Willpower is lost pass or fail, so it goes with the roll. A success pays its psi when the points are locked. */
function paying(record: CastingRecord, cost: Cost, outcome: Fall, isLocked: boolean): WantedStep[] {
  const { caster: actor, data } = record;
  const deposit = record.secrecy.audience === "gm" ? data.deposit : 0;
  const psi = combine(lose(POOL, outcome !== "success" || isLocked ? Math.max(0, cost.psi - deposit) : 0));
  const psiStep = outcome === "success" ? PAY : OWN_STEP;
  // A card of data format 1 took its Willpower with its psi.
  const willpowerStep = data.pool === null ? psiStep : OWN_STEP;
  const willpower = combine(lose(WILLPOWER, willpowerStep === OWN_STEP || isLocked ? cost.willpower : 0));
  return [
    { name: OWN_STEP, actor, changes: combine(lose(POOL, deposit)) },
    { name: psiStep, actor, changes: psi },
    { name: willpowerStep, actor, changes: willpower },
  ];
}

function madeOf(record: CastingRecord, built: Built, shares: readonly TargetShare[]): Made {
  const kind = kindFor(record, built);
  const [contact = null] = kind.perceives && !kind.isHostile ? perceptionsOf(record.data.modes) : [];
  return {
    shape: built.shape,
    kind: kind.key,
    contact,
    amount: built.result,
    suffices: suffices(built.aim, built.result),
    lasts: durationOf(built),
    scale: built.scale,
    built: secret(built, partyOf(record.caster)),
    isCombined: isCombined(record),
    targets: shares.map(({ result }) => result),
  };
}
