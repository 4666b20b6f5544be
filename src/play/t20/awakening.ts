import { AwakeningModel } from "../../data/t20/messages.ts";
import { ruling } from "../../data/t20/settings.ts";
import { DisciplineModel, FeatModel, TalentModel } from "../../data/t20/training.ts";
import { UsageModel } from "../../data/t20/usage.ts";
import { edit } from "../../documents/edits.ts";
import type { Used } from "../../documents/handlers.ts";
import { itemsOf } from "../../documents/item.ts";
import { isMessageOf } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal, requireGm } from "../../platform/refusal.ts";
import { icon } from "../../platform/system.ts";
import { Figures } from "../../rules/cards/figures.ts";
import { awakened, type Awakening, needsAnotherTest } from "../../rules/t20/cards/awakening.ts";
import { awakens } from "../../rules/t20/feats.ts";
import { startingDice } from "../../rules/t20/growth.ts";
import { type Discipline, type Talent, talentOf } from "../../rules/t20/talents.ts";
import { Card } from "../card.ts";
import { rollDice, type Rolling } from "../dice.ts";
import { onCardChange } from "../follow.ts";
import { postCard } from "../post.ts";
import { type Character, isCharacter } from "./actors.ts";
import { learn } from "./learning.ts";

export function hasAwakened({ system }: Character): boolean {
  return system.awakening !== "" || system.psionic.feats.some(awakens);
}

/** The score that is tested for Talents while PSI grows with level, or null where PSI itself is. */
export function standIn({ system }: Character): number | null {
  return ruling("growth") === "off" ? null : Math.max(system.abilities[ruling("growthAbility")], 1);
}

export interface AwakeningChoices extends Pick<Awakening, "natural" | "ranking"> {
  /** d20s that the GM has rolled by hand. The rest are rolled as they are needed. */
  readonly tests: readonly number[];
}

export async function awaken(actor: Character, choices: AwakeningChoices, { mode, byHand }: Rolling): Promise<Used> {
  if (hasAwakened(actor)) throw new Refusal(t("T20.Awakening.once"));
  const { abilities, level } = actor.system;
  const { count, sides } = startingDice(actor.system, ruling("growth"));
  const { faces: dice, rolls } = await rollDice(count, sides, { mode, byHand });
  const { con, wis, psi: before } = abilities;
  const data = { ...choices, tests: [...choices.tests], level, dice, sides, con, wis, before, standIn: standIn(actor) };
  while (needsAnotherTest(data)) {
    const test = await rollDice(1, 20, { mode });
    data.tests.push(...test.faces);
    rolls.push(...test.rolls);
  }

  const { talents } = awakened(data);
  const title = t(`T20.Feat.${choices.natural ? "naturalTalent" : "latentPsionic"}`);
  const draft = { title, img: icon("t20/feat"), data, mode, rolls };
  const card = await postCard(actor, {
    ...draft,
    type: "t20Awakening",
    byHand: !!byHand || choices.tests.length > 0,
  });
  if (card?.id) await takeTalents(actor, card.id, data, talents);
  return card;
}

/** Safe to repeat, so the card offers it for as long as the sheet lacks something. */
export async function takeTalents(
  actor: Character,
  card: string,
  data: Awakening & Pick<AwakeningModel, "sides">,
  talents: readonly Talent[],
): Promise<void> {
  const { natural, dice, sides, ranking } = data;
  if (actor.system.awakening !== card) {
    const growth = dice.length === 1 ? dice.map((face) => ({ sides, face })) : [];
    await edit(actor, { "system.awakening": card, "system.growth": growth });
  }
  const feat = natural
    ? ({ kind: "naturalTalent", talent: ranking[0] ?? "" } as const)
    : ({ kind: "latentPsionic", talent: "" } as const);
  await learn(actor, actor.system.psionic.feats.some(awakens) ? { talents } : { talents, feat });
}

export async function allowAnotherRoll(actor: Character): Promise<void> {
  requireGm();
  await takeBack(actor, rolledTalents(actor));
  await edit(actor, { "system.awakening": "" });
}

/** Whether the roll stands made, although Undo has taken its feat back. */
export function isAwakeningUndone({ system }: Character): boolean {
  return system.awakening !== "" && !system.psionic.feats.some(awakens);
}

/** Without the card there is no telling them from Talents that the GM has given since. */
function rolledTalents(actor: Character): readonly Talent[] {
  if (isAwakeningUndone(actor)) return [];
  const message = game.messages.get(actor.system.awakening);
  return isMessageOf(message, AwakeningModel) ? talentsOn(new Card(message)) : actor.system.psionic.talents;
}

function talentsOn({ data, thread }: Card<AwakeningModel>): readonly Talent[] {
  return awakened(data, new Figures(thread.overrides)).talents;
}

/** Undo takes back the card's Items along with its PSI, and Redo brings them again. The roll stays made. */
export function followAwakenings(): void {
  onCardChange("self", async ({ message }) => {
    if (!isMessageOf(message, AwakeningModel)) return;
    const card = new Card(message);
    const { caster, id, data, undone } = card;
    if (!isCharacter(caster) || !caster.isOwner || caster.system.awakening !== id) return;
    const talents = talentsOn(card);
    if (undone) await takeBack(caster, talents);
    else if (!caster.system.psionic.feats.some(awakens)) await takeTalents(caster, id, data, talents);
  });
}

/** Removes the feat, these Talents and what came with them, but no Discipline that has ranks. */
async function takeBack(actor: Character, talents: readonly Talent[]): Promise<void> {
  const disciplines = itemsOf(actor, DisciplineModel);
  const trained = disciplines.filter(({ system }) => system.ranks > 0).map(({ system }) => system.discipline);
  const cameAlong = (discipline: Discipline): boolean => talents.includes(talentOf(discipline));
  const taken = [
    ...itemsOf(actor, FeatModel).filter(({ system: { feat } }) => feat !== "other" && awakens({ kind: feat })),
    ...itemsOf(actor, TalentModel).filter(({ system }) => talents.includes(system.talent)),
    ...disciplines.filter(({ system }) => system.ranks === 0 && cameAlong(system.discipline)),
    ...itemsOf(actor, UsageModel).filter(
      ({ system: { key, discipline } }) => key && cameAlong(discipline) && !trained.includes(discipline),
    ),
  ];
  const ids = taken.map(({ id }) => id ?? "");
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
}
