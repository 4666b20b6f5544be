import { t } from "../../platform/i18n.ts";
import { listed } from "../../platform/quantities.ts";
import { DAY, HOUR, MINUTE, type Span } from "../../rules/clock.ts";

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
] as const;

/** Which way a typed time points, if it says. "In the past" and "before now" hold a word of each, so the past goes first. */
export function whenSaid(text: string): "past" | "future" | undefined {
  const words = text.toLowerCase().split(/\P{L}+/u);
  return (["past", "future"] as const).find((when) =>
    listed(t(`Time.${when}Words`)).some((word) => words.includes(word)),
  );
}

/** A span in words, with its two largest units: "1 hour 5 minutes". */
export function spanText({ unit, count }: Span): string {
  if (unit === "scene" || unit === "untilEnded") return t(`Time.${unit}`);
  if (unit === "rounds") return t(count === 1 ? "Time.round" : "Time.rounds", { count });

  const first = UNITS.findIndex(([, size]) => count >= size || size === 1);
  let left = Math.ceil(count);
  const words = UNITS.slice(first, first + 2).flatMap(([name, size], index) => {
    const amount = Math.floor(left / size);
    left -= amount * size;
    const format = { style: "unit", unit: name, unitDisplay: "long" } as const;
    return amount > 0 || index === 0 ? [amount.toLocaleString(game.i18n.lang, format)] : [];
  });
  return words.join(" ");
}

/** A world time as a date, in the calendar of whichever module has set one. */
export function dateText(time: number): string {
  return game.time.calendar.format(time);
}
