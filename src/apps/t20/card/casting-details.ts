import type { CastingModel } from "../../../data/t20/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { CastingResult } from "../../../rules/t20/cards/casting.ts";
import { hiddenPart } from "../../../rules/t20/casting.ts";
import { kindsOf } from "../../../rules/t20/kinds.ts";
import { metresPerRound } from "../../../rules/t20/tables.ts";
import type { Block } from "../../cards/card-type.ts";
import { spanText } from "../../parts/time.ts";
import { diceOf, type Figure } from "../../parts/views.ts";
import { dcText, priceLines } from "../price-lines.ts";
import { rollText } from "../words.ts";
import { thrownBlock } from "./hits.ts";

/** The dice and the arithmetic of a casting. */

type Casting = Card<CastingModel>;
type Numbers = NonNullable<Seen<CastingResult>["numbers"]>;

const TONES = { success: "good", failure: "bad", unfocused: "bad", undecided: "warning" } as const;

export function castingDetails(
  card: Casting,
  { result, numbers, attacks, damage, forGm }: Seen<CastingResult>,
): Block[] {
  const outcome = { text: t(`T20.Result.${result}`), tone: TONES[result] };
  const attackName = (index: number): string => t(index === 0 ? "T20.Attack.roll" : "T20.Attack.touch");
  if (!numbers) {
    const totals = [
      ...attacks.map((total, index) => `${attackName(index)} ${total}`),
      ...damage.map((total) => `${t("T20.Attack.damage")} ${total}`),
    ];
    return totals.map((sum) => ({ sum }));
  }

  const { roll, price, openPrice, attack, thrown } = numbers;
  const isOpen = !!price || !hiddenPart(card.data.usage);
  const check = {
    ...rollText(roll, price?.dc ?? dcText(openPrice, !isOpen)),
    figures: figuresOf(card, numbers),
    lines: priceLines(price?.price ?? openPrice, !isOpen, card.data.works),
    notes: forGm?.note ? [{ text: forGm.note, isSecret: true }] : [],
  };
  return [
    ...focusBlocks(numbers),
    { outcome, ...(result !== "unfocused" && check) },
    ...(attack?.faces ?? []).map((face, index) =>
      thrownBlock(attackName(index), { faces: [face], sides: 20, bonus: attack?.bonus ?? 0 }),
    ),
    ...thrown.map((dice) => thrownBlock(t(`T20.Term.${dice.term}`), dice)),
  ];
}

function focusBlocks({ focus: { faces, bonus, dcs, held } }: Numbers): Block[] {
  if (dcs.length === 0) return [];
  const dice = faces
    .slice(0, held + 1)
    .flatMap((face, hour) => diceOf([face], 20, () => (hour < held ? "good" : "bad")));
  const sum = t("T20.Roll.against", { sum: signed(bonus), dc: dcs.slice(0, held + 1).join(", ") });
  return [{ name: t("T20.Focus.title"), dice, sum }];
}

function figuresOf({ data: { usage, choices, psi } }: Casting, { cost, saveDc, lasting }: Numbers): Figure[] {
  const figures = [
    { label: t("T20.Price.cost"), value: cost },
    saveDc !== null && { label: t("T20.Term.fortitude"), value: saveDc },
    !!lasting &&
      kindsOf(usage).some((kind) => kind.slams) && { label: t("T20.Price.speed"), value: metresPerRound(psi, choices) },
    lasting?.upkeep && { label: t("Upkeep.title"), value: lasting.upkeep.cost, detail: spanText(lasting.upkeep.every) },
    lasting && lasting.lasts.count > 0 && { label: t("T20.Price.duration"), value: spanText(lasting.lasts) },
  ];
  return figures.filter((figure) => !!figure);
}
