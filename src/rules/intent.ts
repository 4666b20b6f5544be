import { RulesError } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** What a player says that a casting is for: the order, the illusion, the question. Macros may pass anything. */
export function readIntent(intent: unknown): string {
  if (typeof intent !== "string") throw new RulesError("intent", "notText");
  const words = intent.trim().replace(/\s+/g, " ");
  if (words.length > LIMITS.intent) throw new RulesError("intent", "intentTooLong", { max: LIMITS.intent });
  return words;
}
