import type { CardModel } from "../../../data/messages.ts";
import { joined, percent, signed, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { concentrate, takeHit } from "../../../play/t20/answers.ts";
import { type Formula, readFormula } from "../../../rules/formula.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { sum } from "../../../rules/sum.ts";
import type { HitResult } from "../../../rules/t20/cards/hit.ts";
import type { Thrown } from "../../../rules/t20/cards/rows.ts";
import { KINDS } from "../../../rules/t20/kinds.ts";
import type { Block } from "../../cards/card-type.ts";
import { clause } from "../../cards/story.ts";
import { ask } from "../../dialog/form-dialog.ts";
import type { Actions, Button } from "../../parts/buttons.ts";
import { diceOf } from "../../parts/views.ts";
import { rollText } from "../words.ts";
import { lossText, type SeenTold, toldClauses } from "./story.ts";

/** How a blow is told and answered, on a weapon's card and on a power's. */

type Hit = Seen<HitResult>;

export function hitActions<Data extends CardModel>(): Actions<Card<Data>> {
  return {
    takeHit: (card, { step = "", actor = "", save }) => takeHit(card, { step, actor, needsSave: save === "true" }),
    concentrate: (card, { step = "", actor = "" }) => concentrate(card, step, actor),
    async setDamage(card, { step = "", actor = "", save }) {
      const set = await askDamage();
      if (set) await takeHit(card.fresh(), { step, actor, needsSave: save === "true", set });
    },
  };
}

/** `lead` replaces the opening clause, which otherwise comes from the blow's first kind of effect. */
export function hitClauses(card: Card, hit: Hit, lead?: string): string[] {
  const [{ landed, taken }, cast] = [hit, { target: hit.actor }];
  if (landed === "miss") return [clause(card, "T20.Story.miss", cast)];
  const blows = taken?.told.filter(isBlow) ?? [];
  const special = landed === "hit" ? undefined : clause(card, `T20.Story.${landed}`, cast);
  const opening = special ?? lead ?? toldClauses(card, blows)[0] ?? clause(card, "T20.Story.hit", cast);
  if (!taken) return [opening];
  if (taken.isUndone) return [opening, clause(card, "Story.takenBack", cast)];

  const loss = taken.numbers && lossText(taken.numbers.loss);
  return [
    loss ? clause(card, "T20.Story.dealing", {}, { clause: opening, loss }) : opening,
    ...afterClauses(card, hit),
  ];
}

/** What follows once the target has taken a hit: a knockout, a stun, lost concentration. */
export function afterClauses(card: Card, hit: Hit): string[] {
  const { actor, taken } = hit;
  if (!taken || taken.isUndone) return [];
  const cast = { target: actor };
  const isDown = taken.health !== null && taken.health !== "well";
  const others = toldClauses(
    card,
    taken.told.filter((told) => !isBlow(told)),
  );
  const shrugs =
    taken.isSaved && others.length === 0 && clause(card, taken.isHurt ? "T20.Story.reels" : "T20.Story.shrugs", cast);
  return [
    ...(isDown ? [clause(card, `T20.Story.${taken.health}`, cast)] : [...others, ...(shrugs ? [shrugs] : [])]),
    ...concentrationClauses(card, hit),
  ];
}

export function concentrationClauses(card: Card, { actor, concentration }: Hit): string[] {
  if (!concentration?.roll || concentration.isUndone) return [];
  const isLost = concentration.roll.total < concentration.dc;
  return [clause(card, isLost ? "T20.Story.distracted" : "T20.Story.concentrates", { target: actor })];
}

function isBlow(told: SeenTold[number]): boolean {
  return !!told && !!KINDS[told.kind].asks && KINDS[told.kind].asks !== "save";
}

export function hitButtons(card: Card, { actor, step, asked, concentration }: Hit): Button[] {
  if (concentration && !concentration.roll && card.canAnswer(concentration.step, actor)) {
    const detail = joined([`${t("T20.Price.dc")} ${concentration.dc}`, percent(concentration.chance)]);
    const data = { step: concentration.step, actor };
    return [{ action: "concentrate", label: t("T20.Check.concentrate"), detail, icon: "brain", look: "primary", data }];
  }
  if (!asked || !card.canAnswer(step, actor)) return [];
  const { needsDice, needsSave, toll, chance } = asked;
  const data = { step, actor, save: String(needsSave) };
  if (needsDice)
    return game.user.isGM ? [{ action: "setDamage", label: t("T20.Attack.setDamage"), icon: "burst", data }] : [];
  const detail = joined([
    lossText(toll.loss),
    toll.health && toll.health !== "well" && t(`T20.Attack.${toll.health}`),
    needsSave && chance !== null && t("T20.Attack.toSave", { chance: percent(chance) }),
  ]);
  const saving = lossText(toll.loss) ? "T20.Attack.saveAndTake" : "T20.Attack.save";
  const label = t(needsSave ? saving : "T20.Attack.take");
  return [{ action: "takeHit", label, detail, icon: "heart-crack", look: "primary", data }];
}

export function hitDetails(card: Card, { actor, landed, taken, concentration }: Hit): Block[] {
  const named = (label: string): string => t("Override.of", { name: card.nameOf(actor), label });
  const { save, dc, dice = [], armour = 0, loss } = taken?.numbers ?? {};
  const blocks: (Block | null | undefined | false)[] = [
    ...dice.map((thrown) => thrownBlock(named(t("T20.Attack.damage")), thrown)),
    save && { name: named(t("T20.Save.fortitude")), ...rollText(save, dc) },
    !save &&
      loss && {
        notes: [
          {
            text: named(
              joined([
                lossText(loss),
                landed === "hit" ? t("T20.Attack.armour", { count: armour }) : t("T20.Attack.noArmour"),
              ]),
            ),
          },
        ],
      },
    concentration?.roll && {
      name: named(t("T20.Check.concentration")),
      ...rollText(concentration.roll, concentration.dc),
    },
  ];
  return blocks.filter((block) => !!block);
}

export function thrownBlock(name: string, { faces, sides, bonus }: Thrown): Block {
  return { name, dice: diceOf(faces, sides), sum: `${bonus === 0 ? "" : signed(bonus)} = ${sum(faces) + bonus}` };
}

function askDamage(): Promise<Formula | null> {
  const control = { name: "dice", label: t("T20.Attack.damage"), hint: t("T20.Attack.setHint") };
  return ask({
    title: t("T20.Attack.setDamage"),
    game: "t20",
    submit: { label: t("T20.Roll.submit"), icon: "dice" },
    start: { dice: "2d8" },
    groups: () => [{ controls: [{ ...control, kind: "text", look: "wide" }] }],
    read: (input) => readFormula("dice", input.filled("dice")),
  });
}
