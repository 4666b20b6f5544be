import { type Data, dataOf, deepClone, expandObject, getProperty, merged, randomID } from "../shared/objects.ts";
import { COLLECTIONS, type DocumentName, OWNERSHIP, type Stored } from "../shared/protocol.ts";
import { listIn, updated } from "../shared/world.ts";
import type { ApplicationV2 } from "./application.ts";
import { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { cleanAt, DataField, Invalid, NumberField, ObjectField, StringField } from "./fields.ts";
import { CLEAN, DataModel, type ModelOptions, TypeDataModel, validated } from "./model.ts";
import { ForcedDeletion, withSpecialKeys } from "./operators.ts";
import { isV14, session } from "./session.ts";
import { violation } from "./strict.ts";
import type { User } from "./user.ts";
import { createAll, deleteAll, updateAll, type WriteOptions } from "./writes.ts";

export type Fields = Record<string, DataField>;
type SheetClass = new (options: { document: Document }) => ApplicationV2;

/** By document name and subtype, as "Actor.hero". */
export const SHEETS = new Map<string, SheetClass>();

/** The options with which Import Data and an Adventure write over a document. */
export const OVERWRITE = { diff: false, recursive: false, noHook: true };

export const nameField = (): DataField => new StringField({ required: true, blank: false });
export const textField = (initial = ""): DataField => new StringField({ required: true, initial });
export const idField = (): DataField => new StringField({ required: true, nullable: true, blank: false });
export const numberField = (initial = 0): DataField => new NumberField({ required: true, nullable: false, initial });
export const subtypeFields = (initial?: string): Fields => ({
  type: new StringField({ required: true, blank: false, initial }),
  system: new DataField(),
});
export const sidebarFields = (): Fields => ({
  name: nameField(),
  folder: idField(),
  sort: numberField(),
  ownership: new ObjectField({ initial: () => ({ default: OWNERSHIP.NONE }) }),
});

export class Document extends DataModel {
  static documentName: DocumentName;
  static embedded: readonly DocumentName[] = [];

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** The open windows that show this document. */
  declare readonly apps: Set<ApplicationV2>;
  declare _id: string;
  declare name: string;
  declare img: string;
  declare type: string;
  declare sort: number;
  declare system: TypeDataModel | Data;
  declare flags: Data;
  declare ownership?: Record<string, number>;
  declare _stored: Data | undefined;
  #sheet: ApplicationV2 | undefined;

  // oxlint-disable-next-line no-useless-constructor -- It widens the options by `pack`.
  constructor(data?: Data, options?: ModelOptions & { readonly pack?: string | null }) {
    super(data, options);
  }

  static override defineSchema(): Fields {
    return { _id: idField(), flags: new ObjectField(), _stats: new ObjectField() };
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static async create(data: object, options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    return Array.isArray(data) ? this.createDocuments(data, options) : (await this.createDocuments([data], options))[0];
  }

  static createDocuments(data: readonly object[], options: WriteOptions = {}): Promise<Document[]> {
    return createAll(this.documentName, data, options);
  }

  static async updateDocuments(data: readonly Stored[], options: WriteOptions = {}): Promise<Document[]> {
    return updateAll(paired(session.game.collections[this.documentName], data), options);
  }

  static async deleteDocuments(ids: readonly string[], options: WriteOptions = {}): Promise<Document[]> {
    return deleteAll(allOf(session.game.collections[this.documentName], ids), options);
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${this.id}`;
  }

  get isOwner(): boolean {
    return this.testUserPermission(session.game.user, "OWNER");
  }

  get limited(): boolean {
    return this.getUserLevel(session.game.user) === OWNERSHIP.LIMITED;
  }

  get visible(): boolean {
    return this.testUserPermission(session.game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return session.game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = SHEETS.get(`${this.documentName}.${this.type}`) ?? SHEETS.get(this.documentName);
    return Sheet ? (this.#sheet ??= new Sheet({ document: this })) : null;
  }

  getUserLevel(user: User): number {
    if (user.isGM) return OWNERSHIP.OWNER;
    if (this.pack) return OWNERSHIP.OBSERVER;
    if (this.parent) return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
  }

  testUserPermission(user: User, level: keyof typeof OWNERSHIP | number): boolean {
    return this.getUserLevel(user) >= (typeof level === "number" ? level : OWNERSHIP[level]);
  }

  getFlag(scope: string, key: string): unknown {
    if (!["core", "world", session.content.manifest.id].includes(scope))
      throw violation(`"${scope}" is no flag scope.`);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    this.getFlag(scope, key);
    return this.update({ [`flags.${scope}.${key}`]: value });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${scope}.${key}`;
    return this.update(isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  /** The sidebar's Duplicate is `clone({ name }, { save: true, addSource: true })`. `system` is kept whole. */
  clone(changes: object = {}, { save = false, keepId = false, addSource = false } = {}): unknown {
    const source = addSource ? { _stats: { duplicateSource: this.uuid } } : {};
    const data = merged(this.toObject(), { ...expandObject(changes), ...source, _id: keepId ? this.id : null });
    const { documentClass } = CONFIG[this.documentName];
    const { parent } = this;
    return save ? documentClass.create(data, { parent, keepId }) : new documentClass(data, { parent });
  }

  /** Import Data is an update that replaces everything but the document's place and owners (foundryvtt#14216). */
  async importFromJSON(json: string): Promise<this> {
    const imported = new CONFIG[this.documentName].documentClass(JSON.parse(json)).toObject();
    const { _id, folder, sort, ownership, _stats } = this.toObject();
    await this.update({ ...imported, _id, folder, sort, ownership, _stats }, OVERWRITE);
    return this;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async update(changes: object, options: WriteOptions = {}): Promise<Document | undefined> {
    if (this.pack) throw violation(`the compendium ${this.pack} is locked.`);
    return (await updateAll([[this, changes]], options))[0];
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    return (await deleteAll([this], options))[0];
  }

  updateSource(changes: object, options: WriteOptions = {}): void {
    this._absorb(updated(this.toObject(), withSpecialKeys(expandObject(changes)), { options }));
    this.reset();
  }

  getEmbeddedCollection(name: DocumentName): Collection<Document> {
    if (!this._embedded.includes(name)) throw violation(`a ${this.documentName} holds no ${name}.`);
    return Reflect.get(this, COLLECTIONS[name]) as Collection<Document>;
  }

  createEmbeddedDocuments(
    name: DocumentName,
    data: readonly object[],
    options: WriteOptions = {},
  ): Promise<Document[]> {
    return createAll(name, data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: DocumentName, data: Stored[], options: WriteOptions = {}): Promise<Document[]> {
    return updateAll(paired(this.getEmbeddedCollection(name), data), options);
  }

  async deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return deleteAll(allOf(this.getEmbeddedCollection(name), ids), options);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.system instanceof TypeDataModel) return this.system._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if (this.system instanceof TypeDataModel) return this.system._preUpdate(changes, options, user);
  }

  async _preDelete(_options: Data, _user: User): Promise<boolean | void> {}

  _onCreate(data: Data, options: Data, userId: string): void {
    if (this.system instanceof TypeDataModel) this.system._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (this.system instanceof TypeDataModel) this.system._onUpdate(changes, options, userId);
  }

  _onDelete(_options: Data, _userId: string): void {}

  /** Builds the live values afresh from the stored ones, and prepares them. */
  reset(): void {
    this._initialize();
    if (session.stage === "setup" || session.stage === "ready") this.prepareData();
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const child of this._children) child.prepareData();
  }

  prepareDerivedData(): void {}

  /** What the stored data would be after these changes. Throws if they do not fit. */
  _tryOut(changes: Data, options: WriteOptions): Data {
    const model = CONFIG[this.documentName].dataModels[this.type];
    if (model && changes.system) changes.system = model.migrated(changes.system);
    return this._cleaned(updated(this._source, changes, { options }));
  }

  /** Takes in stored data, keeping the instances of the documents inside it. */
  _absorb(stored: Data): void {
    if (stored === this._stored) return;
    this._source = this._cleaned(stored);
    this._stored = stored;
    for (const name of this._embedded) {
      const collection = this.getEmbeddedCollection(name);
      const wanted = listIn(stored, name).map((each) => (each._id ? each : { ...each, _id: randomID() }));
      for (const { id } of collection.contents) if (!wanted.some(({ _id }) => _id === id)) collection.delete(id);
      for (const each of wanted) {
        if (collection.has(each._id)) collection.get(each._id)?._absorb(each);
        else collection.set(each._id, new CONFIG[name].documentClass(each, { parent: this, pack: this.pack }));
      }
      this._source[COLLECTIONS[name]] = collection.map(({ _source }) => _source);
    }
  }

  get _children(): Document[] {
    return this._embedded.flatMap((name) => this.getEmbeddedCollection(name).contents);
  }

  protected override _begin(data: Data, { pack = null }: ModelOptions & { pack?: string | null }): void {
    Object.defineProperties(this, { pack: { value: pack }, apps: { value: new Set() }, _stored: { writable: true } });
    for (const name of this._embedded) Object.defineProperty(this, COLLECTIONS[name], { value: new Collection() });
    this._absorb(data);
    if (this.parent) this._initialize();
    else this.reset();
  }

  protected _initialize(): void {
    Object.assign(this, this.schema.initialize(this._source));
    const Model = CONFIG[this.documentName].dataModels[this.type];
    const system = dataOf(this._source.system);
    if (this.type) this.system = Model ? new Model(system, { parent: this, [CLEAN]: true }) : deepClone(system);
    for (const child of this._children) child._initialize();
  }

  protected _cleaned(stored: Data): Data {
    const own = { ...stored, ...Object.fromEntries(this._embedded.map((name) => [COLLECTIONS[name], undefined])) };
    const label = [this.documentName, stored.name ?? stored.type].filter((part) => typeof part === "string").join(" ");
    return validated(label, () => {
      const source = this.schema.clean(own) as Data;
      if (typeof source.type === "string" && "system" in source)
        source.system = this._cleanedSystem(source.type, source.system);
      return source;
    });
  }

  private _cleanedSystem(type: string, system: unknown): unknown {
    const { documentName } = this;
    if (type === "base" && documentName !== "Actor" && documentName !== "Item") return deepClone(system ?? {});
    const Model = CONFIG[documentName].dataModels[type];
    if (!session.content.manifest.documentTypes[documentName]?.[type])
      throw new Invalid(`"${type}" is not in system.json`);
    if (!Model) throw new Invalid(`"${type}" has no data model`);
    return cleanAt("system", () => Model.schema.clean(Model.migrated(system)));
  }

  private get _embedded(): readonly DocumentName[] {
    return (this.constructor as typeof Document).embedded;
  }
}

function allOf(collection: Collection<Document> | undefined, ids: readonly string[]): Document[] {
  return ids.map((id) => {
    const document = collection?.get(id);
    if (!document) throw new Error(`${id} does not exist.`);
    return document;
  });
}

function paired(collection: Collection<Document> | undefined, data: readonly Stored[]): [Document, object][] {
  const ids = data.map(({ _id }) => _id);
  return allOf(collection, ids).map((document, index) => [document, data[index] ?? {}]);
}
