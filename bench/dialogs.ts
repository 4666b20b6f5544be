import type { Browser } from "playwright-core";
import { atMost, type Figure, percentile } from "./figure.ts";
import { sit } from "./seat.ts";

const CHANGES = 300;

/** The last two are each dialog at its heaviest: the most work for the advisor, and a use that is far too dear. */
const DIALOGS = [
  {
    name: "Trinity (extra psi)",
    setup: { game: "trinity" },
    caster: "Shifter",
    stats: {},
    power: "psychomorphing",
    choices: { level: 5, aim: "4 lethal" },
    field: "extraPsi",
    texts: ["0", "2"],
    advice: /90%/,
  },
  {
    name: "Trinity (a whole aim)",
    setup: { game: "trinity" },
    caster: "Shifter",
    stats: { "system.psi": 10 },
    power: "adaptation",
    choices: { level: 5, extraPsi: 3 },
    field: "aim",
    texts: ["200 m, five targets, 30 minutes, 4 lethal", "50 m, two targets, the scene, the rest into bashing"],
    advice: /90%/,
  },
  {
    name: "T20",
    setup: { game: "t20", settings: { "psionics.t20-longFocus": true, "psionics.t20-gestalts": true } },
    caster: "Sefa",
    stats: {},
    power: "precognition",
    choices: { senses: ["sight", "hearing", "smell", "touch", "taste"], range: "planetary" },
    field: "days",
    texts: ["1 day", "9 days"],
    advice: /make it work/i,
  },
] as const;

export async function repaints(browser: Browser): Promise<Figure[]> {
  const figures = [];
  for (const { name, setup, caster, stats, power, choices, field, texts, advice } of DIALOGS) {
    const { user, call, close } = await sit(browser, caster, setup);
    await user.update(caster, stats);
    await user.openSheet();
    await user.run(`void actorNamed().usePower(...${JSON.stringify([power, { dialog: true, choices }])})`);
    const times = await call<number[]>("repaints", { field, texts: texts.toReversed(), count: CHANGES });
    const quote = await user.page.locator(".psi-quote").innerText();
    if (!advice.test(quote)) throw new Error(`The ${name} dialog was timed without its advisor:\n${quote}`);
    figures.push(atMost(`Repaint at p95, ${name}`, percentile(times, 0.95), 16, (ms) => `${ms.toFixed(1)} ms`));
    await close();
  }
  return figures;
}
