import { findPsion } from "../../documents/actor.ts";
import type { Used, UseOptions } from "../../documents/handlers.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";

/** Uses the Item with this UUID, and tells the user when that cannot be done. Hotbar macros call it. */
export function useItemAt(uuid: string, options?: UseOptions): Promise<Used> {
  return attempt(() => {
    const item = ownedItem(uuid);
    if (!item) throw new Refusal(t("Refusal.itemGone"));
    return item.use(options);
  });
}

/** Foundry needs its answer at once, so the macro is made in the background. */
export function onHotbarDrop(_bar: unknown, data: object, slot: number | string): boolean {
  const item = "uuid" in data && typeof data.uuid === "string" ? ownedItem(data.uuid) : null;
  if (item) void attempt(() => assignMacro(item, Number(slot)));
  return !item;
}

async function assignMacro({ uuid, name, img }: Item.Implementation, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal(t("Refusal.noScripts"));
  const command = `await game.system.api.use(${JSON.stringify(uuid)});`;
  const macro =
    game.macros.find((own) => own.isOwner && own.command === command) ??
    (await Macro.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function ownedItem(uuid: string): Item.Implementation | null {
  const [actor = "", item = ""] = uuid.split(".Item.");
  return findPsion(actor)?.items.get(item) ?? null;
}
