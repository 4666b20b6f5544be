import { filesIn, readText } from "../../files.ts";
import type { Content, Manifest } from "../shared/protocol.ts";

/** Reads a built system by its manifest. The packs come from `assets`, where the build leaves them as JSON. */
export function readContent(system: string, assets: string): Content {
  const manifest: Manifest = JSON.parse(readText(system, "system.json"));
  const templates = filesIn(system).filter((file) => file.endsWith(".hbs"));
  return {
    manifest,
    languages: manifest.languages.map(({ path }) => JSON.parse(readText(system, path))),
    templates: Object.fromEntries(templates.map((file) => [`systems/${manifest.id}/${file}`, readText(system, file)])),
    packs: Object.fromEntries(
      manifest.packs.map(({ name }) => [name, JSON.parse(readText(assets, "packs", `${name}.json`))]),
    ),
  };
}
