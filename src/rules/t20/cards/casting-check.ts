import { Figures } from "../../cards/figures.ts";
import type { CardRecord, Target } from "../../cards/record.ts";
import { HOUR } from "../../clock.ts";
import { costOf, hiddenPart, hoursHeld, type Result, resultOf, targetPart } from "../casting.ts";
import { factsOf, type World } from "../facts.ts";
import { focusDcs } from "../focus.ts";
import { type Price, price } from "../price.ts";
import type { Rulings } from "../rulings.ts";
import type { Choices, Usage } from "../usage.ts";
import { d20, type Rolled, SIGNED, type StoredRoll, type T20Figures } from "./rolls.ts";

/** One use of a usage, as its card stores it. */
export interface Casting {
  readonly usage: Usage & {
    readonly key: string;
    readonly summary: string;
    readonly note: string;
    readonly editedBy: string;
  };
  readonly rulings: Pick<Rulings, "failureCost" | "timeForEachSense" | "fortitudeDc">;
  readonly choices: Choices;
  readonly subject: string;
  readonly minutes: number;
  readonly source: string;
  readonly self: Readonly<Record<string, number>>;
  readonly psiModifier: number;
  readonly time: number;
  readonly focus: StoredRoll & { readonly goodSurroundings: boolean };
  readonly check: StoredRoll;
  readonly attack: StoredRoll;
  readonly damage: { readonly dice: readonly number[] };
  /** Those whom it was first aimed at. */
  readonly targets: readonly Target[];
  readonly targetBonus: number | null;
  readonly mirrored: boolean;
  /** In data format 1: the first targets who were behind a shield, and the effects that it took the place of. */
  readonly shielded: readonly string[];
  readonly replaces: readonly string[];
}

export type CastingRecord = CardRecord<Casting, World>;

export interface Focused {
  readonly faces: readonly number[];
  readonly bonus: number;
  readonly dcs: readonly number[];
  /** The hours that held. */
  readonly held: number;
}

/** How the Discipline check came out, with the GM's overrides. */
export interface Checked {
  readonly price: Price;
  /** Null while the target's part of it is unknown. */
  readonly dc: number | null;
  readonly roll: Rolled;
  readonly focus: Focused;
  readonly result: Result;
  readonly cost: number;
  /** The world time at which the focus is over and the check is made. */
  readonly time: number;
}

export function checkOf(record: CastingRecord, figures: T20Figures): Checked {
  const { data, secrecy, world, caster } = record;
  const { usage, choices, rulings } = data;
  const targetBonus = targetBonusOf(record);
  const priced = price(usage, { ...choices, targetBonus: targetBonus ?? 0 }, rulings);
  const focus = focusOf(figures, data);
  const roll = d20(figures, "check", data.check);
  const dc = figures.maybe("dc", hiddenPart(usage) && targetBonus === null ? null : priced.dc, SIGNED);
  const result = resultOf(focus.held === focus.dcs.length, roll.total, dc);

  // A cheaper failure would tell a player how their blind roll went, so the full price is held until it is revealed.
  const isBlind = secrecy.audience === "gm" && factsOf(world, caster, data.self).isPlayers === 1;
  const cost = figures.number("cost", isBlind ? priced.cost : costOf(result, priced.cost, rulings));
  return {
    price: priced,
    dc,
    roll,
    focus,
    result,
    cost,
    time: data.time + Math.min(focus.held + 1, focus.dcs.length) * HOUR,
  };
}

/** The first target keeps the bonus that the card stored, since a GM may have typed it. */
function targetBonusOf({ data, targets: [target], world }: CastingRecord): number | null {
  if (target?.actor === data.targets[0]?.actor) return data.targetBonus;
  return target ? targetPart(data.usage, factsOf(world, target.actor, target.facts)) : null;
}

function focusOf(figures: T20Figures, { focus }: Pick<Casting, "focus">): Focused {
  if (focus.dice.length === 0) return { faces: [], bonus: 0, dcs: [], held: 0 };
  const { faces, bonus } = d20(figures, "focus", focus);
  const dcs = focusDcs(faces.length, focus.goodSurroundings);
  return { faces, bonus, dcs, held: hoursHeld(faces, bonus, dcs) };
}

/** For choosing which dice to show the table, before there is a card. */
export function resultAsRolled(data: Pick<Casting, "usage" | "focus" | "check" | "targetBonus">, dc: number): Result {
  const figures: T20Figures = new Figures();
  const { held, dcs } = focusOf(figures, data);
  const isKnown = !hiddenPart(data.usage) || data.targetBonus !== null;
  return resultOf(held === dcs.length, d20(figures, "check", data.check).total, isKnown ? dc : null);
}
