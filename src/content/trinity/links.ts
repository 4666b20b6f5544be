import type { ModeKey } from "../../rules/trinity/modes.ts";
import { NAMES } from "./text.ts";

/** "Psychometry 3", which opens that Mode's dialog at that level for whoever the reader is playing. */
export function power(mode: ModeKey, level: number): string {
  return `@Power[${mode} level=${level}]{${NAMES.Mode[mode]} ${level}}`;
}
