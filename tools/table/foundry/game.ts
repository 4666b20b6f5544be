import type { DocumentName } from "../shared/protocol.ts";
import type { Actor, Item } from "./actor.ts";
import type { Folder } from "./adventure.ts";
import { Collection } from "./collection.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import { i18n } from "./i18n.ts";
import type { ChatMessage } from "./message.ts";
import type { JournalEntry, Pack } from "./packs.ts";
import type { Scene } from "./scene.ts";
import { isV14, session } from "./session.ts";
import { type Setting, settings } from "./settings.ts";
import { strict, violation } from "./strict.ts";
import { type Macro, type User, Users } from "./user.ts";

export interface Keybinding {
  readonly name: string;
  readonly editable?: readonly { readonly key: string; readonly modifiers?: readonly string[] }[];
  readonly restricted?: boolean;
  onDown?(context: object): unknown;
}

export const keybindings: Keybinding[] = [];

class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.contents.findLast(({ active }) => active);
  }
}

class Combats extends Collection<Combat> {
  /** The encounter that this user has picked in the tracker. */
  _pickedId = "";

  get active(): Combat | undefined {
    return this.contents.findLast(({ active }) => active);
  }

  get viewed(): Combat | null {
    return this.get(this._pickedId) ?? this.active ?? this.contents.at(-1) ?? null;
  }
}

export class Game {
  readonly users = new Users();
  readonly folders = new Collection<Folder>();
  readonly actors = new Collection<Actor>();
  readonly items = new Collection<Item>();
  readonly scenes = new Scenes();
  readonly combats = new Combats();
  readonly messages = new Collection<ChatMessage>();
  readonly journal = new Collection<JournalEntry>();
  readonly macros = new Collection<Macro>();
  readonly storedSettings = new Collection<Setting>();
  readonly packs = new Collection<Pack>();

  /** In the order that they are loaded. */
  readonly collections: Partial<Record<DocumentName, Collection<Document>>> = {
    Setting: this.storedSettings,
    User: this.users,
    Folder: this.folders,
    Actor: this.actors,
    Item: this.items,
    Scene: this.scenes,
    Combat: this.combats,
    JournalEntry: this.journal,
    Macro: this.macros,
    ChatMessage: this.messages,
  };

  readonly i18n = i18n;
  readonly settings = settings;
  readonly system = { ...session.content.manifest };
  readonly release = strict("game.release", { generation: session.host.generation, build: isV14() ? 366 : 351 });

  readonly time = strict("game.time", {
    get worldTime(): number {
      return Number(settings.get("core", "time"));
    },
    async advance(seconds: number): Promise<number> {
      return Number(await settings.set("core", "time", this.worldTime + seconds));
    },
    async set(time: number): Promise<number> {
      return Number(await settings.set("core", "time", time));
    },
    /** A calendar module puts its own here. Core's counts days from year 0. */
    calendar: {
      format: (time: number): string =>
        new Date(Date.parse("0000-01-01T00:00Z") + time * 1000).toISOString().replace("T", " ").slice(0, -5),
    },
  });

  readonly keybindings = strict("game.keybindings", {
    register(_scope: string, name: string, binding: Keybinding): void {
      if (session.stage !== "init") throw violation(`the keybinding ${name} is registered outside the init hook.`);
      keybindings.push(binding);
    },
  });

  get ready(): boolean {
    return session.stage === "ready";
  }

  get user(): User {
    const user = this.users.get(session.userId);
    if (!user) throw violation("game.user is read before the documents are loaded.");
    return user;
  }

  /** Several fights can run at once. This is only the one that the user is looking at. */
  get combat(): Combat | null {
    return this.combats.viewed;
  }
}
