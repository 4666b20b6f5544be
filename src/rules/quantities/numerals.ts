import { RulesError } from "../errors.ts";

/** Numbers written in digits. */

const THOUSANDS = [/^[1-9]\d{0,2}([, '’_])\d{3}(\1\d{3})*(\.\d+)?$/, /^[1-9]\d?(,\d\d)+,\d{3}(\.\d+)?$/];
const CONTINENTAL = /^[1-9]\d{0,2}([. ])\d{3}(\1\d{3})*(,\d+)?$/;
const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)$/;
/** "1.500" is one and a half in English, and fifteen hundred in much of Europe. */
const TWO_READINGS = /^[1-9]\d{0,2}\.\d{3}$/;

/** Text with the digits of every script as 0 to 9. Superscripts and fractions stay, since "10³" is not 103. */
export function plainText(text: string): string {
  return text
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/(?!\d)\p{Nd}/gu, digitOf)
    .replaceAll("٫", ".")
    .replaceAll("٬", ",");
}

/**
 * An unsigned number in plain digits, or the reason why it is none.
 * A comma before exactly three digits groups thousands, as English has it. Any other is a decimal comma.
 */
export function numeralValue(field: string, digits: string): number | RulesError {
  if (TWO_READINGS.test(digits)) {
    const readings = { whole: digits.replace(".", ""), decimal: numeralText(Number(digits)) };
    return new RulesError(field, "twoReadings", { value: digits, ...readings });
  }
  if (THOUSANDS.some((form) => form.test(digits))) return Number(digits.replace(/[^\d.]/g, ""));
  if (CONTINENTAL.test(digits)) return Number(digits.replace(/[. ]/g, "").replace(",", "."));
  if (DECIMAL.test(digits)) return Number(digits.replace(",", "."));
  return new RulesError(field, "notANumber", { value: digits.slice(0, 40) });
}

/** A number as it can be typed back: 1.125 gets a fourth decimal, so that it is not taken for thousands. */
export function numeralText(number: number | string): string {
  return TWO_READINGS.test(String(number)) ? `${number}0` : String(number);
}

/** Unicode lays out every script's digits in runs of ten, from zero. */
function digitOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}
