import Handlebars from "handlebars";
import { type Data, dataOf, escapeHTML } from "../shared/objects.ts";
import { BooleanField, DataField, type FieldOptions, HTMLField, NumberField, StringField } from "./fields.ts";
import { translated } from "./i18n.ts";
import { violation } from "./strict.ts";

/** The Handlebars helpers that draw inputs (the v14 types, applications/handlebars.d.mts and forms/fields.d.mts). */

interface Config extends FieldOptions {
  readonly name?: string;
  readonly value?: unknown;
  readonly id?: string;
  readonly rootId?: string;
  readonly type?: string;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly readonly?: boolean;
  readonly localize?: boolean;
  readonly classes?: string;
  readonly stacked?: boolean;
  readonly units?: string;
  readonly dataset?: Data;
  readonly aria?: Data;
  readonly options?: readonly { value: string; label: string }[];
}

type Attributes = Record<string, string | number | boolean | null | undefined>;

function tag(name: string, attributes: Attributes, inner?: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== null && value !== false)
    .map(([key, value]) => ` ${key}="${value === true ? "" : escapeHTML(String(value))}"`);
  return `<${name}${written.join("")}>${inner === undefined ? "" : `${inner}</${name}>`}`;
}

function words(text: string, { localize }: Pick<Config, "localize">): string {
  return escapeHTML(localize ? translated(text) : text);
}

function optionTags(choices: object, selected: unknown, config: Pick<Config, "localize">): string {
  return Object.entries(choices)
    .map(([key, choice]) => {
      const { value = key, label = choice } = dataOf(choice);
      const isSelected = [selected].flat().map(String).includes(String(value));
      return tag("option", { value: String(value), selected: isSelected }, words(String(label), config));
    })
    .join("");
}

function idOf(field: DataField, { id, rootId, name = field.fieldPath }: Config): string | undefined {
  return id ?? (rootId && `${rootId}-${name}`);
}

function inputFor(field: DataField, config: Config): string {
  if (!(field instanceof DataField)) throw violation("formInput and formGroup take a DataField.");
  const { name = field.fieldPath, value, disabled, readonly, placeholder, min = field.min, max = field.max } = config;
  const prefixed = (prefix: string, data: Data = {}): Attributes =>
    Object.fromEntries(
      Object.entries(data).map(([key, each]) => [
        `${prefix}-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
        String(each),
      ]),
    );
  const extras = { ...prefixed("data", config.dataset), ...prefixed("aria", config.aria) };
  const common = { name, id: idOf(field, config), disabled, readonly, placeholder, ...extras };
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  const isNumber = field instanceof NumberField;

  const choices = config.options ?? config.choices ?? field.choices;
  if (choices) {
    // A list of plain values is labelled by the values themselves.
    const list = Array.isArray(choices)
      ? choices.map((each) => ({ value: each, label: each, ...dataOf(each) }))
      : choices;
    const blank = field.blank || !field.required ? tag("option", { value: "" }, "") : "";
    return tag("select", { ...common, "data-dtype": isNumber && "Number" }, blank + optionTags(list, value, config));
  }
  if (field instanceof BooleanField) return tag("input", { type: "checkbox", ...common, checked: !!value });
  if (field instanceof HTMLField) return tag("prose-mirror", { ...common, value: text }, "");
  if (field instanceof StringField) return tag("input", { type: "text", ...common, value: text });
  if (!isNumber) throw violation(`the table draws no input for ${name}.`);
  const step = config.step ?? field.step ?? (field.integer ? 1 : undefined);
  if (![min, max, step].includes(undefined) && config.type !== "number") {
    throw violation(`${name} has a min, a max and a step, so Foundry draws a slider. Pass type="number".`);
  }
  return tag("input", { type: "number", ...common, value: text, min, max, step: step ?? "any" });
}

function groupFor(field: DataField, config: Config): string {
  const input = inputFor(field, { ...config });
  const { label = field.label || field.fieldPath, hint = field.hint, units, classes = "", stacked } = config;
  const unit = units ? ` ${tag("span", { class: "units" }, `(${words(units, { localize: true })})`)}` : "";
  return tag(
    "div",
    { class: `form-group ${stacked ? "stacked " : ""}${classes}`.trim() },
    // Without `rootId` or `id` the label is tied to no input.
    tag("label", { for: idOf(field, config) }, words(label, config) + unit) +
      tag("div", { class: "form-fields" }, input) +
      (hint ? tag("p", { class: "hint" }, words(hint, config)) : ""),
  );
}

const safe = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

export const FORM_HELPERS: Record<string, Handlebars.HelperDelegate> = {
  formInput: (field, { hash }) => safe(inputFor(field, hash)),
  formGroup: (field, { hash }) => safe(groupFor(field, hash)),
  formField: (field, { hash }) => safe(groupFor(field, hash)),
  selectOptions: (choices, { hash }) =>
    safe(
      (hash.blank === undefined ? "" : tag("option", { value: "" }, words(hash.blank, hash))) +
        optionTags(choices, hash.selected, hash),
    ),
  object: ({ hash }) => hash,
};
