import { type PsionActor, shownName } from "../../documents/actor.ts";
import type { RollMode } from "../../platform/generation.ts";
import { joined, percent, t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Card } from "../../play/card.ts";
import { type Throwing, thrown } from "../../play/contests/post.ts";
import { conditionNames } from "../../play/markers.ts";
import { answerCard, requireOwner } from "../../play/post.ts";
import type { Figure as Overridable } from "../../rules/cards/figures.ts";
import type { Check, Plan, Plans, Scored } from "../../rules/contests/roll.ts";
import type { Block } from "../cards/card-type.ts";
import { chanceTone } from "../dialog/form.ts";
import { Input, type Values } from "../dialog/input.ts";
import { askRoll } from "../dialog/roll-dialog.ts";
import type { Button, ButtonData } from "../parts/buttons.ts";
import { checkInputs } from "./check-inputs.ts";
import type { Contests } from "./contests.ts";

/** Answering a card with an ordinary roll: one click for the usual roll, and a dialog for anything more. */

/** What a card asks of one actor. */
export interface Asking {
  readonly check: Check;
  /** The roller may choose another check. */
  readonly isFree?: boolean;
  /** The card's own say in who sees the roll. */
  readonly mode?: RollMode | undefined;
  /** What the roller's choices start as. */
  readonly start?: Values;
  /** What the dialog quotes. Null where this user may not know. */
  chance(plan: Plan): number | null;
}

export function plansFor(contests: Contests, uuids: readonly string[], check: Check, start: Values = {}): Plans {
  const actors = uuids.flatMap((uuid) => contests.find(uuid) ?? []);
  return Object.fromEntries(actors.map((actor) => [actor.uuid, contests.plan(actor, check, new Input(start))]));
}

interface Offer {
  readonly step: string;
  readonly actor: string;
  readonly label: string;
  readonly plan: Plan;
  /** The odds in words, or nothing. */
  readonly odds: string | false;
}

export function offerButtons(contests: Contests, card: Card, { step, actor, label, plan, odds }: Offer): Button[] {
  if (!card.canAnswer(step, actor)) return [];
  const data = { step, actor };
  const roller = contests.find(actor);
  const detail = joined([contests.words.plan(plan), odds, ...(roller ? conditionNames(roller) : [])]);
  const more = t("Contest.options", { name: card.nameOf(actor) });
  return [
    { action: "throw", label, detail, icon: "dice", look: "primary", data },
    { action: "throw", label: more, icon: "sliders", look: "icon", data: { ...data, asks: "true" } },
  ];
}

/** `answers` are the data of `offerButtons`. Several go out in one request. */
export async function answer(contests: Contests, card: Card, asking: Asking, ...answers: ButtonData[]): Promise<void> {
  const drafts = [];
  for (const { step: name = "", actor: uuid = "", asks } of answers) {
    const actor = contests.find(requireOwner(uuid).uuid);
    if (!actor) throw new Refusal(t("Refusal.gone"));
    const usual = { plan: contests.plan(actor, asking.check, new Input(asking.start ?? {})), mode: asking.mode };
    const chosen = asks ? await askThrow(contests, actor, asking) : usual;
    if (chosen) drafts.push(await thrown({ name, actor: uuid, ...chosen }, contests.diceRules.sides));
  }
  // The card promised each player their own roll, even one that a GM makes for them.
  await answerCard(card, ...drafts.map((draft) => ({ ...draft, forOwners: asking.mode === "gm" })));
}

export function rollBlock(contests: Contests, name: string, roll: Scored): Block {
  const notes = roll.byHand ? [{ text: t("Card.byHand") }] : [];
  return { name: t("Override.of", { name, label: roll.label }), ...contests.words.roll(roll), notes };
}

/** The names of the figures that `scored` lists. */
export function throwLabel({ words }: Contests, { term }: Overridable): string | undefined {
  return term === "throwDice" ? t("Contest.dice") : term === "throwBonus" ? words.labels().bonus : undefined;
}

async function askThrow(
  contests: Contests,
  actor: PsionActor,
  asking: Asking,
): Promise<Omit<Throwing, "name" | "actor"> | null> {
  const { check, isFree, mode, start } = asking;
  const inputs = isFree ? checkInputs(contests, [actor]) : null;
  const checkIn = (input: Input): Check => inputs?.read(input) ?? check;
  const decision = await askRoll<Plan>({
    title: t("Contest.rolls", { name: shownName(actor) }),
    game: contests.game,
    width: 620,
    submit: { label: t("Contest.roll"), icon: "dice" },
    start: { trait: check.trait, skill: check.skill, ...start },
    ...(mode && { mode }),
    ...(inputs && { follow: inputs.follow }),
    groups: (values) => [
      { controls: [...(inputs?.controls ?? []), ...contests.controls(actor, checkIn(new Input(values)))] },
    ],
    read: (input) => contests.plan(actor, checkIn(input), input),
    quote(plan) {
      const chance = asking.chance(plan);
      const odds = chance === null ? { value: "?" } : { value: percent(chance), tone: chanceTone(chance) };
      return {
        figures: [
          { label: plan.label, value: contests.words.plan(plan) },
          { label: t("Contest.chance"), ...odds },
        ],
        notes: conditionNames(actor).map((text) => ({ text, tone: "warning" })),
      };
    },
    dice: ({ count }) => ({ count, sides: contests.diceRules.sides }),
  });
  // A roller can make a roll more private than the GM asked for, but never less.
  const chosen = decision?.mode === "blind" ? "blind" : (mode ?? decision?.mode);
  return decision && { plan: decision.choice, mode: chosen, byHand: decision.byHand };
}
