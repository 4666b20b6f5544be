import { LIMITS } from "../rules/limits.ts";

/** Foundry's fields are optional and nullable unless told otherwise. These spell every option out once. */

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
export type Field = foundry.data.fields.DataField.Any;
/** The values that a function's schema holds. */
export type DataOf<Define extends () => Schema> = foundry.data.fields.SchemaField.InitializedData<ReturnType<Define>>;

export type NumberField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type MaybeNumberField = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type TextField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type HtmlField = foundry.data.fields.HTMLField<{ required: true; blank: true; initial: string }>;
export type FlagField = foundry.data.fields.BooleanField<{ required: true; initial: boolean }>;
export type ChoiceField<T extends string> = foundry.data.fields.StringField<{ required: true; blank: false }, T, T, T>;
type Numbers = Readonly<Record<string, number>>;
export type NumbersField = foundry.data.fields.ObjectField<{ required: true }, Numbers, Numbers, Numbers>;
export type ListField<Element extends Field> = foundry.data.fields.ArrayField<Element>;
export type KeyedField<Element extends Field> = foundry.data.fields.TypedObjectField<Element, { required: true }>;
export type GroupField<Fields extends Schema> = foundry.data.fields.SchemaField<Fields>;
export type MaybeGroupField<Fields extends Schema> = foundry.data.fields.SchemaField<
  Fields,
  { required: true; nullable: true; initial: null }
>;

interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly initial?: number;
}

/** From 0 to the limit on magnitudes, unless told otherwise. */
export function wholeField({ min = 0, max = LIMITS.magnitude, initial = Math.max(min, 0) }: Bounds = {}): NumberField {
  return new NumberField({ required: true, nullable: false, integer: true, min, max, initial });
}

export function signedField(initial = 0): NumberField {
  return wholeField({ min: -LIMITS.magnitude, initial });
}

/** Any number at all: a time, a mass. */
export function numberField({ initial = 0, ...bounds }: Bounds = {}): NumberField {
  return new NumberField({ required: true, nullable: false, initial, ...bounds });
}

/** A whole number that may be left blank. */
export function maybeWholeField({ min = 0, max = LIMITS.magnitude }: Bounds = {}): MaybeNumberField {
  return new NumberField({ required: true, nullable: true, integer: true, min, max, initial: null });
}

export function maybeNumberField(): MaybeNumberField {
  return new NumberField({ required: true, nullable: true, initial: null });
}

export function textField(initial = ""): TextField {
  return new StringField({ required: true, blank: true, initial });
}

/** The key of one of a game's own things, or the name of one that a group has added. */
export function keyField<T extends string = string>(initial: NoInfer<T>): ChoiceField<T> {
  const options = { required: true, blank: false, initial } as const;
  return new StringField<{ required: true; blank: false }, T, T, T>(options);
}

export function htmlField(): HtmlField {
  return new HTMLField({ required: true, blank: true, initial: "" });
}

export function flagField(initial = false): FlagField {
  return new BooleanField({ required: true, initial });
}

/** The first choice is the initial one, unless another is given. */
export function choiceField<T extends string>(choices: readonly [T, ...T[]], initial: T = choices[0]): ChoiceField<T> {
  const options = { required: true, blank: false, choices: [...choices], initial } as const;
  return new StringField<{ required: true; blank: false }, T, T, T>(options);
}

/** Numbers under keys that the schema does not list. */
export function numbersField(): NumbersField {
  return new ObjectField<{ required: true }, Numbers, Numbers, Numbers>({ required: true });
}

export function listField<Element extends Field>(element: Element): ListField<Element> {
  return new ArrayField(element);
}

/** Unlike a list, it lets one element be written without the others. */
export function keyedField<Element extends Field>(element: Element): KeyedField<Element> {
  return new TypedObjectField(element, { required: true });
}

export function groupField<Fields extends Schema>(fields: Fields): GroupField<Fields> {
  return new SchemaField<Fields>(fields);
}

export function maybeGroupField<Fields extends Schema>(fields: Fields): MaybeGroupField<Fields> {
  const options = { required: true, nullable: true, initial: null } as const;
  return new SchemaField<Fields, { required: true; nullable: true; initial: null }>(fields, options);
}
