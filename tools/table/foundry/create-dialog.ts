import type { Data } from "../shared/objects.ts";
import { askFor, formGroup, select } from "./dialog.ts";
import type { Document } from "./document.ts";
import { h } from "./dom.ts";
import { i18n } from "./i18n.ts";
import { session } from "./session.ts";

export async function createDialog(
  this: typeof Document,
  data: Data = {},
  createOptions: Data = {},
  { types }: { types?: string[] } = {},
): Promise<unknown> {
  const { documentName } = this;
  const offered = types ?? Object.keys(session.content.manifest.documentTypes[documentName] ?? {});
  const labels = Object.fromEntries(offered.map((type) => [type, i18n.localize(`TYPES.${documentName}.${type}`)]));
  const title = `Create ${documentName}`;
  const name = formGroup("Name", h("input", { type: "text", name: "name" }));
  const chosen = await askFor(title, title, [name, formGroup("Type", select("type", labels))]);
  if (!chosen) return null;
  const named = { ...data, ...chosen, name: String(chosen.name).trim() || labels[String(chosen.type)] };
  return this.create(named, { renderSheet: true, ...createOptions });
}
