import { levelAt } from "../result-tables.ts";
import type { Kind } from "../kind.ts";

const GRADES = ["minor", "moderate", "major", "huge", "epic"] as const;

/** An order. The target bears it, with the casting's intent, for as long as it lasts. */
export const control: Kind<"control", "control", never, (typeof GRADES)[number]> = {
  key: "control",
  order: 4,
  results: ["control"],
  parameters: [],
  shownAs: "grade",
  grades: GRADES,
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
