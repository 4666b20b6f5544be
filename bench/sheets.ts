import type { Browser } from "playwright-core";
import { atMost, type Figure, percentile } from "./figure.ts";
import { sit } from "./seat.ts";

const OPENINGS = 40;

/** Each game's sample character with the most powers. */
const SHEETS = [
  { name: "Trinity", game: "trinity", player: "Shifter" },
  { name: "T20", game: "t20", player: "Sefa" },
] as const;

/** The first opening of a session also compiles the templates, so it is given apart. */
export async function openings(browser: Browser): Promise<Figure[]> {
  const figures: Figure[] = [];
  const shown = (ms: number): string => `${ms.toFixed(0)} ms`;
  for (const { name, game, player } of SHEETS) {
    const { call, close } = await sit(browser, player, { game });
    const [first = NaN, ...later] = await call<number[]>("openings", OPENINGS + 1);
    figures.push(atMost(`Sheet opens at p95, ${name}`, percentile(later, 0.95), 100, shown), {
      name: `The first time in a session, ${name}`,
      measured: shown(first),
    });
    await close();
  }
  return figures;
}
