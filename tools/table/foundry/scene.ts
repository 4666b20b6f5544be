import type { Data } from "../shared/objects.ts";
import { type DocumentName, OWNERSHIP, type Stored } from "../shared/protocol.ts";
import { tokenActor } from "../shared/world.ts";
import type { Actor } from "./actor.ts";
import type { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { Document, type Fields, idField, numberField, sidebarFields, textField } from "./document.ts";
import { BooleanField, DataField, SchemaField, StringField } from "./fields.ts";
import { Hooks } from "./hooks.ts";
import { recorded } from "./recorded.ts";
import { session } from "./session.ts";
import { strict } from "./strict.ts";
import type { User } from "./user.ts";
import { send } from "./writes.ts";

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Delta {
  restore(): Promise<Actor | null>;
}

const controlled = new Set<Token>();

export function tokenFields(): Fields {
  const bar = (initial: string | null): DataField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, initial }) });
  return {
    name: textField(),
    actorLink: new BooleanField(),
    texture: new SchemaField({ src: textField("icons/blank.svg") }),
    // A new token is hostile, hides its bars and has no sight (the v14 types, documents/token.d.mts).
    disposition: numberField(-1),
    sight: new SchemaField({ enabled: new BooleanField(), range: numberField() }),
    width: numberField(1),
    height: numberField(1),
    displayBars: numberField(),
    displayName: numberField(),
    bar1: bar(session.content.manifest.primaryTokenAttribute ?? null),
    bar2: bar(session.content.manifest.secondaryTokenAttribute ?? null),
  };
}

/** What Foundry draws on the map. Here it only takes part in targeting and selection. */
export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get id(): string {
    return this.document.id;
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  get visible(): boolean {
    return !this.document.hidden || session.game.user.isGM;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return session.game.user.targets.has(this);
  }

  setTarget(isTargeted = true, { releaseOthers = true } = {}): void {
    const { user } = session.game;
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (isTargeted === this.isTargeted) return;
    if (isTargeted) user.targets.add(this);
    else user.targets.delete(this);
    Hooks.callAll("targetToken", user, this, isTargeted);
  }

  control({ releaseOthers = true } = {}): void {
    if (releaseOthers) for (const other of controlled) other.release();
    if (!this.document.isOwner) return;
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }
}

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare readonly delta: Delta | null;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare hidden: boolean;
  declare texture: { src: string };
  declare x: number;
  declare y: number;
  readonly object = new Token(this);
  #own: Actor | undefined;
  #builtFrom: unknown[] = [];

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...tokenFields(),
      actorId: idField(),
      delta: new DataField(),
      hidden: new BooleanField(),
      elevation: numberField(),
      x: numberField(),
      y: numberField(),
    };
  }

  /** An unlinked token's actor is built when it is first read (pf2e#21877), and stays one object after that. */
  get actor(): Actor | null {
    const base = session.game.actors.get(this.actorId) ?? null;
    if (this.actorLink || !base || !this.id) return base;
    if (this.#builtFrom[0] !== base._stored || this.#builtFrom[1] !== this._source.delta) {
      this.#builtFrom = [base._stored, this._source.delta];
      const stored: Data = tokenActor(session.world, this._source as Stored) ?? {};
      this.#own?._absorb(stored);
      if (!this.#own) recorded.builtActors.push(this.uuid);
      this.#own ??= new CONFIG.Actor.documentClass(stored, { parent: this }) as Actor;
      this.#own.reset();
    }
    return this.#own ?? null;
  }

  get baseActor(): Actor | null {
    return session.game.actors.get(this.actorId) ?? null;
  }

  /** The unlinked actor, if it has been asked for yet. */
  get _ownActor(): Actor | undefined {
    return this.#own;
  }

  /** `TokenDocument#move` of v13 and v14 (their type definitions). With no walls here, every action is a plain move. */
  async move({ x, y }: Point & { action?: string }): Promise<boolean> {
    return !!(await this.update({ x, y }));
  }

  getCenterPoint(): Point {
    const half = (this.parent?.grid.size ?? 0) / 2;
    return { x: this.x + half, y: this.y + half };
  }

  override getUserLevel(user: User): number {
    return session.game.actors.get(this.actorId)?.getUserLevel(user) ?? (user.isGM ? OWNERSHIP.OWNER : OWNERSHIP.NONE);
  }

  /** `delta` is a document in Foundry, and reading it builds the actor. `_source.delta` is plain data. */
  protected override _initialize(): void {
    Reflect.deleteProperty(this, "delta");
    super._initialize();
    Object.defineProperty(this, "delta", { configurable: true, get: () => this._delta });
  }

  private get _delta(): Delta | null {
    if (this.actorLink || !this.actor) return null;
    // A reset deletes the delta (the v14 types, actor-delta.d.mts), so no `_preUpdate` of the actor or token sees it.
    const restore = async (): Promise<Actor | null> => {
      await send("update", "Token", this.parent, [{ _id: this.id, delta: {} }], { diff: false, recursive: false });
      return this.actor;
    };
    return strict("token.delta", { restore });
  }
}

export class Scene extends Document {
  static override documentName: DocumentName = "Scene";
  static override embedded: DocumentName[] = ["Token"];

  declare readonly tokens: Collection<TokenDocument>;
  declare active: boolean;
  declare grid: { size: number; distance: number; units: string };

  static override defineSchema(): Fields {
    const { distance, units } = session.content.manifest.grid;
    const grid = new SchemaField({ size: numberField(100), distance: numberField(distance), units: textField(units) });
    // The API docs, SceneData. Nothing is drawn here, so these are only stored.
    const drawn = {
      width: numberField(4000),
      height: numberField(3000),
      padding: numberField(0.25),
      tokenVision: new BooleanField({ initial: true }),
      backgroundColor: textField("#999999"),
    };
    return { ...super.defineSchema(), ...sidebarFields(), ...drawn, active: new BooleanField(), grid };
  }

  /** One scene is active at a time (the API docs, Scene#activate). */
  async activate(): Promise<this> {
    await Scene.updateDocuments(session.game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
}

/** Everybody views the active scene. Without one there is no grid and there are no tokens, as in Foundry. */
export const canvas = strict("canvas", {
  get scene(): Scene | null {
    return session.game.scenes.active ?? null;
  },
  get ready(): boolean {
    return !!this.scene;
  },
  get tokens(): { controlled: Token[] } | undefined {
    const { scene } = this;
    if (!scene) return undefined;
    return strict("canvas.tokens", {
      controlled: [...controlled],
      get: (id: string) => scene.tokens.get(id)?.object,
      releaseAll: () => controlled.forEach((token) => token.release()),
    });
  },
  get interface(): object | undefined {
    const createScrollingText = async ({ x, y }: Point, text: string): Promise<void> =>
      void recorded.scrollingTexts.push({ text, x, y });
    return this.scene ? strict("canvas.interface", { createScrollingText }) : undefined;
  },
  get grid(): object | null {
    const grid = this.scene?.grid;
    if (!grid) return null;
    // A diagonal step counts as one square.
    const squares = (from: Point, to: Point): number =>
      Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / grid.size);
    return { measurePath: ([from, to]: [Point, Point]) => ({ distance: squares(from, to) * grid.distance }) };
  },
});
