import { kind } from "../kind.ts";
import { enhanceAbility } from "./enhance-ability.ts";

/** Raises the skill that the player chooses, as `enhanceAbility` does an ability. */
export const enhanceSkill = kind({ ...enhanceAbility, raises: "skills" });
