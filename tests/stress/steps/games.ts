import { POOL } from "../worlds.ts";
import type { Gauge } from "./oracle.ts";

/** Meters are small here, so that they keep running into their bounds. */
export const GAMES: Record<string, { system: object; gauges: Record<string, Gauge> }> = {
  trinity: {
    system: { psi: 6, pool: { value: 12 }, willpower: { value: 5, max: 5 } },
    gauges: {
      [POOL]: { start: 12, min: 0, max: 12, spill: ["health.bashing", 1] },
      "willpower.value": { start: 5, min: 0, max: 5 },
      "health.bashing": { start: 0, min: 0, max: 9999 },
    },
  },
  t20: {
    system: { abilities: { psi: 12, con: 10 }, pool: { value: 12 }, stamina: { value: 20, max: 20 } },
    gauges: {
      [POOL]: { start: 12, min: 0, max: 12 },
      "stamina.value": { start: 20, min: 0, max: 20, spill: ["lifeblood.value", -1] },
      "lifeblood.value": { start: 10, min: -9999, max: 10 },
    },
  },
};
