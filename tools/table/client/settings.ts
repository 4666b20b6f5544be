import { askFor, DialogV2, formGroup, select } from "../foundry/dialog.ts";
import { button, h } from "../foundry/dom.ts";
import { DataField } from "../foundry/fields.ts";
import { translated } from "../foundry/i18n.ts";
import { session } from "../foundry/session.ts";
import type { SettingConfig } from "../foundry/settings.ts";
import { notify } from "./notifications.ts";

export async function configureSettings(): Promise<void> {
  const { settings, user } = session.game;
  const parts = (key: string): [string, string] => [key.slice(0, key.indexOf(".")), key.slice(key.indexOf(".") + 1)];
  const shown = [...settings.settings].filter(([, { config, scope }]) => config && (user.isGM || scope !== "world"));
  const menus = [...settings.menus.values()]
    .filter(({ restricted }) => user.isGM || !restricted)
    .map(({ name, label, hint = "", type: Menu }) =>
      h(
        "div",
        { class: "form-group" },
        h(
          "div",
          {},
          h("span", {}, translated(name)),
          button(translated(label), () => new Menu().render({ force: true })),
        ),
        h("p", { class: "hint" }, translated(hint)),
      ),
    );
  const groups = shown.map(([key, config]) =>
    formGroup(
      translated(config.name ?? key),
      inputFor(key, config, settings.get(...parts(key))),
      translated(config.hint ?? ""),
    ),
  );
  const none = menus.length + groups.length === 0 && h("p", {}, "Only a GM can change this system's settings.");

  const chosen = await askFor("Settings", "Save changes", [menus, groups, none], 640);
  const changed = shown.filter(([key]) => chosen && chosen[key] !== settings.get(...parts(key)));
  try {
    for (const [key] of changed) await settings.set(...parts(key), chosen?.[key]);
  } catch (error) {
    // A value that is refused ends the save, and those after it are not stored (foundryvtt#11614).
    return notify("error", error instanceof Error ? error.message : "", { isText: true });
  }
  if (!changed.some(([, { requiresReload }]) => requiresReload)) return;
  if (await DialogV2.confirm({ window: { title: "Reload" }, content: "A change needs a reload. Reload now?" }))
    location.reload();
}

export async function removeUser(): Promise<void> {
  const { users } = session.game;
  const names = Object.fromEntries(users.filter(({ isSelf }) => !isSelf).map(({ id, name }) => [id, name]));
  const chosen = await askFor("Remove a user", "Remove", formGroup("User", select("user", names)));
  await users.get(String(chosen?.user))?.delete();
}

function inputFor(name: string, { type, range, ...config }: SettingConfig, value: unknown): HTMLElement {
  const choices = type instanceof DataField ? type.choices : config.choices;
  if (choices) {
    const labels = Object.entries(choices).map(([choice, label]) => [choice, translated(String(label))]);
    return select(name, Object.fromEntries(labels), String(value));
  }
  if (typeof value === "boolean") return h("input", { type: "checkbox", name, checked: value === true });
  if (typeof value !== "number") return h("input", { type: "text", name, value: String(value) });
  return h("input", { type: "number", name, value: String(value), required: true, step: "any", ...range });
}
