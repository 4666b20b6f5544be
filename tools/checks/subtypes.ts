import { CONFIG } from "../table/foundry/config.ts";
import { ArrayField, type DataField, HTMLField, SchemaField } from "../table/foundry/fields.ts";
import { session } from "../table/foundry/session.ts";
import { getProperty } from "../table/shared/objects.ts";
import type { DocumentName } from "../table/shared/protocol.ts";

/** Checks of the classes that a loaded system has registered. The table itself throws on a fault in a schema. */

export async function checkModel(name: DocumentName, type: string): Promise<string[]> {
  const { documentClass, dataModels } = CONFIG[name];
  const model = dataModels[type];
  if (!model) return [];
  // As Foundry's own dialog does: nothing but a name, and for an Item no actor.
  await documentClass.create(name === "ChatMessage" ? { type } : { name: type, type });

  const listed = getProperty(session.content.manifest.documentTypes[name]?.[type], "htmlFields") ?? [];
  const html = htmlPaths(model.schema);
  const faults = [
    Object.keys(model.migrated({})).length > 0 && "migrateData adds to a partial update",
    JSON.stringify(html) !== JSON.stringify(listed) &&
      `htmlFields has to be [${String(html)}], or the server will not clean them`,
    [model, documentClass].some(isMinified) && "a class has lost its name",
  ];
  return faults.filter((fault) => fault !== false).map((fault) => `${name}.${type}: ${fault}.`);
}

export function checkSheet(sheet: { readonly name: string }): string[] {
  const parts: { template: string }[] = Object.values(Reflect.get(sheet, "PARTS"));
  const faults = [
    ...parts.map(({ template }) => !session.content.templates[template] && `there is no template at ${template}`),
    !getProperty(Reflect.get(sheet, "DEFAULT_OPTIONS"), "form.submitOnChange") && "it lacks submitOnChange",
    isMinified(sheet) && "it has lost its name, which its hooks and its id are made from",
  ];
  return faults.filter((fault) => fault !== false).map((fault) => `The sheet ${sheet.name}: ${fault}.`);
}

function isMinified({ name }: { readonly name: string }): boolean {
  return name.length < 4;
}

function htmlPaths(field: DataField, path: readonly string[] = []): string[] {
  if (field instanceof ArrayField) return htmlPaths(field.element, [...path, "*"]);
  if (field instanceof HTMLField) return [path.join(".")];
  const fields = field instanceof SchemaField ? Object.entries(field.fields) : [];
  return fields.flatMap(([key, inner]) => htmlPaths(inner, [...path, key]));
}
