import { Figures } from "../../cards/figures.ts";
import type { Span } from "../../clock.ts";
import type { Formula } from "../../formula.ts";
import { disclose } from "../../secrets.ts";
import type { Recipe } from "../boosts.ts";
import type { Facts } from "../facts.ts";
import type { Telling } from "../kind.ts";
import { PSI } from "../running.ts";
import { spanOf } from "../usage.ts";
import { type Context, formulasOf, FROM_GEAR, land, rowsOf } from "./rows.ts";

/** What a drug or an amplifier would do, before its dice are rolled. */
export interface Forecast {
  readonly changes: readonly { readonly stat: string; readonly sign: number; readonly dice: Formula }[];
  readonly saves: readonly NonNullable<Telling["roll"]>[];
  /** What it would put into the pool, where it raises PSI with no dice. */
  readonly pool: number | null;
  readonly lasts: Span | null;
  /** It would cost PSI for good. */
  readonly burns: boolean;
}

const ALL_KNOWING = { isGm: true, knows: () => true, isPlayers: () => true };

/** Each row is tried with its highest roll, which shows the stat that it moves, and which way. */
export function forecast({ effects, duration }: Recipe, facts: Facts, time: number): Forecast {
  const [formulas, lasts] = [formulasOf(effects, {}), spanOf(duration, {})];
  const context: Context = {
    figures: new Figures(),
    ...FROM_GEAR,
    source: "",
    user: "",
    isRevealed: true,
    start: { time, round: 0, combatant: "", combat: "" },
    lasts,
    main: { kind: "", subject: "", isKeptUp: false },
  };
  const highest = formulas.flatMap(({ count, sides }) => Array.from({ length: count }, () => sides));
  const [rows, taker] = [rowsOf(effects, {}, highest, context.figures), { actor: "", facts }];
  const changes = rows.flatMap((row) => {
    const {
      main,
      changes: { deltas },
    } = land(context, [row], taker);
    const atOnce = row.kind.adds ? [] : deltas.map(({ meter, amount }) => ({ stat: meter, amount }));
    const { faces, sides, bonus } = row;
    return (main[0]?.modifiers ?? atOnce)
      .slice(0, row.kind.parameters?.dice ? 1 : undefined)
      .map(({ stat, amount }) => ({
        stat,
        sign: Math.sign(amount),
        dice: { count: faces.length, sides, bonus: faces.length > 0 ? bonus : Math.abs(amount) },
      }));
  });
  const whole = land(context, rows, taker);
  const boosts = changes.filter(({ stat }) => stat === PSI);
  return {
    changes,
    saves: disclose(whole.told, ALL_KNOWING).flatMap((told) => told?.roll ?? []),
    pool: boosts.length > 0 && boosts.every(({ sign, dice }) => sign >= 0 && dice.count === 0) ? whole.fresh : null,
    lasts,
    burns: whole.changes.deltas.some(({ meter, amount }) => meter === PSI && amount < 0),
  };
}
