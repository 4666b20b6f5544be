import { DAY } from "../../clock.ts";
import { kind } from "../kind.ts";

/** Shows a moment of the past or the future, which the GM describes. */
export const vision = kind({
  touches: "user",
  contacts: ({ time, choices: { days = 1, when } }) => ({
    kind: "vision",
    moment: time + Math.round(days * DAY) * (when === "past" ? -1 : 1),
  }),
  intent: "question",
});
