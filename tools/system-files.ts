import { filesIn } from "./files.ts";

/** `dist/` also holds the rules as a library, which Foundry has no use for. */
const LIBRARY = /^(rules\.js$|types\/)/;

/** The files of a built system that Foundry gets, whether by the zip or by `psionics install`. */
export function systemFiles(dist: string): string[] {
  return filesIn(dist).filter((file) => !LIBRARY.test(file));
}
