import { rounds } from "../../clock.ts";
import { levelAt } from "../result-tables.ts";
import type { Kind } from "../kind.ts";

/** Adds to soak, an Attribute, or the dice or the difficulty of ordinary rolls. */
export const modifier: Kind<"modifier", "modifier"> = {
  key: "modifier",
  order: 3,
  results: ["modifier"],
  parameters: ["stat"],
  shownAs: "bonus",
  read: (_result, dots) => levelAt(dots),
  lasting: {
    kind: "casting",
    bearer: "target",
    needsAccepting: true,
    // An instant modifier holds for the turn, or it would change nothing.
    span: (offered) => offered ?? rounds(1),
    modifiers: ({ stat, amount }) => [{ stat, amount }],
  },
};
