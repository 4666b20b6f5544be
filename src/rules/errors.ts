import type { T20ErrorCode } from "./t20/error-codes.ts";
import type { TrinityErrorCode } from "./trinity/error-codes.ts";

type InputErrorCode =
  | "blank"
  | "notANumber"
  | "notWhole"
  | "tooLow"
  | "overdrawn"
  | "tooHigh"
  | "notAChoice"
  | "notAList"
  | "notAFormula"
  | "mixedDice"
  | "notADiceFormula"
  | "unknownName"
  | "notYesOrNo"
  | "notText"
  | "intentTooLong"
  | "tooMany"
  | "clipEmpty"
  | "nobodyChosen"
  | "nothingToHeal"
  | "pastHealing"
  | "partOfADay"
  | "tooManyDays"
  | "diceNeedSides"
  | "twoTypes"
  | "negativeHealing"
  | "twoReadings"
  | "amountVague"
  | "unitInDoubt"
  | "quantityUnclear"
  | "unknownUnit"
  | "textTooLong"
  | "diceCount"
  | "oneDie"
  | "dieFace";

type AdvancementErrorCode =
  | "tooLittleXp"
  | "tooFewPoints"
  | "undoLaterFirst"
  | "awardIsSpent"
  | "offerChanged"
  | "nobodyTicked"
  | "levelNeedsXp"
  | "masteredIsFixed"
  | "auxiliaryCap";

export type ErrorCode = InputErrorCode | AdvancementErrorCode | TrinityErrorCode | T20ErrorCode;
export type ErrorData = Readonly<Record<string, string | number>>;

/** Input that breaks a rule. It holds no prose: the interface words it from `code` and `data`, beside `field`. */
export class RulesError extends Error {
  override readonly name = "RulesError";
  readonly field: string;
  readonly code: ErrorCode;
  readonly data: ErrorData;

  constructor(field: string, code: ErrorCode, data: ErrorData = {}) {
    super(`${field}: ${code} ${JSON.stringify(data)}`);
    this.field = field;
    this.code = code;
    this.data = data;
  }
}

/** What `read` gives, or null where its input breaks a rule. */
export function tryRead<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
}
