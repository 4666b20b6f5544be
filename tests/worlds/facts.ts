const has = (pool: number, entries: number, ...running: string[]) => ({ pool, running, entries });

/** What each saved world's actors hold, read from its file when it was saved. Every later build has to find the same. */
export const FACTS = {
  "format-1/t20": {
    "Ilen Sarr": has(14, 11, "Coerce", "Gestalt"),
    "Brakka Dunn": has(2, 9, "A day’s dose count", "PSI-High crash"),
    "Jory Okonne": has(5, 1),
    "Sefa Maruun": has(1, 5, "Gestalt link"),
  },
  "format-1/t20-extras": { "Ilen Sarr": has(14, 0), "Sefa Maruun": has(22, 2, "Farsense") },
  "format-1/trinity": {
    Telepath: has(12, 6, "Psychbending 2", "Mindshare 5"),
    Kinetic: has(12, 4, "Telekinesis 3"),
    Shifter: has(14, 4, "Chitin"),
    Seer: has(12, 2),
  },
  "format-1/trinity-extras": { Telepath: has(12, 0), Kinetic: has(12, 1) },
};

/** The paths of format 1 that a migration stores in another way. The facts above cover what they held. */
export const MOVED = /\.system\.books\.ledger\./;
