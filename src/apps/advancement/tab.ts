import { t } from "../../platform/i18n.ts";
import { type Advancer, undoLine } from "../../play/advancement.ts";
import { type Line, oldestFirst } from "../../rules/advancement.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Figure } from "../parts/views.ts";
import { askAward } from "./award.ts";
import { type Offer, pointsText, type Purse } from "./offers.ts";

export interface OfferGroup {
  readonly title: string;
  readonly offers: readonly Offer[];
  /** For the long lists of what has yet to be learned. */
  readonly isFolded?: boolean;
}

interface Page {
  readonly figures: readonly Figure[];
  readonly groups: readonly OfferGroup[];
  readonly purse: Purse;
  readonly buttons?: readonly Button[];
  /** The game's own inputs, below the figures. */
  readonly inputs: Fragment;
}

export const ADVANCE_TAB = { id: "advance", label: "Advance.tab", icon: "arrow-trend-up", isLazy: true } as const;

export const ADVANCE_ACTIONS: Actions<Advancer> = {
  undoLine: (actor, { line = "" }) => undoLine(actor, line),
  awardXp: (actor) => askAward([actor]),
};

/** The context of `advancement/tab`. */
export function advanceView(actor: Advancer, { groups, purse, buttons = [], ...page }: Page): object {
  const award: Button = { action: "awardXp", label: t("Advance.awardXp"), icon: "award" };
  return {
    ...page,
    buttons: [...buttons, ...(game.user.isGM ? [award] : [])],
    groups: groups
      .filter(({ offers }) => offers.length > 0)
      .map((group) => ({ ...group, offers: group.offers.map((offer) => offerView(offer, purse)) })),
    lines: oldestFirst(actor.system.advancement)
      .map(([key, line]) => lineView(actor, key, line))
      .reverse(),
  };
}

function offerView({ key, name, hue, change, price }: Offer, { unit, left }: Purse): object {
  return { key, name, hue, ...change, price: pointsText(price, unit), isShort: left !== null && price > left };
}

function lineView(actor: Advancer, key: string, { date, label, amount, unit, isAward, setBy, undone }: Line): object {
  const undo: Button = {
    action: "undoLine",
    label: t("Card.undoStep", { name: label }),
    icon: "rotate-left",
    look: "icon",
    data: { line: key },
  };
  return {
    label,
    date: new Date(date).toLocaleDateString(game.i18n.lang, { dateStyle: "medium" }),
    amount: amount === 0 ? "" : `${amount > 0 ? "+" : "−"}${pointsText(Math.abs(amount), unit)}`,
    isAward,
    byHand: setBy && t("Advance.byHand", { user: setBy }),
    undone,
    button: !undone && (isAward ? game.user.isGM : actor.isOwner) && undo,
  };
}
