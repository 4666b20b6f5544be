import { combine, gain } from "../../changes.ts";
import { kind } from "../kind.ts";
import { LIFEBLOOD, STAMINA } from "../running.ts";

/** Heals the user `amount` Lifeblood and `other` Stamina for each point paid for. */
export const heal = kind({
  touches: "user",
  parameters: { amount: "healsLifeblood", other: "healsStamina" },
  example: { other: 10 },
  changes: ({ part, choices: { amount = 1 } }) =>
    combine(gain(LIFEBLOOD, part.amount * amount), gain(STAMINA, part.other * amount)),
  tells: ({ part, choices: { amount = 1 } }) => ({ amount: part.amount * amount, other: part.other * amount }),
  inGear: true,
});
