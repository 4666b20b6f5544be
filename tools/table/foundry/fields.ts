import { type Data, deepClone, isPlain, mapValues } from "../shared/objects.ts";

/** Foundry cleans in silence: it clamps, rounds and drops. These fields throw wherever that would lose something. */

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  choices?: readonly unknown[] | Data;
  validate?: (value: never) => boolean | void;
  min?: number;
  max?: number;
  step?: number;
  validationError?: string;
  integer?: boolean;
  blank?: boolean;
  trim?: boolean;
}

export class Invalid extends Error {
  readonly path: (string | number)[] = [];
}

export function cleanAt(key: string | number, clean: () => unknown): unknown {
  try {
    return clean();
  } catch (error) {
    if (error instanceof Invalid) error.path.unshift(key);
    throw error;
  }
}

export interface DataField extends FieldOptions {}

export class DataField {
  parent: DataField | undefined;
  name = "";

  constructor(options: FieldOptions = {}) {
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, options);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  clean(given: unknown): unknown {
    const value = given === undefined ? this.#initial() : given;
    if (value === undefined && !this.required) return value;
    if (value === null && this.nullable) return value;
    if (value === undefined || value === null) throw new Invalid(`may not be ${value}`);

    const cast = this.cast(value);
    // A blank is decided by `blank` alone (the v14 types, fields.d.mts, `_validateSpecial`).
    if (cast === "" && this.blank) return cast;
    const choices = isPlain(this.choices) ? Object.keys(this.choices) : this.choices?.map(String);
    if (choices && !choices.includes(String(cast))) {
      throw new Invalid(`is ${JSON.stringify(cast)}, which is not one of its choices`);
    }
    if (this.validate?.(cast as never) === false) throw new Invalid(`is ${JSON.stringify(cast)}, which is not valid`);
    return cast;
  }

  /** The live value, which never shares an object with the stored one. */
  initialize(value: unknown): unknown {
    return value;
  }

  protected cast(value: unknown): unknown {
    return value;
  }

  /** The value of a required field that has no `initial`. */
  protected empty(): unknown {
    return this.nullable ? null : undefined;
  }

  protected adopt(field: DataField, name = "element"): DataField {
    if (field.parent) throw new Error("One field instance is used in two schemas.");
    field.parent = this;
    field.name = name;
    return field;
  }

  #initial(): unknown {
    if (typeof this.initial === "function") return this.initial();
    if (this.initial !== undefined) return this.initial;
    return this.required ? this.empty() : undefined;
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): boolean {
    if (typeof value !== "boolean") throw new Invalid(`is ${JSON.stringify(value)}, not true or false`);
    return value;
  }
}

export class NumberField extends DataField {
  constructor(options?: FieldOptions) {
    super({ nullable: true, integer: false, ...options });
  }

  protected override cast(value: unknown): number {
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) throw new Invalid("is not a finite number");
    if (this.integer && !Number.isInteger(number)) throw new Invalid(`is ${number}, which would be rounded`);
    if (number < (this.min ?? -Infinity) || number > (this.max ?? Infinity)) {
      throw new Invalid(`is ${number}, which would be clamped`);
    }
    return number;
  }
}

export class StringField extends DataField {
  constructor(options?: FieldOptions) {
    super({ blank: !options?.choices, trim: true, ...options });
  }

  protected override cast(value: unknown): string {
    if (typeof value !== "string" && typeof value !== "number") throw new Invalid("is not text");
    const text = this.trim ? String(value).trim() : String(value);
    if (text === "" && !this.blank) throw new Invalid("may not be blank");
    return text;
  }

  protected override empty(): unknown {
    return this.blank ? "" : super.empty();
  }
}

export class HTMLField extends StringField {}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super({ required: true, ...options });
  }

  override initialize(value: unknown): unknown {
    return deepClone(value);
  }

  protected override cast(value: unknown): Data {
    if (!isPlain(value)) throw new Invalid("is not a plain object");
    return deepClone(value);
  }

  protected override empty(): Data {
    return {};
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super({ required: true, ...options });
    this.element = this.adopt(element);
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((each) => this.element.initialize(each)) : value;
  }

  protected override cast(value: unknown): unknown[] {
    if (!Array.isArray(value)) throw new Invalid("is not an array, and an update replaces an array whole");
    return value.map((each, index) => cleanAt(index, () => this.element.clean(each)));
  }

  protected override empty(): unknown[] {
    return [];
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? new Set(value.map((each) => this.element.initialize(each))) : value;
  }

  protected override cast(value: unknown): unknown[] {
    return super.cast(value instanceof Set ? [...value] : value);
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this.adopt(element);
  }

  override initialize(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (each) => this.element.initialize(each)) : value;
  }

  protected override cast(value: unknown): Data {
    return mapValues(super.cast(value), (each, key) => cleanAt(key, () => this.element.clean(each)));
  }
}

export class SchemaField extends DataField {
  readonly fields: Readonly<Record<string, DataField>>;
  readonly #entries: [string, DataField][];

  constructor(fields: Record<string, DataField>, options?: FieldOptions) {
    super({ required: true, ...options });
    this.fields = fields;
    this.#entries = Object.entries(fields).map(([key, field]) => [key, this.adopt(field, key)]);
  }

  getField(path: string): DataField | undefined {
    const [key = "", ...rest] = path.split(".");
    const field = this.fields[key];
    return rest.length === 0 ? field : field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown): unknown {
    if (!isPlain(value)) return value;
    const live: Data = {};
    for (const [key, field] of this.#entries) live[key] = field.initialize(value[key]);
    return live;
  }

  protected override cast(value: unknown): Data {
    if (!isPlain(value)) throw new Invalid("is not a plain object");
    for (const key in value) {
      if (!Object.hasOwn(this.fields, key) && value[key] !== undefined) {
        throw new Invalid(`has "${key}", which is not in the schema and would be dropped`);
      }
    }
    const clean: Data = {};
    for (const [key, field] of this.#entries) clean[key] = cleanAt(key, () => field.clean(value[key]));
    return clean;
  }

  protected override empty(): Data {
    return {};
  }
}
