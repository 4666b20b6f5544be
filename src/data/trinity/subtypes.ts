import { HarmModel, RequestModel } from "../contests.ts";
import { BackgroundModel } from "./background.ts";
import { CharacterModel } from "./character.ts";
import { ExtendedModel } from "./extended.ts";
import { AbilityModel, ArmourModel, EnhancerModel, GearModel, WeaponModel } from "./gear.ts";
import {
  ActionModel,
  AllocationModel,
  BacklashModel,
  CastingModel,
  DamageModel,
  DefenceModel,
  ResistanceModel,
} from "./messages.ts";
import { OpponentModel } from "./opponent.ts";
import { EffectModel, ModeModel } from "./powers.ts";

/** The model of each subtype. Foundry and the compiler both learn them from here. */
export const TRINITY_MODELS = {
  Actor: {
    trinityCharacter: CharacterModel,
    trinityOpponent: OpponentModel,
  },
  Item: {
    trinityMode: ModeModel,
    trinityEffect: EffectModel,
    trinityAbility: AbilityModel,
    trinityBackground: BackgroundModel,
    trinityWeapon: WeaponModel,
    trinityArmour: ArmourModel,
    trinityEnhancer: EnhancerModel,
    trinityGear: GearModel,
  },
  ChatMessage: {
    trinityCasting: CastingModel,
    trinityAction: ActionModel,
    trinityRequest: RequestModel,
    trinityExtended: ExtendedModel,
    trinityHarm: HarmModel,
    trinityAllocation: AllocationModel,
    trinityResistance: ResistanceModel,
    trinityDefence: DefenceModel,
    trinityDamage: DamageModel,
    trinityBacklash: BacklashModel,
  },
};
