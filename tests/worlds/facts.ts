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
  "format-2/t20-adventure": {
    "Ilen Sarr": has(9, 7),
    "Purser Imre": has(0, 2),
    "Steward Pell": has(0, 1, "Coerced"),
    "Mr Quill": has(10, 9, "Coerce", "Stun"),
  },
  "format-2/t20-extras": {
    "Ilen Sarr": has(10, 1, "Shield drug"),
    "Brakka Dunn": has(1, 1, "Telekinetic Movement"),
    "Jory Okonne": has(20, 1),
    "Sefa Maruun": has(24, 1),
  },
  "format-2/t20": {
    "Ilen Sarr": has(14, 12, "Coerce", "Gestalt"),
    "Brakka Dunn": has(2, 10, "A dose of PSI-High in the last day", "PSI-High crash"),
    "Jory Okonne": has(5, 2),
    "Sefa Maruun": has(1, 8, "Gestalt link"),
  },
  "format-2/trinity-adventure": {
    "Inspector Halloran": has(0, 1),
    "Anselm Pike": has(11, 1),
    "Noor Haddad": has(12, 3),
    "Marek Dace": has(10, 5),
  },
  "format-2/trinity-extras": { Telepath: has(12, 0) },
  "format-2/trinity": { Telepath: has(12, 11), Kinetic: has(12, 6), Shifter: has(14, 5), Seer: has(12, 2) },
};

/** The paths of format 1 that a migration stores in another way. The facts above cover what they held. */
export const MOVED = /^format-1\/.*\.system\.books\.ledger\./;
