import type { Data } from "../shared/objects.ts";
import { type DocumentName, OWNERSHIP, ROLES } from "../shared/protocol.ts";
import type { Actor } from "./actor.ts";
import { Collection } from "./collection.ts";
import { Document, type Fields, idField, nameField, numberField, sidebarFields, textField } from "./document.ts";
import { ObjectField, StringField } from "./fields.ts";
import type { Token } from "./scene.ts";
import { session } from "./session.ts";
import { violation } from "./strict.ts";

/** The lowest role that has each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  MACRO_SCRIPT: ROLES.PLAYER,
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
};

export class User extends Document {
  static override documentName: DocumentName = "User";

  declare role: number;
  declare hotbar: Record<number, string | null>;
  declare character: Actor | null;
  readonly targets = new Set<Token>();

  static override defineSchema(): Fields {
    const own = { name: nameField(), role: numberField(ROLES.PLAYER), character: idField(), hotbar: new ObjectField() };
    return { ...super.defineSchema(), ...own };
  }

  get active(): boolean {
    return session.online.has(this.id);
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  can(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw violation(`the permission ${permission} is unknown.`);
    return this.role >= role;
  }

  assignHotbarMacro(macro: Macro | null, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }

  protected override _initialize(): void {
    Reflect.deleteProperty(this, "character");
    super._initialize();
    link(this, "character", () => session.game.actors);
  }
}

/** Turns a stored id into the document that it names, or null once that is gone. */
export function link(document: Document, key: string, collection: () => Collection<Document>): void {
  const get = (): Document | null => collection().get(document._source[key] as string | null) ?? null;
  Object.defineProperty(document, key, { get, configurable: true });
}

export class Users extends Collection<User> {
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role that passes, with ties settled by id, so that every client picks the same user. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((one, other) => other.role - one.role || (one.id < other.id ? -1 : 1))[0] ?? null;
  }
}

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";

  declare command: string;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...sidebarFields(),
      type: new StringField({ required: true, choices: ["script"] }),
      author: new StringField({ initial: () => session.userId }),
      img: textField("icons/blank.svg"),
      command: textField(),
    };
  }

  override getUserLevel(user: User): number {
    return this._source.author === user.id ? OWNERSHIP.OWNER : super.getUserLevel(user);
  }

  execute(scope: Data = {}): Promise<unknown> {
    // oxlint-disable-next-line no-implied-eval -- A script macro is code that its user runs on their own client.
    return new Function("scope", `return (async () => {${this.command}\n})();`)(scope);
  }
}
