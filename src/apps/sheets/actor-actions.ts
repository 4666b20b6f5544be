import type { PsionActor } from "../../documents/actor.ts";
import { addItemsUnchecked } from "../../documents/edits.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM } from "../../platform/system.ts";
import { reload } from "../../play/ammunition.ts";
import { undoStep } from "../../play/revise.ts";
import { deleteByHand } from "../../play/set-by-hand.ts";
import { entryFor } from "../../rules/ledger/state.ts";
import { confirm } from "../dialog/prompts.ts";
import { MIND_ACTIONS } from "../minds/mind-tab.ts";
import type { Actions } from "../parts/buttons.ts";
import { RUNNING_ACTIONS } from "../parts/running.ts";
import { ACTIVE_EFFECT_ACTIONS } from "./active-effects.ts";
import { typeName } from "./items.ts";
import { LIMIT_ACTIONS } from "./limits.ts";
import { openSheet } from "./open.ts";

/** The buttons that work on every actor's sheet. */
export const ACTOR_ACTIONS: Actions<PsionActor> = {
  ...RUNNING_ACTIONS,
  ...MIND_ACTIONS,
  ...ACTIVE_EFFECT_ACTIONS,
  ...LIMIT_ACTIONS,
  useItem: (actor, { item = "" }) => actor.items.get(item)?.use(),
  /** Opens the dialog even for a power that is cast in one click. */
  adjustItem: (actor, { item = "" }) => actor.items.get(item)?.use({ dialog: true }),
  editItem: (actor, { item = "" }) => openSheet(actor.items.get(item)),
  async deleteItem(actor, data) {
    const item = actor.items.get(data.item ?? "");
    if (item && (await confirm(t("Sheet.deleteTitle"), t("Sheet.deleteQuestion", { name: item.name }))))
      await deleteByHand(item);
  },
  async createItem(actor, { type = "" }) {
    const [item] = await addItemsUnchecked(actor, [{ name: typeName("Item", type), type }]);
    await openSheet(item);
  },
  reload(actor, data) {
    const weapon = actor.items.get(data.item ?? "");
    return weapon && reload(actor, weapon);
  },
  openPack: (_actor, { pack }) => game.packs.get(`${SYSTEM}.${pack}`)?.render(true),
  async undoEntry(actor, { card = "", step = "" }) {
    const entry = entryFor({ card, name: step, actor: actor.uuid }, actor.system.books.ledger);
    if (entry) await undoStep(entry);
  },
};
