import { Figures } from "../../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome, OWN_STEP, type Target } from "../../cards/record.ts";
import { combine, gain } from "../../changes.ts";
import type { Span } from "../../clock.ts";
import { EVERYONE, GM_ONLY, ownersOf, partyOf, type Secret, secret } from "../../secrets.ts";
import { BOOSTS, isAmplifier, type Recipe, type Source, subjectOf } from "../boosts.ts";
import { spendDoses } from "../doses.ts";
import { factsOf, type World } from "../facts.ts";
import { asksSave } from "../kinds.ts";
import { AMPLIFIED } from "../running.ts";
import { spanOf } from "../usage.ts";
import { type HitResult, strike } from "./hit.ts";
import { SIGNED, type StoredRoll, type T20Figures } from "./rolls.ts";
import { type Context, FROM_GEAR, keptBy, land, rowsOf, thrownIn, type Told } from "./rows.ts";

/** The step by which a target takes a drug that somebody else gives them. */
export const DOSE = "dose";

/** A dose of a drug, or an amplifier switched on, as its card stores it. */
export interface Boost {
  readonly source: Source;
  /** Read for those that a GM has written. */
  readonly recipe: Recipe;
  readonly item: string;
  /** The id of the drug, where its doses are counted. */
  readonly spends: string;
  readonly dice: readonly number[];
  readonly time: number;
  readonly self: Readonly<Record<string, number>>;
  readonly replaces: readonly string[];
  /** Those whom it was first given to. With none, its user takes it. */
  readonly targets: readonly Target[];
  /** Data format 1 kept these where `self` is now. */
  readonly int: number;
  readonly drawn: number;
  readonly high: { readonly since: number; readonly length: number };
  readonly save: StoredRoll & { readonly dc: number };
}

export interface BoostResult {
  readonly thrown: Secret<ReturnType<typeof thrownIn>>;
  readonly lasts: Span | null;
  readonly takers: readonly {
    readonly actor: string;
    readonly state: "offered" | "taken" | "undone";
    readonly told: Secret<readonly Secret<Told>[]>;
    /** What they have to answer once they have taken it, such as a save against a stun. */
    readonly hit: HitResult | null;
  }[];
}

export function resolveBoost(record: CardRecord<Boost, World>): Outcome<BoostResult> {
  const { data, caster: user, world, at } = record;
  const { source, item, time } = data;
  const figures: T20Figures = new Figures(record.overrides);
  const { effects, duration, saveDc = 0 } = BOOSTS[source] ?? data.recipe;
  const rows = rowsOf(effects, {}, [...data.dice, ...data.save.dice], figures);
  const dc = asksSave({ effects }) ? figures.number("fortitude", saveDc, SIGNED) : 0;
  const blow = { prefix: "", rows: rows.filter(({ kind }) => kind.asks), attack: null, saveDc: dc };
  const direct = rows.filter(({ kind }) => !kind.asks);
  const subject = subjectOf(source, item);
  const context: Context = {
    figures,
    ...FROM_GEAR,
    source: subject,
    user,
    isRevealed: record.revealed,
    start: { ...at, time },
    lasts: spanOf(duration, {}),
    main: { kind: source, subject, isKeptUp: false },
  };

  const isGiven = data.targets.length > 0;
  const takers = (isGiven ? record.targets : [{ actor: user, facts: ownFacts(data), isGone: false }]).map(
    ({ actor, facts: noted, isGone }) => {
      const answer = isGiven ? answerTo(record, DOSE, actor) : undefined;
      const facts = factsOf(world, actor, answerTo(record, DOSE, actor, "t20Dose")?.data.facts ?? noted);
      const taker = { actor, facts, whose: isGiven ? { actor } : {} };
      const taking = { ...context, start: answer?.at ?? context.start };
      const { changes, main, fresh, told } = land(taking, direct, taker);
      const kept = rows.flatMap((row) => {
        const isSecret = row.kind.startsSecret && !facts.isPlayers && !record.revealed;
        return keptBy(taking, row, taker).map((effect) => ({ ...effect, ...(isSecret ? GM_ONLY : EVERYONE) }));
      });
      const drawn = isAmplifier(source) ? gain(AMPLIFIED, fresh) : {};
      const whole = combine({ start: [...main, ...kept], end: isGiven ? [] : data.replaces }, changes, drawn);
      const state = answer?.undone ? "undone" : answer || !isGiven ? "taken" : "offered";
      const struck = state === "taken" && blow.rows.length > 0 ? strike(record, taking, blow, taker) : null;
      const hit = struck?.result ?? null;
      const result = { actor, state, told: secret(told, [partyOf(user), ownersOf(actor)]), hit } as const;
      return { result, isGone, struck, step: { name: isGiven ? DOSE : OWN_STEP, actor, changes: whole } };
    },
  );

  const offered = takers.filter(({ result, isGone }) => result.state === "offered" && !isGone);
  return {
    figures: figures.all,
    steps: [
      ...takers.flatMap(({ result, step, struck }) =>
        result.state === "offered" ? [] : [step, ...(struck?.steps ?? [])],
      ),
      { name: OWN_STEP, actor: user, changes: combine(spendDoses(data.spends, record.targets.length)) },
    ],
    awaits: [
      ...offered.map(({ step: { name, actor } }) => ({ name, actor })),
      ...takers.flatMap(({ struck }) => struck?.awaits ?? []),
    ],
    result: {
      thrown: secret(thrownIn(rows), partyOf(user)),
      lasts: context.lasts,
      takers: takers.map(({ result }) => result),
    },
  };
}

function ownFacts({ self, int, drawn, high, save }: Boost): Readonly<Record<string, number>> {
  // Data format 1 had one addictive drug, whose DC was 15 and 5 more for each earlier dose.
  return "drawn" in self ? self : { int, drawn, ...high, will: save.bonus, doses: Math.max((save.dc - 15) / 5, 0) };
}
