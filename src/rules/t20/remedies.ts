import { chanceToMeet } from "./checks.ts";
import { hasPart } from "./choices.ts";
import { chanceToFocus, focusDcs, focusHours, MOST_HOURS } from "./focus.ts";
import { choicesOf, price } from "./price.ts";
import { rangesOf } from "./price-parts.ts";
import type { Rulings } from "./rulings.ts";
import { FORCE, MASS, type Pair, type Range, RANGES, rowEdge, rowFor, type Table, TIME } from "./tables.ts";
import { type Choices, type Usage, variantOf } from "./usage.ts";

export interface Means {
  readonly pool: number;
  readonly bonus: number;
}

export interface Attempt extends Means {
  readonly usage: Usage;
  readonly choices: Choices;
  readonly rulings: Rulings;
  /** Whether the DC holds a figure that this user may not know. */
  readonly hidden: boolean;
  /** The Concentration bonus, or null where long focus is off or barred. */
  readonly concentration: number | null;
  readonly goodSurroundings: boolean;
  /** What the party could offer as a gestalt. */
  readonly gestalt: Means | null;
  /** The least that still reaches the targets and lifts those who are to be moved. */
  readonly needed?: { readonly range: Range | null; readonly kg: number };
  /** What is left after hours of focus, where a boost runs out meanwhile. */
  afterFocus?(this: void, hours: number): Means;
}

export interface Remedy extends Pair {
  /** The choices that differ from the attempt's, or the gestalt. */
  readonly changed: readonly (keyof Choices | "gestalt")[];
  readonly choices: Choices;
  /** Of every roll that it needs, hours of focus included. Null where the DC is hidden. */
  readonly chance: number | null;
}

const EVEN_ODDS = 0.5;
const LONG_SHOT = 0.1;

/** For a use that is too dear or too hard, the smallest change of each kind that makes it work. */
export function remedies(attempt: Attempt): Remedy[] {
  const { usage, choices, gestalt } = attempt;
  const present = weigh(attempt, choices, []);
  if (works(attempt, present, EVEN_ODDS)) return [];

  const ladders = choicesOf(usage).map((choice) => ({
    choice,
    rungs: ladder(usage, choices, choice).filter((rung) => isEnough(attempt, rung)),
  }));
  const found = [
    ...ladders.map(({ choice, rungs }) => rungs.map((rung) => weigh(attempt, { ...choices, ...rung }, [choice]))),
    withFocus(attempt, present),
  ].flatMap((options) => nearest(attempt, present, options));
  if (found.every(({ chance }) => chance !== null && chance < LONG_SHOT)) {
    const combined = together(attempt, present, ladders).filter(({ changed }) => changed.length > 1);
    found.unshift(...nearest(attempt, present, combined));
  }

  if (gestalt) {
    const linked = { ...attempt, ...gestalt, afterFocus: (): Means => gestalt };
    const remedy = weigh(linked, choices, ["gestalt"]);
    if (works(linked, remedy, 0) && (!works(attempt, present, 0) || gestalt.bonus > attempt.bonus)) found.push(remedy);
  }
  return found;
}

function isEnough({ needed }: Attempt, { range: nearer, kg = Infinity }: Choices): boolean {
  const reaches = !nearer || !needed?.range || RANGES.indexOf(nearer) >= RANGES.indexOf(needed.range);
  return reaches && kg >= (needed?.kg ?? 0);
}

function atCheck(attempt: Attempt, { focus }: Choices): Attempt {
  return { ...attempt, ...attempt.afterFocus?.(focusHours(focus)) };
}

/** What can be spent without being knocked out. */
function spendable({ pool, rulings }: Attempt): number {
  return rulings.emptyPoolKnocksOut ? pool - 1 : pool;
}

function works(now: Attempt, { choices, dc, cost, chance }: Remedy, odds: number): boolean {
  const attempt = atCheck(now, choices);
  if (cost > (chance === null || odds > 0 ? spendable(attempt) : attempt.pool)) return false;
  return chance === null || (chance > 0 && chanceToMeet(attempt.bonus, dc) >= odds);
}

function weigh(attempt: Attempt, choices: Choices, changed: Remedy["changed"]): Remedy {
  const { dc, cost } = price(attempt.usage, choices, attempt.rulings);
  const focus = chanceToFocus(
    attempt.concentration ?? 0,
    focusDcs(focusHours(choices.focus), attempt.goodSurroundings),
  );
  return {
    changed,
    choices,
    dc,
    cost,
    chance: attempt.hidden ? null : focus * chanceToMeet(atCheck(attempt, choices).bonus, dc),
  };
}

