import { edit } from "../../documents/edits.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { type Formula, formulaText } from "../../rules/formula.ts";
import { staminaGained } from "../../rules/t20/levels.ts";
import { rollDice } from "../dice.ts";
import { postNote } from "../post.ts";
import type { Character } from "./actors.ts";

/** The Stamina that a level gives. Dice that were rolled for this level before are used again. */
export async function rollStamina(actor: Character, level: number, formula: Formula): Promise<number> {
  const { count, sides, bonus } = formula;
  if (count === 0) return staminaGained([], bonus);
  const [key, mode] = [`level${level}d${sides}`, actor.hasPlayerOwner ? "public" : "gm"] as const;
  const earlier = actor.system.staminaRolls[key] ?? [];
  const { faces: fresh } = await rollDice(Math.max(count - earlier.length, 0), sides, { mode });
  if (fresh.length > 0) await edit(actor, { "system.staminaRolls": { [key]: [...earlier, ...fresh] } });

  const faces = [...earlier, ...fresh].slice(0, count);
  const stamina = staminaGained(faces, bonus);
  const slots = { name: actor.name, formula: formulaText(formula), faces: faces.join(", "), stamina };
  const text = t(fresh.length > 0 ? "T20.Advance.rolled" : "T20.Advance.rolledBefore", slots);
  await postNote(t("T20.Advance.staminaFor", { level }), { text, privacy: privacyOf(mode), actor });
  return stamina;
}
