import { RulesError } from "./errors.ts";
import { whole } from "./input.ts";
import { LIMITS } from "./limits.ts";

export interface Dice {
  readonly count: number;
  readonly sides: number;
}

/** Dice and a flat part. Without dice, `count` and `sides` are 0. */
export interface Formula extends Dice {
  readonly bonus: number;
}

/** An amount as people type it: "2d8", "d6", " 3 D 10 ", "2d6+3", "1d4 − 1", "3". */
export function readFormula(field: string, text: string): Formula {
  const typed = text.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/g, "-").toLowerCase();
  const [, count, sides, added, flat] = /^(?:(\d*)d(\d+)([+-]\d+)?|\+?(\d+))$/.exec(typed) ?? [];
  if (flat) return { count: 0, sides: 0, bonus: whole(field, Number(flat)) };
  if (!sides) throw new RulesError(field, "notADiceFormula", { value: text.slice(0, 40) });
  return {
    count: whole(field, Number(count || 1), { min: 1, max: LIMITS.dice }),
    sides: whole(field, Number(sides), { min: 2, max: 100 }),
    bonus: whole(field, Number(added ?? 0) + 0, { min: -LIMITS.magnitude }),
  };
}

export function formulaText({ count, sides, bonus }: Formula): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}
