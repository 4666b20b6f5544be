import type { ItemData } from "../../documents/edits.ts";
import { t } from "../../platform/i18n.ts";
import { advance, type Advancer, type Purchase } from "../../play/advancement.ts";
import { type Change, checkPrice, type Line } from "../../rules/advancement.ts";
import { RulesError } from "../../rules/errors.ts";
import { ask } from "../dialog/form-dialog.ts";
import type { Control } from "../parts/controls.ts";

/** The next step up in one rating, with its price. */
export interface Offer {
  /** The same from one drawing of the sheet to the next. */
  readonly key: string;
  readonly name: string;
  readonly hue?: string;
  readonly change: Change;
  readonly price: number;
  /** What its line says, where that is not the name and the new rating. */
  readonly label?: string;
  /** What to know before buying it. */
  readonly about?: string;
  /** Makes the Item, for a first dot in something that is not on the sheet. */
  readonly adds?: () => ItemData | Promise<ItemData>;
}

/** What offers are paid from. */
export interface Purse {
  readonly unit: Line["unit"];
  /** Null where nothing is counted. */
  readonly left: number | null;
  /** The total that a price is added to. Skill points have none: they are counted from the ranks. */
  readonly spent?: { readonly path: string; readonly value: number };
}

/** Reads the offer and the purse as they stand, since either may change while a dialog is open. */
export type Shop = () => { readonly offer: Offer | undefined; readonly purse: Purse };

export function pointsText(amount: number | string, unit: Line["unit"]): string {
  const shown = amount.toLocaleString(game.i18n.lang);
  return t(unit === "xp" ? "Advance.xp" : Math.abs(Number(amount)) === 1 ? "Advance.point" : "Advance.points", {
    amount: shown,
  });
}

/** The offer of one more in a stored number of the actor's, or of one of its Items. */
export function stepUp(
  document: Actor.Implementation | Item.Implementation,
  path: string,
): Pick<Offer, "key" | "change"> {
  const item = document instanceof Item ? (document.id ?? "") : "";
  const from = Number(foundry.utils.getProperty(document._source, path));
  return { key: item || path, change: { item, path, from, to: from + 1, kind: "rating" } };
}

/** Shows the price and asks. A GM can waive it. */
export async function askToBuy(
  actor: Advancer,
  shop: Shop,
  { title = t("Advance.title"), submit = t("Advance.confirm") } = {},
): Promise<void> {
  const { offer, purse } = shop();
  if (!offer) return;
  const price = pointsText(offer.price, purse.unit);
  const terms = t("Advance.terms", { price, left: pointsText(purse.left ?? 0, purse.unit) });
  const decision = await ask({
    title,
    game: actor.system.game,
    submit: { label: submit, icon: "arrow-up" },
    start: {},
    intro: ({ free }) => {
      // The refusal gives the same two figures.
      const isRefused = offer.price > (purse.left ?? Infinity) && free !== "true";
      return { name: labelOf(offer), img: actor.img, text: isRefused ? "" : terms, hue: offer.hue };
    },
    groups: () => [{ hint: offer.about ?? "", controls: waiver() }],
    read(input) {
      const isFree = input.flag("free");
      purchaseOf(offer, shop, isFree);
      return { isFree };
    },
  });
  if (decision) await buy(actor, shop, offer, decision.isFree);
}

export async function buy(actor: Advancer, shop: Shop, offer: Offer, isFree = false): Promise<void> {
  await advance(actor, async () => ({ adds: await offer.adds?.(), ...purchaseOf(offer, shop, isFree) }));
}

/** The GM's tick box in a dialog that asks for a price. */
export function waiver(): Control[] {
  return game.user.isGM ? [{ name: "free", label: t("Advance.free"), kind: "check", look: "wide" }] : [];
}

function purchaseOf(seen: Offer, shop: Shop, isFree: boolean): Purchase {
  const { offer, purse } = shop();
  if (offer?.change.from !== seen.change.from || offer.price !== seen.price)
    throw new RulesError("price", "offerChanged");
  const [{ unit, left, spent }, price] = [purse, isFree ? 0 : offer.price];
  checkPrice(price, left, unit);
  const charge: Change[] = spent
    ? [{ item: "", path: spent.path, from: spent.value, to: spent.value + price, kind: "total" }]
    : [];
  return { label: labelOf(offer), amount: 0 - price, unit, changes: [offer.change, ...charge] };
}

function labelOf({ name, label, change: { from, to } }: Offer): string {
  return label ?? t("Advance.raised", { name, from, to });
}
