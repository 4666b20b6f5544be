import { type Data, dataOf, expandObject, getProperty, hasProperty, merged, setProperty } from "../shared/objects.ts";
import type { DocumentName } from "../shared/protocol.ts";
import type { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { createDialog } from "./create-dialog.ts";
import { Document, type Fields, sidebarFields, subtypeFields, textField } from "./document.ts";
import { type ActiveEffect, applyChanges } from "./effect.ts";
import { SchemaField } from "./fields.ts";
import { Hooks } from "./hooks.ts";
import { translated } from "./i18n.ts";
import { type TokenDocument, tokenFields } from "./scene.ts";
import { isV14, session } from "./session.ts";
import { violation } from "./strict.ts";
import type { User } from "./user.ts";

const TOKEN_IMAGE = "prototypeToken.texture.src";

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static override embedded: DocumentName[] = ["ActiveEffect"];
  static createDialog = createDialog;

  declare readonly effects: Collection<ActiveEffect>;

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
  /** The values that Active Effects have changed, by path. */
  declare overrides: Data;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...sidebarFields(),
      ...subtypeFields(),
      img: textField("icons/blank.svg"),
      prototypeToken: new SchemaField(tokenFields()),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: "icons/blank.svg", texture: { src: "icons/blank.svg" } };
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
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

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  /** What the token HUD calls. It removes only effects that carry this status alone. */
  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw violation(`"${id}" is not a status.`);
    const present = this.effects
      .filter(({ statuses }) => statuses.size === 1 && statuses.has(id))
      .map((each) => each.id);
    if (present.length > 0 && !active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
    if (present.length > 0) return !!active;
    if (active === false) return undefined;
    const data = { name: translated(status.name), img: status.img, statuses: [id] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data]))[0];
  }

  /** What typing into a token's bar calls. A bar is held between 0 and its maximum (draw-steel#236). */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const current = Number(getProperty(this, path));
    const asked = isDelta ? current + value : value;
    if (asked === current) return this;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(Math.max(asked, 0), max) : asked };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return isAllowed ? this.update(updates) : this;
  }

  override prepareData(): void {
    this.overrides = {};
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase: string): void {
    const { appliedEffects } = this;
    this.statuses = new Set(appliedEffects.flatMap(({ statuses }) => [...statuses]));
    this.overrides = merged(this.overrides, expandObject(applyChanges(this, appliedEffects, phase)));
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!getProperty(this._source, "prototypeToken.name")) this.updateSource({ "prototypeToken.name": this.name });
    if (!data.img) this.updateSource({ img: this._artwork.img });
    if (!hasProperty(data, TOKEN_IMAGE)) this.updateSource({ [TOKEN_IMAGE]: data.img ?? this._artwork.texture.src });
  }

  /** A new portrait reaches the token only while the token has the default artwork (draw-steel#1953). */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!changes.img || this.isToken || hasProperty(changes, TOKEN_IMAGE)) return;
    if (getProperty(this, TOKEN_IMAGE) === this._artwork.texture.src) setProperty(changes, TOKEN_IMAGE, changes.img);
  }

  private get _artwork(): ReturnType<typeof Actor.getDefaultArtwork> {
    return (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
  }
}
