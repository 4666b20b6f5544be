import { HarmModel, RequestModel } from "../contests.ts";
import { CharacterModel } from "./character.ts";
import { ClassModel } from "./class.ts";
import { AmplifierModel, ArmourModel, DrugModel, GearModel, WeaponModel } from "./gear.ts";
import {
  AttackModel,
  AwakeningModel,
  BoostModel,
  CastingModel,
  CheckModel,
  CrashModel,
  GestaltModel,
  GrowthModel,
} from "./messages.ts";
import { OpponentModel } from "./opponent.ts";
import {
  BreachModel,
  ConcentrationModel,
  DoseModel,
  HitModel,
  JoinModel,
  LinkModel,
  MoveModel,
  SlamModel,
} from "./replies.ts";
import { DisciplineModel, FeatModel, SkillModel, TalentModel } from "./training.ts";
import { UsageModel } from "./usage.ts";

/** The model of each subtype. Foundry and the compiler both learn them from here. */
export const T20_MODELS = {
  Actor: {
    t20Character: CharacterModel,
    t20Opponent: OpponentModel,
  },
  Item: {
    t20Talent: TalentModel,
    t20Discipline: DisciplineModel,
    t20Usage: UsageModel,
    t20Class: ClassModel,
    t20Feat: FeatModel,
    t20Skill: SkillModel,
    t20Weapon: WeaponModel,
    t20Armour: ArmourModel,
    t20Gear: GearModel,
    t20Drug: DrugModel,
    t20Amplifier: AmplifierModel,
  },
  ChatMessage: {
    t20Casting: CastingModel,
    t20Check: CheckModel,
    t20Request: RequestModel,
    t20Harm: HarmModel,
    t20Attack: AttackModel,
    t20Boost: BoostModel,
    t20Crash: CrashModel,
    t20Gestalt: GestaltModel,
    t20Awakening: AwakeningModel,
    t20Growth: GrowthModel,
    t20Breach: BreachModel,
    t20Hit: HitModel,
    t20Concentration: ConcentrationModel,
    t20Slam: SlamModel,
    t20Dose: DoseModel,
    t20Move: MoveModel,
    t20Join: JoinModel,
    t20Link: LinkModel,
  },
};
