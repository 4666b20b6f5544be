import { CharacterModel } from "../data/trinity/character.ts";
import { AbilityModel, ArmourModel, EnhancerModel, GearModel, WeaponModel } from "../data/trinity/gear.ts";
import { OpponentModel } from "../data/trinity/opponent.ts";
import { EffectModel, ModeModel } from "../data/trinity/powers.ts";
import { registerSettings } from "../data/trinity/settings.ts";
import { TURN_SECONDS } from "../rules/trinity/traits.ts";
import type { Game } from "./game.ts";

const actorSheet = { size: { width: 720, height: 680 }, view: () => ({ tabs: [] }) };
const sheet = { view: () => ({ groups: [] }) };

export const TRINITY: Game = {
  id: "trinity",
  roundSeconds: TURN_SECONDS,
  initiative: "1d10 + @initiative",
  actors: {
    trinityCharacter: { model: CharacterModel, sheet: actorSheet, bars: ["willpower"] },
    trinityOpponent: { model: OpponentModel, sheet: actorSheet, bars: ["willpower"] },
  },
  items: {
    trinityMode: { model: ModeModel, sheet },
    trinityEffect: { model: EffectModel, sheet },
    trinityAbility: { model: AbilityModel, sheet },
    trinityWeapon: { model: WeaponModel, sheet },
    trinityArmour: { model: ArmourModel, sheet },
    trinityEnhancer: { model: EnhancerModel, sheet },
    trinityGear: { model: GearModel, sheet },
  },
  cards: {},
  replies: {},
  init: () => registerSettings(() => {}),
  usePower: async () => null,
  useItem: async () => null,
  tools: () => [],
};
