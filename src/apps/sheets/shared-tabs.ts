import { MIND_TAB } from "../minds/mind-tab.ts";
import { fragment } from "../parts/templates.ts";
import { activeEffectsView } from "./active-effects.ts";
import { ACTOR_SHEET_KINDS, type ActorTab } from "./kind.ts";
import { ledgerRows } from "./ledger.ts";

/** The tabs that every actor has, after its game's own. */
export const SHARED_TABS: readonly ActorTab[] = [
  MIND_TAB,
  {
    id: "ledger",
    label: "Sheet.ledger",
    icon: "receipt",
    view: (actor) =>
      fragment("sheet/ledger", {
        rows: ledgerRows(actor),
        ...activeEffectsView(actor),
      }),
  },
  {
    id: "biography",
    label: "Sheet.biography",
    icon: "feather",
    view: (actor, fields) =>
      fragment("sheet/biography", { life: ACTOR_SHEET_KINDS.get(actor.type)?.life?.(actor, fields) }),
  },
];
