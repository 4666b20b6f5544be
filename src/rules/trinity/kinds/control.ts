import { levelAt } from "../result-tables.ts";
import type { Kind } from "./kind.ts";

/** An order. The target bears it, with the casting's intent, for as long as it lasts. */
export const CONTROL: Kind<"control", "control"> = {
  key: "control",
  results: ["control"],
  parameters: [],
  shownAs: "grade",
  read: (_result, dots) => levelAt(dots),
  resistsByLevel: ({ controlResistance }) => controlResistance === "level",
  isHostile: true,
  canBeDefied: true,
  perceives: true,
  lasting: {
    kind: "control",
    bearer: "target",
    mindState: "controlled",
    span: (offered) => offered,
    modifiers: ({ result, amount }) => [{ stat: result, amount }],
  },
};
