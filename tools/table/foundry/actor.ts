import { type Data, dataOf, getProperty, setProperty } from "../shared/objects.ts";
import type { DocumentName } from "../shared/protocol.ts";
import type { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { createDialog } from "./create-dialog.ts";
import { Document, type Fields, nameField, numberField, sidebarFields, subtypeFields, textField } from "./document.ts";
import { ArrayField, BooleanField, DataField, ObjectField, SchemaField } from "./fields.ts";
import { type TokenDocument, tokenFields } from "./scene.ts";
import { isV14, session } from "./session.ts";
import { violation } from "./strict.ts";
import type { User } from "./user.ts";

const OPERATIONS: Record<string, (value: number, by: number) => number> = {
  multiply: (value, by) => value * by,
  add: (value, by) => value + by,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_value, by) => by,
};

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";

  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields("base"),
      name: nameField(),
      img: textField("icons/blank.svg"),
      sort: numberField(),
      disabled: new BooleanField(),
      statuses: new ArrayField(textField()),
      // v13 drops `showIcon`, which is harmless. v14 has moved `changes` into `system`.
      showIcon: new DataField(),
      ...(!isV14() && { changes: new ArrayField(new ObjectField()) }),
    };
  }

  /** v14 converts an effect that v13 has stored. New data in the old shape is still refused. */
  override _absorb(stored: Data): void {
    const { changes, ...rest } = stored;
    if (!isV14() || !stored._stats || !Array.isArray(changes)) return super._absorb(stored);
    const converted = changes.map(({ mode, ...change }) => ({ ...change, type: Object.keys(OPERATIONS)[mode - 1] }));
    super._absorb({ ...rest, system: { changes: converted, ...dataOf(rest.system) } });
  }

  /** Changes numbers only. */
  _applyTo(actor: Actor): void {
    const changes = getProperty(this._source, isV14() ? "system.changes" : "changes");
    for (const { key, mode, type, value } of Array.isArray(changes) ? changes : []) {
      const operate = isV14() ? OPERATIONS[type] : Object.values(OPERATIONS)[mode - 1];
      if (!operate) throw violation(`the effect ${this.name} has a change of an unknown kind.`);
      setProperty(actor, key, operate(Number(getProperty(actor, key)), Number(value)));
    }
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }
}

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static override embedded: DocumentName[] = ["ActiveEffect"];
  static createDialog = createDialog;

  static override defineSchema(): Fields {
    return { ...super.defineSchema(), ...sidebarFields(), ...subtypeFields(), img: textField("icons/blank.svg") };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  getRollData(): object {
    return this.system;
  }
}

export class Actor extends Document {
  static override documentName: DocumentName = "Actor";
  static override embedded: DocumentName[] = ["Item", "ActiveEffect"];
  static createDialog = createDialog;

  declare readonly parent: TokenDocument | null;
  declare readonly items: Collection<Item>;
  declare readonly effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...sidebarFields(),
      ...subtypeFields(),
      img: textField("icons/blank.svg"),
      prototypeToken: new SchemaField(tokenFields()),
    };
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get isToken(): boolean {
    return !!this.parent;
  }

  getRollData(): object {
    return this.system;
  }

  /** `linked` true leaves out unlinked tokens. False leaves out none. */
  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = session.game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const viewed = this.getDependentTokens({ linked }).filter(({ parent }) => parent === session.game.scenes.active);
    return asDocuments ? viewed : viewed.map(({ object }) => object);
  }

  async getTokenDocument(data: Data = {}): Promise<Document> {
    const prototype = dataOf(this._source.prototypeToken);
    return new CONFIG.Token.documentClass({
      ...prototype,
      name: prototype.name || this.name,
      actorId: this.id,
      ...data,
    });
  }

  async toggleStatusEffect(id: string, { active = !this.statuses.has(id) } = {}): Promise<void> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw violation(`"${id}" is not a status.`);
    const present = this.effects.filter(({ statuses }) => statuses.has(id)).map((effect) => effect.id);
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
    else if (present.length === 0) {
      await this.createEmbeddedDocuments("ActiveEffect", [{ name: status.name, img: status.img, statuses: [id] }]);
    }
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    const active = this.effects.filter(({ disabled }) => !disabled);
    this.statuses = new Set(active.flatMap(({ statuses }) => [...statuses]));
    for (const effect of active) effect._applyTo(this);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!getProperty(this._source, "prototypeToken.name")) this.updateSource({ "prototypeToken.name": this.name });
  }
}
