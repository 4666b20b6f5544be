import { opposable } from "../apps/contests/opposed.ts";
import { requestCard } from "../apps/contests/request-card.ts";
import { HARM_CARD } from "../apps/t20/card/harm-card.ts";
import { CONTESTS, openingOf } from "../apps/t20/contests.ts";
import { CHARACTER_SHEET, OPPONENT_SHEET } from "../apps/t20/sheets/actor-sheets.ts";
import { AWAKENING_CARD, GROWTH_CARD } from "../apps/t20/card/awakening-card.ts";
import { CASTING_CARD } from "../apps/t20/card/casting-card.ts";
import { GESTALT_CARD } from "../apps/t20/card/gestalt-card.ts";
import { askGestalt } from "../apps/t20/dialog/gestalt-dialog.ts";
import { DISCIPLINE_SHEET, sheetOf, TALENT_SHEET } from "../apps/t20/sheets/item-sheets.ts";
import { ATTACK_CARD } from "../apps/t20/card/attack-card.ts";
import { BOOST_CARD } from "../apps/t20/card/boost-card.ts";
import { CHECK_CARD } from "../apps/t20/card/check-card.ts";
import { usePower } from "../apps/t20/dialog/power-dialog.ts";
import { FEAT_SHEET } from "../apps/t20/sheets/feat-sheet.ts";
import { USAGE_SHEET } from "../apps/t20/sheets/usage-sheet.ts";
import { murmurTool } from "../apps/t20/murmur.ts";
import { useItem } from "../apps/t20/use-item.ts";
import { HarmModel, RequestModel } from "../data/contests.ts";
import { CharacterModel, OpponentModel } from "../data/t20/actor.ts";
import { ClassModel } from "../data/t20/class.ts";
import { AmplifierModel, ArmourModel, DrugModel, GearModel, WeaponModel } from "../data/t20/gear.ts";
import {
  AttackModel,
  AwakeningModel,
  BoostModel,
  CastingModel,
  CheckModel,
  GestaltModel,
  GrowthModel,
} from "../data/t20/messages.ts";
import {
  BreachModel,
  ConcentrationModel,
  DoseModel,
  HitModel,
  JoinModel,
  LinkModel,
  MoveModel,
  SlamModel,
} from "../data/t20/replies.ts";
import { registerRulings, ruling } from "../data/t20/settings.ts";
import { DisciplineModel, FeatModel, SkillModel, TalentModel } from "../data/t20/training.ts";
import { UsageModel } from "../data/t20/usage.ts";
import { t } from "../platform/i18n.ts";
import { watchAgeing } from "../play/t20/ageing.ts";
import { followMoves } from "../play/t20/moves.ts";
import { ROUND_SECONDS } from "../rules/t20/abilities.ts";
import type { Game } from "./game.ts";

const bars = ["stamina", "lifeblood"];

export const T20: Game = {
  id: "t20",
  roundSeconds: ROUND_SECONDS,
  initiative: "1d20 + @initiative",
  actors: {
    t20Character: { model: CharacterModel, sheet: CHARACTER_SHEET, bars },
    t20Opponent: { model: OpponentModel, sheet: OPPONENT_SHEET, bars },
  },
  items: {
    t20Talent: { model: TalentModel, sheet: TALENT_SHEET },
    t20Discipline: { model: DisciplineModel, sheet: DISCIPLINE_SHEET },
    t20Usage: { model: UsageModel, sheet: USAGE_SHEET },
    t20Class: { model: ClassModel, sheet: sheetOf("class") },
    t20Feat: { model: FeatModel, sheet: FEAT_SHEET },
    t20Skill: { model: SkillModel, sheet: sheetOf("skill") },
    t20Weapon: { model: WeaponModel, sheet: sheetOf("weapon") },
    t20Armour: { model: ArmourModel, sheet: sheetOf("armour") },
    t20Gear: { model: GearModel, sheet: sheetOf("carried") },
    t20Drug: { model: DrugModel, sheet: sheetOf("drug") },
    t20Amplifier: { model: AmplifierModel, sheet: sheetOf("amplifier") },
  },
  cards: {
    t20Casting: { model: CastingModel, kind: CASTING_CARD },
    t20Check: { model: CheckModel, kind: opposable(CHECK_CARD, CONTESTS, openingOf) },
    t20Request: { model: RequestModel, kind: requestCard(CONTESTS) },
    t20Harm: { model: HarmModel, kind: HARM_CARD },
    t20Attack: { model: AttackModel, kind: ATTACK_CARD },
    t20Boost: { model: BoostModel, kind: BOOST_CARD },
    t20Gestalt: { model: GestaltModel, kind: GESTALT_CARD },
    t20Awakening: { model: AwakeningModel, kind: AWAKENING_CARD },
    t20Growth: { model: GrowthModel, kind: GROWTH_CARD },
  },
  replies: {
    t20Breach: BreachModel,
    t20Hit: HitModel,
    t20Concentration: ConcentrationModel,
    t20Slam: SlamModel,
    t20Dose: DoseModel,
    t20Move: MoveModel,
    t20Join: JoinModel,
    t20Link: LinkModel,
  },
  init() {
    registerRulings();
    watchAgeing();
    followMoves();
  },
  usePower,
  useItem,
  contests: CONTESTS,
  tools: () => [
    murmurTool(),
    ...(ruling("gestalts") ? [{ label: t("T20.Gestalt.form"), icon: "link", run: () => askGestalt() }] : []),
  ],
};
