import { combine, POOL } from "../../src/rules/changes.ts";
import { UNTIL_ENDED } from "../../src/rules/clock.ts";

/** The least that the shared rules need of a game: a pool of 10 that spills into wounds. */

export const WOUNDS = "wounds";

export const clockAt = (time, fight?) => ({
  time,
  roundSeconds: 6,
  fights: fight ? [{ id: "fight", order: ["ann", "bo", "cy"], ...fight }] : [],
});

export const momentAt = (time, fight?) => ({ time, combat: fight ? "fight" : "", round: 0, combatant: "", ...fight });

export const effect = (id, fields = {}) => ({
  id,
  card: id,
  kind: "ward",
  name: id,
  img: "",
  keeper: "me",
  targets: [],
  audience: "all",
  secretOf: "",
  subject: "",
  note: "",
  anonymous: false,
  modifiers: [],
  conditions: [],
  concentration: false,
  tethered: false,
  start: momentAt(0),
  lasts: UNTIL_ENDED,
  upkeep: null,
  ...fields,
});

export const psion = (fields = {}) => ({
  bounds: () => ({ [POOL]: { min: 0, max: 10 }, [WOUNDS]: { min: 0, max: 7 } }),
  uuid: "me",
  aftermath: () => combine(),
  endsInSleep: ({ concentration }) => concentration,
  healing: () => combine(),
  recovery: null,
  ...fields,
});

export const ledgerWith = (pool = 10, fields = {}) => ({
  meters: { [POOL]: pool, [WOUNDS]: 0 },
  effects: [],
  ledger: [],
  closedAt: 0,
  recoversFrom: null,
  settledAt: null,
  ...fields,
});

/** The caster's step on the card that was opened at `opened`. */
export const step = (opened, ...changes) => ({
  card: `card${opened}`,
  name: "own",
  actor: "me",
  revision: 0,
  opened,
  label: "",
  undone: false,
  changes: combine(...changes),
});

export const undone = (taken) => ({ ...taken, revision: taken.revision + 1, undone: true });

export const revised = (taken, ...changes) => ({
  ...taken,
  revision: taken.revision + 1,
  undone: false,
  changes: changes.length > 0 ? combine(...changes) : taken.changes,
});
