import { key } from "./i18n.ts";
import { type GameId, SYSTEM } from "./system.ts";

declare global {
  interface SettingConfig {
    "psionics.game": foundry.data.fields.StringField<{
      required: true;
      choices: Record<GameId, string>;
      initial: "trinity";
    }>;
    "psionics.dataFormat": number;
    "psionics.welcomed": boolean;
    "core.messageMode": string;
  }
}

export function registerSettings(onGameChange: () => void): void {
  game.settings.register(SYSTEM, "game", {
    name: key("Settings.game.name"),
    hint: key("Settings.game.hint"),
    scope: "world",
    config: true,
    type: new foundry.data.fields.StringField({
      required: true,
      choices: { trinity: key("Games.trinity"), t20: key("Games.t20") },
      initial: "trinity",
    }),
    default: "trinity",
    onChange: onGameChange,
  });
  game.settings.register(SYSTEM, "dataFormat", { scope: "world", config: false, type: Number, default: 0 });
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
}

export function playedGame(): GameId {
  return game.settings.get(SYSTEM, "game");
}

/** Only this system's settings: world time is a setting too, and a calendar module may change it every second. */
export function onSettingChange(listener: () => void): void {
  const onSetting = (setting: Setting.Implementation): void => {
    if (setting.key.startsWith(`${SYSTEM}.`)) listener();
  };
  Hooks.on("createSetting", onSetting);
  Hooks.on("updateSetting", onSetting);
}
