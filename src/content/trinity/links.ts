import type { ModeKey } from "../../rules/trinity/modes.ts";
import { NAMES } from "./text.ts";

/** "Psychometry 3", where the name opens that Mode's dialog for whoever the reader is playing. */
export function power(mode: ModeKey, level: number): string {
  return `@Power[${mode}]{${NAMES.Mode[mode]}} ${level}`;
}
