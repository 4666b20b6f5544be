import type { Data } from "../shared/objects.ts";
import { type DocumentName, OWNERSHIP } from "../shared/protocol.ts";
import type { Actor } from "./actor.ts";
import { chat, screens } from "./chat-log.ts";
import { rollModes } from "./config.ts";
import { Document, type Fields, idField, numberField, subtypeFields, textField } from "./document.ts";
import { h, iconButton, sanitized } from "./dom.ts";
import { ArrayField, BooleanField, NumberField, SchemaField, StringField } from "./fields.ts";
import { Roll } from "./roll.ts";
import type { TokenDocument } from "./scene.ts";
import { isV14, session } from "./session.ts";
import { violation } from "./strict.ts";
import { link, type User } from "./user.ts";

interface Speaker {
  readonly scene: string | null;
  readonly token: string | null;
  readonly actor: string | null;
  readonly alias?: string;
}

class RollField extends StringField {
  override initialize(value: unknown): Roll {
    return Roll.fromJSON(String(value));
  }

  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";

  declare author: User | null;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;
  declare sound: string | null;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...subtypeFields("base"),
      author: new StringField({ initial: () => session.userId }),
      timestamp: new NumberField({ initial: Date.now }),
      style: numberField(),
      content: textField(),
      flavor: textField(),
      speaker: new SchemaField({ scene: idField(), token: idField(), actor: idField(), alias: new StringField() }),
      whisper: new ArrayField(idField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: idField(),
    };
  }

  static getSpeaker({ actor, token = actor?.token }: { actor?: Actor; token?: TokenDocument | null } = {}): Speaker {
    const scene = token?.parent?.id ?? session.game.scenes.active?.id ?? null;
    const alias = (token ?? actor ?? session.game.user).name;
    return { scene, token: token?.id ?? null, actor: token?.actorId ?? actor?.id ?? null, alias };
  }

  static applyRollMode(data: Data, mode: string): Data {
    if (isV14()) throw violation("ChatMessage.applyRollMode is deprecated in v14.");
    return withMode(data, mode);
  }

  static applyMode(data: Data, mode: string): Data {
    if (!isV14()) throw violation("ChatMessage.applyMode is not in v13.");
    return withMode(data, mode);
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everybody sees that a private roll was made. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    if (this.whisper.length === 0) return true;
    return this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return user.isGM || this._source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  async renderHTML(): Promise<HTMLElement> {
    const { isContentVisible, whisper } = this;
    const author = this.author?.name ?? "Unknown";
    const readers = whisper.map((id) => session.game.users.get(id)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString("en-GB", { timeStyle: "short" });
    return h(
      "li",
      {
        class: `chat-message message flexcol ${readers && "whisper"} ${this.blind ? "blind" : ""}`,
        "data-message-id": this.id,
      },
      h(
        "header",
        { class: "message-header flexrow" },
        h("span", { class: "message-sender" }, (isContentVisible && this.speaker.alias) || author),
        h(
          "span",
          { class: "message-metadata" },
          h("time", {}, time),
          session.game.user.isGM && iconButton("trash", "Delete message", () => this.delete()),
        ),
        isContentVisible && !!readers && h("span", { class: "whisper-to" }, `To: ${readers}`),
      ),
      h("div", { class: "message-content" }, isContentVisible ? this.#body() : `${author} privately rolled some dice`),
    );
  }

  /** Any message with dice gets their sound, unless its data names a sound or none (foundryvtt#8000). */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: "sounds/dice.wav" });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void chat.postOne(this, { notify: true });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void chat.updateMessage(this);
  }

  override _onDelete(): void {
    screens.chat?.remove(this);
  }

  #body(): Node | string {
    return this.content
      ? sanitized(this.content)
      : this.rolls.map(({ formula, total }) => `${formula} = ${total}`).join(", ");
  }

  protected override _initialize(): void {
    Reflect.deleteProperty(this, "author");
    super._initialize();
    link(this, "author", () => session.game.users);
  }
}

function withMode(data: Data, given: string): Data {
  if (!(given in rollModes())) throw violation(`"${given}" is not a roll mode in this version of Foundry.`);
  const mode = given.replace("roll", "");
  const gms = session.game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = mode === "self" ? [session.userId] : mode === "gm" || mode === "blind" ? gms : [];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}
