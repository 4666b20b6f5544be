import type { CastingModel } from "../../../data/t20/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import type { Card } from "../../../play/card.ts";
import { rollsOpenly } from "../../../play/t20/actors.ts";
import { targetsProblem } from "../../../play/t20/cast.ts";
import { concentrate, takeHit } from "../../../play/t20/hits.ts";
import { restateCasting, upkeepOf } from "../../../play/t20/own-step.ts";
import { castBlow, reckonCard, type Reckoning } from "../../../play/t20/reckoning.ts";
import { rollBreach } from "../../../play/t20/shields.ts";
import { liftVeil } from "../../../play/t20/veils.ts";
import { seconds } from "../../../rules/clock.ts";
import type { Blow } from "../../../rules/t20/blow.ts";
import { lastingOf, metresPerRound, takesTargets } from "../../../rules/t20/casting.ts";
import { type Dice, readDice } from "../../../rules/t20/input.ts";
import { price } from "../../../rules/t20/price.ts";
import { effectOf } from "../../../rules/t20/usage.ts";
import type { Block, CardKind } from "../../cards/kind.ts";
import { ask } from "../../dialog/form-dialog.ts";
import { spanText } from "../../parts/time.ts";
import { diceOf, type Figure, type Note } from "../../parts/views.ts";
import { blowBlocks } from "./hit-blocks.ts";
import { dcText, isHidden, priceLines } from "../price-lines.ts";
import { targetBlocks } from "./target-blocks.ts";
import { choicesText, joined, rollText } from "../words.ts";

type Casting = Card<CastingModel>;

const TONES = { success: "good", failure: "bad", unfocused: "bad", undecided: "warning" } as const;

export const CASTING_CARD: CardKind<CastingModel> = {
  view(card) {
    const { usage, choices, skill, works, damage } = card.data;
    const reckoning = reckonCard(card);
    const isMade = reckoning.result === "success";
    const blow = isMade ? castBlow(card, reckoning) : null;
    return {
      subtitle: rollsOpenly(card.caster)
        ? joined([skill !== card.data.title && skill, choicesText(usage, choices, works)])
        : "",
      takesTargets: takesTargets(usage),
      blocks: [
        ...focusBlocks(card, reckoning),
        checkBlock(card, reckoning, blow),
        ...(blow ? blowBlocks(card, blow, damage.sides) : []),
        ...(isMade ? targetBlocks(card, blow) : []),
      ],
    };
  },
  actions: {
    breach: (card, { actor = "", shield = "" }) => rollBreach(card, actor, shield),
    takeHit: (card, { actor = "" }) => takeHit(card, actor, blowOn(card)),
    concentrate: (card, { actor = "" }) => concentrate(card, actor, blowOn(card)),
    liftVeil: (card, { actor = "", effect = "" }) => liftVeil(card, actor, effect),
    passTime: (card) => game.time.advance(Math.max(reckonCard(card).time - game.time.worldTime, 0)),
    async setDamage(card, { actor = "" }) {
      const dice = await askDamage();
      if (dice) await takeHit(card.fresh(), actor, blowOn(card), dice);
    },
  },
  restate: restateCasting,
  checkTargets({ data }, targets) {
    const problem = targetsProblem(data.usage, data.choices, targets.length);
    if (problem) throw problem;
  },
};

function blowOn(card: Casting): Blow {
  const blow = castBlow(card, reckonCard(card));
  if (!blow) throw new Refusal(t("Card.unreadable"));
  return blow;
}

function focusBlocks(card: Casting, { focus, time }: Reckoning): Block[] {
  const { faces, bonus, dcs, held } = focus;
  if (dcs.length === 0 || !rollsOpenly(card.caster)) return [];
  const dice = faces
    .slice(0, held + 1)
    .flatMap((face, hour) => diceOf([face], 20, () => (hour < held ? "good" : "bad")));
  const ahead = time - game.time.worldTime;
  const pass = { action: "passTime", label: t("T20.Focus.pass", { time: spanText(seconds(ahead)) }), icon: "forward" };
  const sum = t("T20.Roll.against", { sum: signed(bonus), dc: dcs.slice(0, held + 1).join(", ") });
  return [
    { name: t("T20.Focus.title"), dice, sum, buttons: game.user.isGM && ahead > 0 && !card.undone ? [pass] : [] },
  ];
}

function checkBlock(card: Casting, reckoning: Reckoning, blow: Blow | null): Block {
  const { usage, choices, rulings, works } = card.data;
  const { result, check, dc } = reckoning;
  const outcome = { text: t(`T20.Result.${result}`), tone: TONES[result] };
  const notes = notesFor(card, reckoning);
  if (!rollsOpenly(card.caster) || result === "unfocused") return { outcome, notes };

  const hidden = isHidden(usage) || dc === null;
  const shown = hidden ? price(usage, choices, rulings) : reckoning.price;
  return {
    outcome,
    ...rollText(check, hidden ? dcText(shown, true) : dc),
    figures: [
      { label: t("T20.Price.cost"), value: reckoning.cost },
      ...(result === "success" ? effectFigures(card, blow) : []),
    ],
    lines: priceLines(shown, hidden, works),
    notes,
  };
}

function effectFigures(card: Casting, blow: Blow | null): Figure[] {
  const { usage, choices, psi } = card.data;
  const lasting = lastingOf(usage, card.data, upkeepOf(card, card.data));
  const [raised] = lasting?.modifiers ?? [];
  const figures = [
    raised && card.caster && { label: card.caster.system.statLabel(raised.stat), value: signed(raised.amount) },
    blow?.stun && { label: t("T20.Override.dc", { name: t("T20.Save.fortitude") }), value: blow.stun.dc },
    effectOf(usage, "move") && { label: t("T20.Price.speed"), value: metresPerRound(psi, choices) },
    lasting?.upkeep && { label: t("Upkeep.title"), value: lasting.upkeep.cost, detail: spanText(lasting.upkeep.every) },
    lasting && lasting.lasts.count > 0 && { label: t("T20.Price.duration"), value: spanText(lasting.lasts) },
  ];
  return figures.flatMap((figure) => (figure ? [figure] : []));
}

function notesFor({ data: { usage } }: Casting, { result }: Reckoning): Note[] {
  if (result === "unfocused" || result === "undecided") return [{ text: t(`T20.Result.${result}Hint`) }];
  if (result === "failure") return [];
  const secret = game.user.isGM && usage.note ? [{ text: usage.note, isSecret: true }] : [];
  return [...(usage.summary ? [{ text: usage.summary }] : []), ...secret];
}

function askDamage(): Promise<Dice | null> {
  return ask({
    title: t("T20.Attack.setDamage"),
    game: "t20",
    submit: { label: t("T20.Roll.submit"), icon: "dice" },
    start: { dice: "2d8" },
    groups: () => [
      {
        controls: [
          { name: "dice", label: t("T20.Attack.damage"), kind: "text", look: "wide", hint: t("T20.Attack.setHint") },
        ],
      },
    ],
    read: (input) => readDice("dice", input.filled("dice")),
  });
}
