import { MAX_WILLPOWER } from "../../../data/trinity/actor.ts";
import { BackgroundModel } from "../../../data/trinity/background.ts";
import type { CharacterModel } from "../../../data/trinity/character.ts";
import { AbilityModel } from "../../../data/trinity/gear.ts";
import { ModeModel } from "../../../data/trinity/powers.ts";
import { pricesInForce } from "../../../data/trinity/prices.ts";
import type { ItemData } from "../../../documents/edits.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/trinity/actors.ts";
import { dotPrice, type Trait } from "../../../rules/trinity/experience.ts";
import { MAX_DOTS, MAX_PSI } from "../../../rules/trinity/input.ts";
import { isAuxiliary } from "../../../rules/trinity/modes.ts";
import { ATTRIBUTES } from "../../../rules/trinity/traits.ts";
import { askToBuy, type Offer, type Purse, stepUp } from "../../advancement/offers.ts";
import { ADVANCE_ACTIONS, ADVANCE_TAB, advanceView, type OfferGroup } from "../../advancement/tab.ts";
import type { Actions, Button } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import type { ActorTab } from "../../sheets/kind.ts";
import { learnableModes, modeData } from "./aptitudes.ts";
import { missingAbilities, missingBackgrounds } from "./missing.ts";
import { editPrices } from "./prices.ts";

export const ADVANCEMENT_TAB: ActorTab<CharacterModel> = {
  ...ADVANCE_TAB,
  view(actor) {
    const { xp, xpLeft } = actor.system;
    const prices: Button = { action: "editPrices", label: t("Trinity.Prices.title"), icon: "table" };
    const page = advanceView(actor, {
      figures: [
        { label: t("Trinity.Advance.left"), value: xpLeft, tone: xpLeft < 0 ? "bad" : "plain" },
        { label: t("Trinity.Advance.earned"), value: xp.earned },
        { label: t("Trinity.Advance.spent"), value: xp.earned - xpLeft },
      ],
      buttons: game.user.isGM ? [prices] : [],
      inputs: fragment("trinity/sheet/xp", {}),
      groups: offerGroups(actor),
      purse: purseOf(actor),
    });
    return fragment("advancement/tab", page);
  },
};

export const ADVANCEMENT_ACTIONS: Actions<Character> = {
  ...ADVANCE_ACTIONS,
  editPrices,
  advance: (actor, data) =>
    askToBuy(actor, () => ({
      offer: offerGroups(actor)
        .flatMap(({ offers }) => offers)
        .map((offer) => ({ hue: actor.system.aptitude, ...offer }))
        .find(({ key }) => key === data.offer),
      purse: purseOf(actor),
    })),
};

export function purseOf({ system }: Character): Purse {
  return { unit: "xp", left: system.xpLeft, spent: { path: "system.xp.spent", value: system.xp.spent } };
}

/** The next dot of one of a character's Modes. An auxiliary Mode stops at one. */
export function modeOffer(item: ItemOf<ModeModel>): Offer[] {
  const { auxiliary, aptitude } = item.system;
  return nextDot("mode", { ...stepUp(item, "system.score"), name: item.name, hue: aptitude }, auxiliary ? 1 : MAX_DOTS);
}

function offerGroups(actor: Character): OfferGroup[] {
  const own = (trait: Trait, name: string, path: string, max: number): Offer[] =>
    nextDot(trait, { ...stepUp(actor, path), name }, max);
  const ofItem = (trait: Trait, item: Item.Implementation): Offer[] =>
    nextDot(trait, { ...stepUp(item, "system.score"), name: item.name }, MAX_DOTS);
  const modes = learnableModes(actor).map((mode) => ({
    ...firstDot("mode", mode.name, () => modeData(actor, mode, 1)),
    hue: mode.aptitude,
  }));
  const abilities = [
    ...itemsOf(actor, AbilityModel).flatMap((item) => ofItem("ability", item)),
    ...missingAbilities(actor).map((data) => firstDot("ability", data.name, () => data)),
  ];
  return [
    {
      title: t("Trinity.Advance.psi"),
      offers: [
        ...own("psi", t("Trinity.Meter.psi"), "system.psi", MAX_PSI),
        ...own("willpower", t("Trinity.Meter.willpower"), "system.willpower.max", MAX_WILLPOWER),
        ...itemsOf(actor, ModeModel).flatMap(modeOffer),
        ...modes.filter(({ hue }) => hue === actor.system.aptitude),
      ],
    },
    {
      title: t("Trinity.Advance.attributes"),
      offers: ATTRIBUTES.flatMap((key) =>
        own("attribute", t(`Trinity.Stat.${key}`), `system.attributes.${key}`, MAX_DOTS),
      ),
    },
    { title: t("Trinity.Sheet.abilities"), offers: abilities.filter(({ change }) => change.from > 0) },
    {
      title: t("Trinity.Sheet.backgrounds"),
      offers: itemsOf(actor, BackgroundModel).flatMap((item) => ofItem("background", item)),
    },
    {
      title: t("Trinity.Advance.newAbility"),
      isFolded: true,
      offers: abilities.filter(({ change }) => change.from === 0),
    },
    {
      title: t("Trinity.Advance.newBackground"),
      isFolded: true,
      offers: missingBackgrounds(actor).map((data) => firstDot("background", data.name, () => data)),
    },
    {
      title: t("Trinity.Advance.auxiliary"),
      isFolded: true,
      offers: modes.filter(({ hue }) => isAuxiliary(actor.system, hue)),
    },
  ];
}

function nextDot(trait: Trait, offer: Omit<Offer, "price">, max: number): Offer[] {
  const { from } = offer.change;
  return from < max ? [{ ...offer, price: dotPrice(trait, from, pricesInForce()) }] : [];
}

function firstDot(trait: Trait, name: string, adds: () => ItemData | Promise<ItemData>): Offer {
  const change = { item: "", path: "system.score", from: 0, to: 1, kind: "new" } as const;
  return { key: `${trait} ${name}`, name, change, price: dotPrice(trait, 0, pricesInForce()), adds };
}