/** The first option with even odds, or else the likeliest one that can be paid for and is an improvement. */
function nearest(attempt: Attempt, present: Remedy, options: readonly Remedy[]): Remedy[] {
  const toBeat = present.cost > attempt.pool ? 0 : (present.chance ?? 0);
  const good = options.find((option) => works(attempt, option, EVEN_ODDS) && (option.chance ?? 1) >= EVEN_ODDS);
  if (good) return [good];
  return options
    .filter((option) => works(attempt, option, 0) && (option.chance ?? 0) > toBeat)
    .sort((one, other) => (other.chance ?? 0) - (one.chance ?? 0))
    .slice(0, 1);
}

/** Just enough hours for the cost, then more and more for the DC. */
function withFocus(attempt: Attempt, from: Remedy): Remedy[] {
  if (attempt.concentration === null) return [];
  const { dc = 0, cost = 0 } = from.choices.focus ?? {};
  const forCost = cost + Math.max(from.cost - spendable(atCheck(attempt, { focus: { dc, cost: cost + 1 } })), 0);
  return range(dc, MOST_HOURS - forCost)
    .filter((forDc) => forDc + forCost > dc + cost)
    .map((forDc) =>
      weigh(attempt, { ...from.choices, focus: { dc: forDc, cost: forCost } }, [...from.changed, "focus"]),
    );
}

/** For when no single change is enough: lowers each choice in turn, keeping the earlier ones at their lowest. */
function together(
  attempt: Attempt,
  present: Remedy,
  ladders: readonly { choice: keyof Choices; rungs: Choices[] }[],
): Remedy[] {
  const options: Remedy[] = [];
  for (const { choice, rungs } of ladders) {
    const from = options.at(-1) ?? present;
    const steps = rungs.map((rung) => weigh(attempt, { ...from.choices, ...rung }, [...from.changed, choice]));
    options.push(...steps.filter(({ dc, cost }) => dc < from.dc || cost < from.cost));
  }
  const least = options.at(-1);
  return least ? [...options, ...withFocus(attempt, least)] : [];
}

/** Ever more modest values of one choice. */
function ladder(usage: Usage, choices: Choices, choice: keyof Choices): Choices[] {
  const { range: distance = "sight", kg = 0, days = 1, senses = [], targets = 1 } = choices;
  switch (choice) {
    case "range": {
      const ranges = rangesOf(usage);
      return ranges
        .slice(0, ranges.indexOf(distance))
        .map((nearer) => ({ range: nearer }))
        .reverse();
    }
    case "kg": {
      const lighter = lowerRows(hasPart(usage, "mass") ? MASS : FORCE, kg);
      // A traveller who has to drop the gear is shown the naked price, the lowest there is.
      return (hasPart(usage, "load") && kg > 0 ? [...lighter.filter((edge) => edge > 1), 0] : lighter).map((edge) => ({
        kg: edge,
      }));
    }
    case "days":
      return lowerRows(TIME, days).map((edge) => ({ days: edge }));
    case "senses":
      return fewer(senses.length).map((count) => ({ senses: senses.slice(0, count) }));
    case "targets":
      return fewer(targets).map((count) => ({ targets: count }));
    case "speed":
    case "amount":
      return fewer(choices[choice] ?? 1).map((count) => ({ [choice]: count }));
    case "bypassArmour":
      return choices.bypassArmour ? [{ bypassArmour: false }] : [];
    case usage.variantChoice: {
      const chosen = variantOf(usage, choices);
      const earlier = usage.variants.slice(
        0,
        usage.variants.findIndex((variant) => variant === chosen),
      );
      return earlier.map(({ key }, index) => ({ [choice]: choice === "tier" ? index + 1 : key })).reverse();
    }
    default:
      return [];
  }
}

function lowerRows(table: Table, quantity: number): number[] {
  return range(0, rowFor(table, quantity).index - 1)
    .map((index) => rowEdge(table, index))
    .reverse();
}

/** From one less down to 1. No pool reaches past 200, so a wild number is cut short there. */
function fewer(count: number): number[] {
  return range(1, Math.min(count - 1, 200)).reverse();
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, step) => first + step);
}
