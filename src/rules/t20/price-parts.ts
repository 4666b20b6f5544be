import { RulesError } from "../errors.ts";
import { list, oneOf, whole, yesOrNo } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { measure, signed } from "./input.ts";
import type { Rulings } from "./rulings.ts";
import {
  farsenseRow,
  FORCE,
  MASS,
  type Pair,
  type Range,
  rangeRow,
  RANGES,
  rowFor,
  type Sense,
  SENSES,
  type Table,
  TIME,
} from "./tables.ts";
import type { Choices, PriceKind, PricePart, Usage } from "./usage.ts";

export interface PriceLine extends Pair {
  readonly kind: PriceKind | "speed" | "variant" | "focus";
  /** What was chosen: a range, a sense, a variant's key, a count, or the most that a table's row covers. */
  readonly value: string | number;
}

interface Asked {
  readonly part: PricePart;
  readonly usage: Usage;
  readonly choices: Choices;
  readonly rulings: Rulings;
}

interface PriceRule {
  /** The choices that it reads, and so the controls that it needs. */
  readonly asks: readonly (keyof Choices)[];
  /** Whether the part's own `dc` and `cost` count. */
  readonly priced?: true;
  readonly lines: (asked: Asked) => PriceLine[];
}

const TARGET_BONUS: PriceRule = {
  asks: ["targetBonus"],
  lines: ({ part, choices: { targetBonus = 0 } }) => [
    { kind: part.kind, value: "", dc: signed("targetBonus", targetBonus), cost: 0 },
  ],
};

export const PRICE_RULES: Readonly<Record<PriceKind, PriceRule>> = {
  base: { asks: [], priced: true, lines: ({ part }) => [times(part, 1)] },
  range: {
    asks: ["range"],
    lines: ({ usage, choices }) => {
      const range = rangeOf(usage, choices);
      return [{ kind: "range", value: range, ...rangeRow(range) }];
    },
  },
  senses: {
    asks: ["senses", "range"],
    priced: true,
    lines: ({ part, usage, choices }) =>
      sensesOf(choices).map((sense) => {
        const row = farsenseRow(sense, rangeOf(usage, choices));
        return { kind: "senses", value: sense, dc: part.dc + row.dc, cost: part.cost + row.cost };
      }),
  },
  mass: {
    asks: ["kg", "speed"],
    lines: ({ choices: { kg, speed = 1 } }) => {
      const row = lookUp("mass", MASS, measure("kg", kg));
      const faster = whole("speed", speed, { min: 1 }) - 1;
      return faster ? [row, { kind: "speed", value: speed, dc: 0, cost: row.cost * faster }] : [row];
    },
  },
  force: { asks: ["kg"], lines: ({ choices: { kg } }) => [lookUp("force", FORCE, measure("kg", kg))] },
  load: {
    asks: ["kg"],
    lines: ({ choices: { kg = 0 } }) => (kg === 0 ? [] : [lookUp("load", FORCE, measure("kg", kg))]),
  },
  time: { asks: ["days"], lines: ({ choices }) => [timeRow(choices)] },
  extraTime: {
    asks: ["days"],
    lines: ({ choices }) => [timeRow(choices)].filter(({ value }) => value !== TIME.first),
  },
  senseTime: {
    asks: ["senses", "days"],
    lines: ({ choices, rulings }) =>
      sensesOf(choices)
        .slice(0, yesOrNo("timeForEachSense", rulings.timeForEachSense) ? undefined : 1)
        .map(() => timeRow(choices)),
  },
  targets: {
    asks: ["targets"],
    priced: true,
    lines: ({ part, choices: { targets = 1 } }) => [times(part, whole("targets", targets))],
  },
  amount: {
    asks: ["amount"],
    priced: true,
    lines: ({ part, choices: { amount = 1 } }) => [times(part, whole("amount", amount, { min: 1 }))],
  },
  bypass: {
    asks: ["bypassArmour"],
    priced: true,
    lines: ({ part, choices: { bypassArmour = false } }) =>
      yesOrNo("bypassArmour", bypassArmour) ? [times(part, 1)] : [],
  },
  targetWill: TARGET_BONUS,
  targetWis: TARGET_BONUS,
};

export function rangesOf({ nearest, farthest }: Pick<Usage, "nearest" | "farthest">): Range[] {
  const ends = [RANGES.indexOf(oneOf("nearest", nearest, RANGES)), RANGES.indexOf(oneOf("farthest", farthest, RANGES))];
  return RANGES.slice(Math.min(...ends), Math.max(...ends) + 1);
}

function rangeOf(usage: Usage, { range = "sight" }: Choices): Range {
  if (!rangesOf(usage).includes(oneOf("range", range, RANGES)))
    throw new RulesError("range", "rangeNotAllowed", { range });
  return range;
}

function sensesOf({ senses = ["sight"] }: Choices): Sense[] {
  const chosen = Array.from(list("senses", senses, LIMITS.targets), (sense) => oneOf("senses", sense, SENSES));
  if (chosen.length === 0) throw new RulesError("senses", "blank");
  const repeated = chosen.find((sense, index) => chosen.indexOf(sense) !== index);
  if (repeated) throw new RulesError("senses", "repeatedSense", { sense: repeated });
  return chosen;
}

function times({ kind, dc, cost }: PricePart, count: number): PriceLine {
  return { kind, value: count, dc: dc * count, cost: cost * count };
}

function lookUp(kind: PriceKind, table: Table, quantity: number): PriceLine {
  const { upTo, dc, cost } = rowFor(table, quantity);
  return { kind, value: upTo, dc, cost };
}

function timeRow({ days = 1 }: Choices): PriceLine {
  return lookUp("time", TIME, measure("days", days));
}
