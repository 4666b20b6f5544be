import type { Field } from "../../data/fields.ts";
import type { Editable } from "../../documents/edits.ts";
import { t } from "../../platform/i18n.ts";
import { type Control, drawControl, type DrawnControl, textOf } from "../parts/controls.ts";

const { ArrayField, BooleanField, NumberField, SchemaField } = foundry.data.fields;

/** What was typed into an input and refused. It stays on the sheet until it is put right. */
export interface Refused {
  readonly text: string;
  readonly problem: string;
}

export interface RichText {
  readonly name: string;
  readonly source: string;
  readonly html: string;
  readonly isEditable: boolean;
}

/** Makes a sheet's inputs from the schema. They hold stored values, never ones that an effect has altered. */
export class Fields {
  readonly #document: Editable;
  readonly #rootId: string;
  readonly #refused: ReadonlyMap<string, Refused>;

  constructor(document: Editable, rootId: string, refused: ReadonlyMap<string, Refused>) {
    this.#document = document;
    this.#rootId = rootId;
    this.#refused = refused;
  }

  /** `path` is such as "system.psi" or "system.parts.0.cost". The kind and the label come from its field. */
  of(path: string, control: Partial<Control> = {}): DrawnControl {
    return this.#draw(this.#document, path, path, control);
  }

  /** An input on an actor's sheet for one of its Items. It is labelled with the Item's name. */
  ofItem(item: Item.Implementation, path: string, control: Partial<Control> = {}): DrawnControl {
    return this.#draw(item, path, `items.${item.id}.${path}`, { label: item.name, hint: "", ...control });
  }

  #draw(document: Editable, path: string, name: string, control: Partial<Control>): DrawnControl {
    const field = fieldAt(document, path);
    const kind = control.options
      ? "select"
      : field instanceof NumberField
        ? "number"
        : field instanceof BooleanField
          ? "check"
          : "text";
    const label = path === "name" ? t("Sheet.name") : field.label;
    const limits = field instanceof NumberField ? { min: field.min ?? 0, max: field.max ?? 0 } : {};
    const refused = this.#refused.get(name);
    const text = refused?.text ?? textOf(foundry.utils.getProperty(document._source, path));
    const whole: Control = { kind, label, hint: path === "name" ? "" : field.hint, ...limits, ...control, name };
    return drawControl(whole, text, this.#rootId, refused?.problem);
  }
}

/** Throws for a path outside the schema, which Foundry would drop on saving without a word. */
export function fieldAt(document: Editable, path: string): Field {
  const [first, ...rest] = path.split(".");
  const model: unknown = document.system;
  const inSystem = first === "system" && model instanceof foundry.abstract.DataModel;
  let field: unknown = inSystem ? model.schema : document.schema;
  for (const key of inSystem ? rest : [first ?? "", ...rest]) {
    field = field instanceof ArrayField ? field.element : field instanceof SchemaField ? field.fields[key] : undefined;
  }
  if (field instanceof foundry.data.fields.DataField) return field;
  throw new Error(`${path} is not in the schema of ${document.type}`);
}

export async function richText(document: Editable, name: string, isEditable: boolean): Promise<RichText> {
  const source = textOf(foundry.utils.getProperty(document._source, name));
  const options = { secrets: document.isOwner, relativeTo: document, rollData: { ...document.getRollData() } };
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, options);
  return { name, source, html, isEditable };
}
