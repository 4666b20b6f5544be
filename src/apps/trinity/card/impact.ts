import { t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { type Arrival, foresee, mayAnswer, take } from "../../../play/trinity/answers.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { Forecast, Impact } from "../../../rules/trinity/cards/taking.ts";
import type { Landing } from "../../../rules/trinity/kind.ts";
import { isDamage, isResultTable, TAKING_STEPS } from "../../../rules/trinity/kinds.ts";
import type { Block } from "../../cards/card-type.ts";
import { sentences } from "../../cards/story.ts";
import type { Action, Actions, Button } from "../../parts/buttons.ts";
import { counted } from "../meaning.ts";
import { shownDice } from "../rolls.ts";
import { tell } from "./tell.ts";

/** Damage or healing on one target, on a casting's card and on a weapon's. */

export type Struck = Seen<Impact> & { readonly actor: string };

export function takingActions<Subject extends Card>(struckOn: (card: Subject) => readonly Struck[]): Actions<Subject> {
  const act: Action<Subject> = (card, { actor, waived }) => {
    const chosen = struckOn(card).filter((struck) => (actor ?? struck.actor) === struck.actor);
    return take(card, chosen, { minimum: waived === undefined });
  };
  return Object.fromEntries(TAKING_STEPS.map((step) => [step, act]));
}

/** What it will do, and the button that does it. */
export function takingBlock(card: Card, struck: Struck | null): Pick<Block, "notes" | "buttons"> {
  const coming = struck && mayAnswer(card, struck.step, struck.actor) && foresee(struck);
  if (!coming) return {};
  const { step, actor } = struck;
  const button: Button = { action: step, label: t(`Trinity.Taking.${step}.take`), look: "primary", data: { actor } };
  const waive: Button = { action: step, label: t("Trinity.Damage.waive"), data: { actor, waived: 1 } };
  return {
    notes: [{ text: forecastText(card, struck, coming), tone: coming.brings ? "bad" : "plain" }],
    buttons: game.user.isGM && coming.isMinimum ? [button, waive] : [button],
  };
}

/** One button for all the targets whom this user answers for, where there are several. */
export function takeAllButtons(card: Card, struck: readonly Struck[]): Button[] {
  const [first, second] = struck.filter(({ step, actor }) => mayAnswer(card, step, actor));
  return first && second ? [{ action: first.step, label: t(`Trinity.Taking.${first.step}.all`) }] : [];
}

/** "Guard takes 3 lethal.", for those who may know. */
export function takenText(card: Card, struck: Struck | null): string {
  if (struck?.state === "undone") return tell(card, "Story.takenBack", [struck.actor]);
  if (struck?.state !== "taken" || !struck.taken) return "";
  const { actor, step, landing, taken } = struck;
  const slots = { result: levelsText(landing, taken.levels), levels: counted("levels", taken.levels) };
  return sentences(
    tell(card, `Trinity.Taking.${step}.${taken.levels > 0 ? "done" : "none"}`, [actor], slots),
    taken.brings && t(`Trinity.Damage.Brings.${taken.brings}`),
  );
}

/** The arithmetic. What got through would give away the soak, so others read only that it has been taken. */
export function takenBlock(struck: Struck | null): Pick<Block, "dice" | "sum"> {
  if (struck?.state !== "taken") return {};
  const { step, landing, taken } = struck;
  if (!taken?.soaked) return { sum: t(`Trinity.Taking.${step}.taken`) };
  const { soak, isMinimum, dice } = taken.soaked;
  const slots = { levels: landing.amount, soak, taken: levelsText(landing, taken.levels) };
  return {
    dice: shownDice(dice, landing.rulings),
    sum: t(isMinimum ? "Trinity.Damage.minimum" : "Trinity.Damage.sum", slots),
  };
}

export function levelsText({ result }: Pick<Landing, "result">, levels: number): string {
  return isResultTable(result) ? t(`Trinity.Result.${result}`, { levels }) : String(levels);
}

function forecastText(card: Card, { actor, step, landing }: Arrival, { soak, dice, levels, brings }: Forecast): string {
  if (dice > 0) return t("Trinity.Damage.dice", { soak, dice: counted("dice", dice) });
  const isUnsoaked = isDamage(landing.result) && soak === 0 && levels > 0;
  const slots = { soak, result: levelsText(landing, levels), levels: counted("levels", levels) };
  return sentences(
    tell(
      card,
      isUnsoaked ? "Trinity.Damage.unsoaked" : `Trinity.Taking.${step}.${levels > 0 ? "forecast" : "none"}`,
      [actor],
      slots,
    ),
    brings && t(`Trinity.Damage.Brings.${brings}`),
  );
}
