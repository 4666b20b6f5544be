import { join } from "node:path";
import { filesIn, readText, ROOT } from "../files.ts";
import { type Data, merged } from "../table/shared/objects.ts";

/** One language's files as the single tree that Foundry loads. */
export function mergedLanguage(code: string): Data {
  const folder = join(ROOT, "lang", code);
  return filesIn(folder).reduce<Data>((tree, file) => merged(tree, JSON.parse(readText(folder, file))), {});
}
