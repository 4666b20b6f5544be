import { type Data, deepClone, isPlain } from "../shared/objects.ts";
import { type DataField, Invalid, SchemaField } from "./fields.ts";
import { violation } from "./strict.ts";

const RESERVED = ["parent", "invalid", "validate", "validationFailures", "reset", "clone", "modelProvider", "toEmbed"];
const schemas = new WeakMap<object, SchemaField>();

/** Marks data that has been cleaned already, so that a document's model does not clean it twice. */
export const CLEAN = Symbol("clean");

export interface ModelOptions {
  readonly parent?: DataModel | null;
  readonly [CLEAN]?: boolean;
}

export function validated<T>(what: string, clean: () => T): T {
  try {
    return clean();
  } catch (error) {
    throw error instanceof Invalid ? violation(`${[what, error.path.join(".")].join(": ")} ${error.message}.`) : error;
  }
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, options: ModelOptions = {}) {
    Object.defineProperty(this, "parent", { value: options.parent ?? null });
    Object.defineProperty(this, "_source", { value: {}, writable: true });
    this._begin(data, options);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} has to define its schema.`);
  }

  static get schema(): SchemaField {
    const known = schemas.get(this);
    if (known) return known;
    const schema = new SchemaField(this.defineSchema());
    const clash = Object.keys(schema.fields).find((key) => RESERVED.includes(key) || key in this.prototype);
    if (clash) throw violation(`${this.name} has a field "${clash}", a name that is reserved or taken by a member.`);
    if (this.prototype instanceof TypeDataModel) schema.name = "system";
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Migrates a copy, as Foundry does with whole documents and with updates alike. */
  static migrated(data: unknown): Data {
    if (data !== undefined && !isPlain(data)) throw new Invalid("is not a plain object");
    const migrated = this.migrateData(deepClone(data ?? {}));
    if (!isPlain(migrated)) throw violation(`${this.name}.migrateData has to return the data.`);
    return migrated;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _begin(data: Data, options: ModelOptions): void {
    const model = this.constructor as typeof DataModel;
    this._source = options[CLEAN] ? data : validated(model.name, () => this.schema.clean(model.migrated(data)) as Data);
    Object.assign(this, this.schema.initialize(this._source));
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
}
