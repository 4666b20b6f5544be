import { DATA_FORMAT, type Source, upgraded } from "../data/migrations.ts";
import { Model } from "../data/model.ts";
import { t } from "../platform/i18n.ts";
import { SYSTEM } from "../platform/system.ts";

/** As much of a stored Actor, Item or message as an upgrade reads. A deleted Item in a token's delta has no `system`. */
interface Stored {
  readonly type?: string | null;
  readonly system?: object | null;
}

interface Updatable {
  update(data: object, options: typeof REPLACING): Promise<unknown>;
}

/** Replaces each given key whole, which is what removes old keys. dnd5e writes its migrations back in the same way. */
const REPLACING = { diff: false, recursive: false, render: false } as const;

/**
 * Writes an older world back in today's format, once, from one GM's client. The format is noted last and every
 * migration is safe to repeat, so an upgrade that is interrupted starts again at the next load.
 */
export async function upgradeWorld(upgradeSettings: (format: number) => Promise<unknown>): Promise<void> {
  const stored = game.settings.get(SYSTEM, "dataFormat");
  if (stored > DATA_FORMAT) ui.notifications.error(t("Refusal.newerWorld", { stored, known: DATA_FORMAT }));
  if (stored >= DATA_FORMAT || !game.users.activeGM?.isSelf) return;

  // A new world has no format yet, and nothing to convert.
  if (stored > 0) {
    await upgradeSettings(stored);
    if (!(await upgradeDocuments(stored))) return void ui.notifications.error(t("Upgrade.unfinished"));
  }
  await game.settings.set(SYSTEM, "dataFormat", DATA_FORMAT);
}

/** Resolves whether every write was stored. One document that Foundry refuses does not hold up the others. */
async function upgradeDocuments(format: number): Promise<boolean> {
  let isComplete = true;
  for (const [document, data] of updates(format)) {
    if (data && !(await document.update(data, REPLACING).catch(console.error))) isComplete = false;
  }
  return isComplete;
}

/** Each update is worked out just before it is sent, since play goes on meanwhile. */
function* updates(format: number): Generator<[Updatable, object | null]> {
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  for (const document of [...game.actors, ...items, ...game.messages]) {
    const system = upgradedSystem(document.documentName, document._source, format);
    yield [document, system && { system }];
  }
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    const delta = upgradedDelta(token, format);
    yield [token, delta && { delta }];
  }
}

/** Converts the stored delta rather than the token's actor, so that what the token inherits stays inherited. */
function upgradedDelta({ _source, baseActor }: TokenDocument.Implementation, format: number): object | null {
  const delta: Stored & { readonly items?: readonly Stored[] | null } = _source.delta ?? {};
  const system = upgradedSystem("Actor", { ...delta, type: baseActor?.type ?? null }, format);
  const items = delta.items ?? [];
  const itemSystems = items.map((item) => upgradedSystem("Item", item, format));
  if (!system && !itemSystems.some(Boolean)) return null;
  const converted = items.map((item, index) => ({ ...item, system: itemSystems[index] ?? item.system }));
  return { ...delta, system: system ?? delta.system, items: converted };
}

function upgradedSystem(name: "Actor" | "Item" | "ChatMessage", stored: Stored, format: number): Source | null {
  const model: unknown = Reflect.get(CONFIG[name].dataModels, stored.type ?? "");
  const system: Source = { ...stored.system };
  if (!isModel(model) || model.migrations.length === 0 || Object.keys(system).length === 0) return null;
  return upgraded(system, model.migrations, format);
}

function isModel(model: unknown): model is typeof Model {
  return typeof model === "function" && model.prototype instanceof Model;
}
