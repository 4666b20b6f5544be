import { opposable } from "../apps/contests/opposed.ts";
import { requestCard } from "../apps/contests/request-card.ts";
import { ATTACK_CARD } from "../apps/t20/card/attack-card.ts";
import { AWAKENING_CARD, GROWTH_CARD } from "../apps/t20/card/awakening-card.ts";
import { BOOST_CARD } from "../apps/t20/card/boost-card.ts";
import { CASTING_CARD } from "../apps/t20/card/casting-card.ts";
import { CHECK_CARD } from "../apps/t20/card/check-card.ts";
import { CRASH_CARD } from "../apps/t20/card/crash-card.ts";
import { GESTALT_CARD } from "../apps/t20/card/gestalt-card.ts";
import { HARM_CARD } from "../apps/t20/card/harm-card.ts";
import { CONTESTS, openingOf } from "../apps/t20/contests.ts";
import { askGestalt } from "../apps/t20/dialog/gestalt-dialog.ts";
import { usePower } from "../apps/t20/dialog/power-dialog.ts";
import { murmurTool } from "../apps/t20/murmur.ts";
import { CHARACTER_SHEET, OPPONENT_SHEET } from "../apps/t20/sheets/actor-sheets.ts";
import { FEAT_SHEET } from "../apps/t20/sheets/feat-sheet.ts";
import { BOOSTER_SHEET, WEAPON_SHEET } from "../apps/t20/sheets/gear-sheets.ts";
import { DISCIPLINE_SHEET, sheetOf, TALENT_SHEET } from "../apps/t20/sheets/item-sheets.ts";
import { USAGE_SHEET } from "../apps/t20/sheets/usage-sheet.ts";
import { useItem } from "../apps/t20/use-item.ts";
import { registerRulings, ruling } from "../data/t20/settings.ts";
import { T20_MODELS } from "../data/t20/subtypes.ts";
import { t } from "../platform/i18n.ts";
import { watchAgeing } from "../play/t20/ageing.ts";
import { followAwakenings } from "../play/t20/awakening.ts";
import { watchCrashes } from "../play/t20/crashes.ts";
import { followMoves } from "../play/t20/moves.ts";
import { ROUND_SECONDS } from "../rules/t20/abilities.ts";
import { TALENTS } from "../rules/t20/talents.ts";
import type { Game } from "./game.ts";

const bars = ["stamina", "lifeblood"];

export const T20: Game = {
  id: "t20",
  hues: TALENTS,
  roundSeconds: ROUND_SECONDS,
  initiative: "1d20 + @initiative",
  models: T20_MODELS,
  actors: {
    t20Character: { sheet: CHARACTER_SHEET, bars },
    t20Opponent: { sheet: OPPONENT_SHEET, bars },
  },
  items: {
    t20Talent: TALENT_SHEET,
    t20Discipline: DISCIPLINE_SHEET,
    t20Usage: USAGE_SHEET,
    t20Class: sheetOf("class"),
    t20Feat: FEAT_SHEET,
    t20Skill: sheetOf("skill"),
    t20Weapon: WEAPON_SHEET,
    t20Armour: sheetOf("armour"),
    t20Gear: sheetOf("carried"),
    t20Drug: BOOSTER_SHEET,
    t20Amplifier: BOOSTER_SHEET,
  },
  cards: {
    t20Casting: CASTING_CARD,
    t20Check: opposable(CHECK_CARD, CONTESTS, openingOf),
    t20Request: requestCard(CONTESTS),
    t20Harm: HARM_CARD,
    t20Attack: ATTACK_CARD,
    t20Boost: BOOST_CARD,
    t20Crash: CRASH_CARD,
    t20Gestalt: GESTALT_CARD,
    t20Awakening: AWAKENING_CARD,
    t20Growth: GROWTH_CARD,
  },
  init() {
    registerRulings();
    watchAgeing();
    watchCrashes();
    followMoves();
    followAwakenings();
  },
  usePower,
  useItem,
  contests: CONTESTS,
  tools: () => [
    murmurTool(),
    ...(ruling("gestalts") ? [{ label: t("T20.Gestalt.form"), icon: "link", run: () => askGestalt() }] : []),
  ],
};
