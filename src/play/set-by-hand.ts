import { Model } from "../data/model.ts";
import type { Editable } from "../documents/edits.ts";
import { privacyOf } from "../platform/generation.ts";
import { numberText, t } from "../platform/i18n.ts";
import { type Change, hasAdvanced, type Line, lineThatSet } from "../rules/advancement.ts";
import { addLine, type Advancer, isAdvancer } from "./advancement.ts";
import { postNote } from "./post.ts";

/** A player may type in what others pay XP for. Once the character is in play, that leaves a line, and the GM is told. */

/** Makes a sheet's write to one path of an actor, or of one of its Items. */
export async function notingByHand(document: Editable, path: string, write: () => Promise<void>): Promise<void> {
  const actor = document instanceof Item ? document.actor : document;
  const name = pricedIn(document)[path];
  if (game.user.isGM || !isAdvancer(actor) || name === undefined) return write();

  const isXp = path in actor.system.totals;
  const [from, xpLeft, isNoted] = [valueAt(document, path), actor.system.xpLeft, isXp || isInPlay(actor)];
  await write();
  const to = valueAt(document, path);
  // Lowering is noted too, or putting a slip right would look like a raise.
  if (!isNoted || from === null || to === null || from === to) return;
  const item = document === actor ? "" : (document.id ?? "");
  const change: Change = { item, path, from, to, kind: isXp ? "total" : "rating" };
  await note(actor, () => lineOf(name, change, isXp ? actor.system.xpLeft - xpLeft : 0));
}

/** An Item may come with dots or levels of its own, as a dropped Mode does. */
export function watchNewRatings(): void {
  Hooks.on("createItem", (item, _options, userId) => {
    const { actor } = item;
    const [path, name = ""] = Object.entries(pricedIn(item))[0] ?? [];
    if (userId !== game.user.id || game.user.isGM || !path || !isAdvancer(actor) || !isInPlay(actor)) return;
    const change: Change = { item: item.id ?? "", path, from: 0, to: valueAt(item, path) ?? 0, kind: "new" };
    // An Item that was bought has its own line by the time that this one's turn comes.
    if (change.to > 0)
      void note(actor, () => (lineThatSet(actor.system.advancement, change) ? null : lineOf(name, change)));
  });
}

/** No line could bring a deleted Item back, so the GM is only told what it held. */
export async function deleteByHand(item: Item.Implementation): Promise<void> {
  const { actor } = item;
  const [path] = Object.keys(pricedIn(item));
  const rating = path ? (valueAt(item, path) ?? 0) : 0;
  await item.delete();
  if (game.user.isGM || rating === 0 || !isAdvancer(actor) || !isInPlay(actor)) return;
  const text = t("Advance.toldDeleted", { user: game.user.name, name: item.name, rating });
  await postNote(actor.name, { text, privacy: privacyOf("gm") });
}

/** Until then it is being built. The XP may have been typed in, and so have no line. */
function isInPlay(actor: Advancer): boolean {
  const { advancement, earned } = actor.system;
  return hasAdvanced(advancement) || Number(foundry.utils.getProperty(actor._source, earned.path)) > 0;
}

async function note(actor: Advancer, plan: () => Line | null): Promise<void> {
  const line = await addLine(actor, plan);
  if (!line) return;
  const text = t("Advance.toldByHand", { user: line.setBy, change: line.label });
  await postNote(actor.name, { text, privacy: privacyOf("gm") });
}

function lineOf(name: string, change: Change, amount = 0): Line {
  const label = t("Advance.raised", { name, from: numberText(change.from), to: numberText(change.to) });
  const setBy = game.user.name;
  return { date: Date.now(), label, amount, unit: "xp", isAward: false, setBy, undone: false, changes: [change] };
}

function pricedIn(document: Editable): Model["priced"] {
  const model: unknown = document.system;
  return model instanceof Model ? model.priced : {};
}

/** As stored, so that no Active Effect counts. Null for a blank. */
function valueAt(document: Editable, path: string): number | null {
  const model: unknown = document.system;
  const total = model instanceof Model ? model.totals[path] : undefined;
  const value: unknown = total ?? foundry.utils.getProperty(document._source, path);
  return typeof value === "number" ? value : null;
}
