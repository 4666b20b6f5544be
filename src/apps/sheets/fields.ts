import type { Field } from "../../data/fields.ts";
import type { Editable } from "../../documents/edits.ts";
import { numberText, t } from "../../platform/i18n.ts";
import { type Control, drawControl, type DrawnControl, textOf } from "../parts/controls.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, TypedObjectField } = foundry.data.fields;

/** What was typed into an input and refused. */
export interface Refused {
  readonly text: string;
  readonly problem: string;
}

export interface FieldOptions extends Partial<Control> {
  /** An input in Play mode too, as a meter is. */
  readonly isLive?: boolean;
  /** Shown in place of the stored number, such as an age that has grown since it was typed in. */
  readonly value?: number | null;
}

/** Drawn by `{{> psionics/sheet/field}}`: an input in Edit mode, and its value in Play mode. */
export interface DrawnField extends DrawnControl {
  readonly isInput: boolean;
  /** The value in force, in words. It differs from the stored one where an Active Effect has changed it. */
  readonly shown: string;
  readonly isChanged: boolean;
  /** Whether each dot of a rating is filled. */
  readonly pips: readonly boolean[];
}

interface Setup {
  readonly rootId: string;
  readonly isEditing: boolean;
  readonly refused: ReadonlyMap<string, Refused>;
}

/** Makes a sheet's inputs from the schema. They hold stored values, never ones that an effect has altered. */
export class Fields {
  readonly #document: Editable;
  readonly #setup: Setup;

  constructor(document: Editable, setup: Setup) {
    this.#document = document;
    this.#setup = setup;
  }

  get isEditing(): boolean {
    return this.#setup.isEditing;
  }

  /** `path` is such as "system.psi" or "system.parts.0.cost". The kind and the label come from its field. */
  of(path: string, options: FieldOptions = {}): DrawnField {
    return this.#draw(this.#document, path, path, options);
  }

  /** An input on an actor's sheet for one of its Items. It is labelled with the Item's name. */
  ofItem(item: Item.Implementation, path: string, options: FieldOptions = {}): DrawnField {
    return this.#draw(item, path, `items.${item.id}.${path}`, { label: item.name, hint: "", ...options });
  }

  #draw(document: Editable, path: string, name: string, options: FieldOptions): DrawnField {
    const field = fieldAt(document, path);
    const words = path === "name" ? { label: t("Sheet.name") } : { label: field.label, hint: field.hint };
    const limits = field instanceof NumberField ? { min: field.min ?? 0, max: field.max ?? 0 } : {};
    const control: Control = {
      kind: options.options ? "select" : kindOf(field),
      ...words,
      ...limits,
      ...options,
      name,
    };

    const write = (value: unknown): string => (path === "system.money" ? numberText(Number(value)) : textOf(value));
    const stored = write(options.value ?? foundry.utils.getProperty(document._source, path));
    const inForce = write(options.value ?? foundry.utils.getProperty(document, path));
    const refused = this.#setup.refused.get(name);
    const dots = control.kind === "dots" ? Math.max(control.max ?? 0, Number(inForce)) : 0;
    return {
      ...drawControl(control, refused?.text ?? stored, this.#setup.rootId, refused?.problem),
      isInput: this.isEditing || !!options.isLive,
      shown: wordsFor(control, inForce),
      isChanged: inForce !== stored,
      pips: Array.from({ length: dots }, (_, at) => at < Number(inForce)),
    };
  }
}

/** Throws for a path outside the schema, which Foundry would drop on saving without a word. */
export function fieldAt(document: Editable, path: string): Field {
  const [first, ...rest] = path.split(".");
  const model: unknown = document.system;
  const inSystem = first === "system" && model instanceof foundry.abstract.DataModel;
  let field: unknown = inSystem ? model.schema : document.schema;
  for (const key of inSystem ? rest : [first ?? "", ...rest]) {
    if (field instanceof ArrayField || field instanceof TypedObjectField) field = field.element;
    else field = field instanceof SchemaField ? field.fields[key] : undefined;
  }
  if (field instanceof foundry.data.fields.DataField) return field;
  throw new Error(`${path} is not in the schema of ${document.type}`);
}

function kindOf(field: Field): Control["kind"] {
  if (field instanceof NumberField) return "number";
  return field instanceof BooleanField ? "check" : "text";
}

function wordsFor({ kind, options }: Control, text: string): string {
  if (kind === "check") return t(text === "true" ? "Sheet.yes" : "Sheet.no");
  return options?.find(({ value }) => String(value) === text)?.label ?? text;
}
