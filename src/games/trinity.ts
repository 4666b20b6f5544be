import { harmCard } from "../apps/contests/harm-card.ts";
import { opposable } from "../apps/contests/opposed.ts";
import { requestCard } from "../apps/contests/request-card.ts";
import { menuFor } from "../apps/dialog/prompts.ts";
import { ACTION_CARD } from "../apps/trinity/card/action-card.ts";
import { CASTING_CARD } from "../apps/trinity/card/casting-card.ts";
import { dropDraft } from "../apps/trinity/card/drafts.ts";
import { EXTENDED_CARD } from "../apps/trinity/card/extended-card.ts";
import { CONTESTS, openingOf } from "../apps/trinity/contests.ts";
import { useItem } from "../apps/trinity/dialog/action-form.ts";
import { usePower } from "../apps/trinity/dialog/cast-form.ts";
import { CHARACTER_SHEET, OPPONENT_SHEET } from "../apps/trinity/sheets/actor-sheets.ts";
import { EFFECT_SHEET } from "../apps/trinity/sheets/effect-sheet.ts";
import {
  ABILITY_SHEET,
  ARMOUR_SHEET,
  BACKGROUND_SHEET,
  ENHANCER_SHEET,
  GEAR_SHEET,
  MODE_SHEET,
  WEAPON_SHEET,
} from "../apps/trinity/sheets/item-sheets.ts";
import { editPrices } from "../apps/trinity/sheets/prices.ts";
import { editTables } from "../apps/trinity/tables/editor.ts";
import { registerPrices } from "../data/trinity/prices.ts";
import { registerRungs } from "../data/trinity/rungs.ts";
import { formulaInForce, registerSettings, setting } from "../data/trinity/settings.ts";
import { PsionicsActor } from "../documents/actor.ts";
import { TRINITY_MODELS } from "../data/trinity/subtypes.ts";
import { key, t } from "../platform/i18n.ts";
import { SYSTEM } from "../platform/system.ts";
import { checkFormula } from "../play/dice.ts";
import { everyPsion } from "../play/running.ts";
import { settleSoon } from "../play/settle.ts";
import { rememberCasting } from "../play/trinity/recent.ts";
import { watchAptitudes } from "../play/trinity/modes.ts";
import { APTITUDES } from "../rules/trinity/modes.ts";
import type { Game } from "./game.ts";

export const TRINITY: Game = {
  id: "trinity",
  hues: APTITUDES,
  get roundSeconds() {
    return setting("turnSeconds");
  },
  get initiative() {
    return formulaInForce("initiative");
  },
  models: TRINITY_MODELS,
  actors: {
    trinityCharacter: { sheet: CHARACTER_SHEET, bars: ["healthLevels", "willpower"] },
    trinityOpponent: { sheet: OPPONENT_SHEET, bars: ["healthLevels", "willpower"] },
  },
  items: {
    trinityMode: MODE_SHEET,
    trinityEffect: EFFECT_SHEET,
    trinityAbility: ABILITY_SHEET,
    trinityBackground: BACKGROUND_SHEET,
    trinityWeapon: WEAPON_SHEET,
    trinityArmour: ARMOUR_SHEET,
    trinityEnhancer: ENHANCER_SHEET,
    trinityGear: GEAR_SHEET,
  },
  cards: {
    trinityCasting: CASTING_CARD,
    trinityAction: opposable(ACTION_CARD, CONTESTS, openingOf),
    trinityRequest: requestCard(CONTESTS),
    trinityExtended: EXTENDED_CARD,
    trinityHarm: harmCard(CONTESTS),
  },
  init() {
    registerSettings(refreshPools, checkTypedFormula);
    game.settings.registerMenu(SYSTEM, "trinity-editor", {
      name: key("Trinity.Tables.title"),
      label: key("Trinity.Tables.open"),
      hint: key("Trinity.Tables.about"),
      icon: "fa-solid fa-table",
      type: menuFor(editTables),
      restricted: true,
    });
    game.settings.registerMenu(SYSTEM, "trinity-price-editor", {
      name: key("Trinity.Prices.title"),
      label: key("Trinity.Prices.title"),
      hint: key("Trinity.Prices.about"),
      icon: "fa-solid fa-award",
      type: menuFor(editPrices),
      restricted: true,
    });
    registerPrices();
    registerRungs();
    watchAptitudes();
    Hooks.on("psionics.usePower", (actor, item, card) => void rememberCasting(actor, item, card));
    Hooks.on("deleteChatMessage", ({ id }) => dropDraft(id ?? ""));
  },
  async upgrade() {
    // Data format 1 had one setting for both.
    if (setting("damageLeft") === "dice") await game.settings.set(SYSTEM, "trinity-weaponDamageLeft", "dice");
  },
  usePower,
  useItem,
  contests: CONTESTS,
  tools: () => [{ label: t("Trinity.Tables.open"), icon: "table", run: editTables }],
};

/** A pool's size and its recovery follow from settings, which Foundry prepares no actor again for. */
function refreshPools(): void {
  for (const actor of everyPsion()) {
    actor.reset();
    settleSoon(actor.uuid);
  }
}

function checkTypedFormula(formula: string, also: object = {}): void {
  const anybody = new PsionicsActor({ name: t("Card.someone"), type: "trinityCharacter" });
  checkFormula("formula", formula, { ...anybody.getRollData(), ...also });
}
