import { CharacterModel } from "../../data/t20/character.ts";
import { edit } from "../../documents/edits.ts";
import type { Used } from "../../documents/handlers.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { sum } from "../../rules/sum.ts";
import { type AnyRoll, rollDice } from "../dice.ts";
import { postCard } from "../post.ts";
import type { Character } from "./actors.ts";

/** The dice are stored before they are posted, so that none can be rolled twice. */
export async function rollGrowth(actor: Character): Promise<Used> {
  const dice: CharacterModel["growth"] = [];
  const rolls: AnyRoll[] = [];
  for (const sides of actor.system.growthOwed) {
    const rolled = await rollDice(1, sides);
    dice.push({ sides, face: sum(rolled.faces) });
    rolls.push(...rolled.rolls);
  }
  if (dice.length === 0) return null;
  await edit(actor, { "system.growth": [...actor.system.growth, ...dice] });
  return postCard(actor, {
    type: "t20Growth",
    title: t("T20.Growth.title"),
    img: icon("shared/psi"),
    data: { dice },
    rolls,
  });
}
