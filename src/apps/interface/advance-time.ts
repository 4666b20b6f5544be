import { t } from "../../platform/i18n.ts";
import { readIn } from "../../platform/quantities.ts";
import { DAY, HOUR, MINUTE, readTimeOfDay, secondsUntil } from "../../rules/clock.ts";
import { RulesError } from "../../rules/errors.ts";
import { quantity } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Input } from "../dialog/input.ts";
import { optionsOf } from "../parts/controls.ts";
import { dateText } from "../parts/time.ts";

const UNITS = ["minutes", "hours", "days"] as const;
const SIZES = { minutes: ["minute", MINUTE], hours: ["hour", HOUR], days: ["day", DAY] } as const;

/** Moves the clock by an amount, or on to a time of day. */
export async function askToAdvance(): Promise<void> {
  const options = optionsOf(UNITS, (value) => t(`Panel.${value}`));
  const length = await ask({
    title: t("Panel.advance"),
    submit: { label: t("Panel.advance"), icon: "forward" },
    width: 560,
    start: { amount: "8", unit: "hours" },
    focus: "amount",
    groups: () => [
      {
        controls: [
          { name: "amount", label: t("Panel.amount"), hint: t("Panel.amountHint"), kind: "text", look: "wide" },
          { name: "unit", label: t("Panel.unit"), kind: "segments", options, look: "wide" },
        ],
      },
    ],
    read: secondsIn,
    quote: (seconds) => ({ notes: [{ text: t("Panel.willBe", { time: dateText(game.time.worldTime + seconds) }) }] }),
  });
  if (length) await game.time.advance(length);
}

function secondsIn(input: Input): number {
  const until = readTimeOfDay(input.text("amount"));
  if (until !== null) return secondsUntil(until, game.time.worldTime);
  const [unit, size] = SIZES[input.choice("unit", UNITS)];
  const seconds = size * quantity("amount", readIn(unit, "amount", input.text("amount")), { max: Infinity });
  if (seconds > LIMITS.magnitude * DAY) throw new RulesError("amount", "tooManyDays", { max: LIMITS.magnitude });
  return Math.round(seconds);
}
