import { deepClone } from "../shared/objects.ts";
import type { DocumentName } from "../shared/protocol.ts";
import type { ApplicationV2 } from "./application.ts";
import { Document, type Fields, nameField } from "./document.ts";
import { DataField } from "./fields.ts";
import { session } from "./session.ts";
import { strict, violation } from "./strict.ts";

export interface SettingConfig {
  readonly name?: string;
  readonly hint?: string;
  readonly scope?: string;
  readonly config?: boolean;
  readonly type?: unknown;
  readonly default?: unknown;
  readonly choices?: Readonly<Record<string, string>>;
  readonly range?: { readonly min: number; readonly max: number; readonly step?: number };
  readonly requiresReload?: boolean;
  onChange?(value: unknown): void;
}

export interface MenuConfig {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly restricted?: boolean;
  readonly type: new () => ApplicationV2;
}

export class Setting extends Document {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare value: unknown;

  static override defineSchema(): Fields {
    return { ...super.defineSchema(), key: nameField(), value: nameField() };
  }

  protected override _initialize(): void {
    super._initialize();
    this.value = JSON.parse(String(this.value));
  }
}

const configs = new Map<string, SettingConfig>();
const menus = new Map<string, MenuConfig>();

function configOf(key: string): SettingConfig {
  const config = configs.get(key);
  if (!config) throw violation(`"${key}" is not a registered setting in this version of Foundry.`);
  return config;
}

/** Client settings are kept for each user, since here one browser holds several. */
function localKey(key: string): string {
  return `${session.userId}.${key}`;
}

function checked(key: string, value: unknown): unknown {
  const { type, choices } = configOf(key);
  // A field refuses a value by throwing, before anything is stored.
  if (type instanceof DataField) return type.clean(value);
  const isWrongType = [String, Number, Boolean].some(
    (kind) => kind === type && typeof value !== kind.name.toLowerCase(),
  );
  if (isWrongType || (choices && !(String(value) in choices))) {
    throw violation(`the setting ${key} cannot be ${JSON.stringify(value)}.`);
  }
  return deepClone(value);
}

export const settings = strict("game.settings", {
  settings: configs,
  menus,
  register: (scope: string, name: string, config: SettingConfig): void => void configs.set(`${scope}.${name}`, config),
  registerMenu: (scope: string, name: string, menu: MenuConfig): void => void menus.set(`${scope}.${name}`, menu),

  get(scope: string, name: string): unknown {
    const key = `${scope}.${name}`;
    const config = configOf(key);
    const text =
      config.scope === "world"
        ? session.world.settings?.findLast((setting) => setting.key === key)?.value
        : session.host.storage.getItem(localKey(key));
    const value: unknown = typeof text === "string" ? JSON.parse(text) : undefined;
    return deepClone(
      value ?? config.default ?? (config.type instanceof DataField ? config.type.clean(undefined) : undefined),
    );
  },

  async set(scope: string, name: string, given: unknown): Promise<unknown> {
    const key = `${scope}.${name}`;
    const [config, value] = [configOf(key), checked(key, given)];
    if (config.scope === "world") {
      const stored = session.game.storedSettings.contents.findLast((setting) => setting.key === key);
      const data = { key, value: JSON.stringify(value) };
      await (stored ? stored.update(data) : Setting.create(data));
    } else {
      session.host.storage.setItem(localKey(key), JSON.stringify(value));
      config.onChange?.(value);
    }
    return value;
  },
});
