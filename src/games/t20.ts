import { CharacterModel, OpponentModel } from "../data/t20/actor.ts";
import { AmplifierModel, ArmourModel, DrugModel, GearModel, WeaponModel } from "../data/t20/gear.ts";
import { registerRulings } from "../data/t20/settings.ts";
import { DisciplineModel, FeatModel, SkillModel, TalentModel } from "../data/t20/training.ts";
import { UsageModel } from "../data/t20/usage.ts";
import { ROUND_SECONDS } from "../rules/t20/abilities.ts";
import { LIFEBLOOD, STAMINA } from "../rules/t20/running.ts";
import type { Game } from "./game.ts";

const bars = ["stamina", "lifeblood"];
const actorSheet = { size: { width: 720, height: 680 }, view: () => ({ meters: [STAMINA, LIFEBLOOD], tabs: [] }) };
const sheet = { view: () => ({ groups: [] }) };

export const T20: Game = {
  id: "t20",
  roundSeconds: ROUND_SECONDS,
  initiative: "1d20 + @mod.dex",
  actors: {
    t20Character: { model: CharacterModel, sheet: actorSheet, bars },
    t20Opponent: { model: OpponentModel, sheet: actorSheet, bars },
  },
  items: {
    t20Talent: { model: TalentModel, sheet },
    t20Discipline: { model: DisciplineModel, sheet },
    t20Usage: { model: UsageModel, sheet },
    t20Feat: { model: FeatModel, sheet },
    t20Skill: { model: SkillModel, sheet },
    t20Weapon: { model: WeaponModel, sheet },
    t20Armour: { model: ArmourModel, sheet },
    t20Gear: { model: GearModel, sheet },
    t20Drug: { model: DrugModel, sheet },
    t20Amplifier: { model: AmplifierModel, sheet },
  },
  cards: {},
  replies: {},
  init: registerRulings,
  usePower: async () => null,
  useItem: async () => null,
  tools: () => [],
};
