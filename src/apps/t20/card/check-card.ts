import type { CheckModel } from "../../../data/t20/messages.ts";
import type { Card } from "../../../play/card.ts";
import { CHECK_RULES } from "../../../play/t20/card-rules.ts";
import { rounds } from "../../../rules/clock.ts";
import { RulesError } from "../../../rules/errors.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { type CheckResult, isOpposable } from "../../../rules/t20/cards/check.ts";
import type { CardType } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import { opponentsOn } from "../../contests/opposed.ts";
import { spanText } from "../../parts/time.ts";
import { rollText, verdict } from "../words.ts";
import { label } from "./labels.ts";

export const CHECK_CARD: CardType<CheckModel, CheckResult, null> = {
  rules: CHECK_RULES,
  label,
  view(result, card) {
    const { isMade, numbers } = result;
    const outcome = isMade === null ? undefined : verdict(isMade);
    return {
      story: sentences(...clausesOf(card, result)),
      tone: outcome?.tone ?? "plain",
      blocks: [],
      details: numbers ? [{ outcome, ...rollText(numbers.roll, numbers.dc) }] : [],
      takesTargets: card.data.kind === "firstAid",
    };
  },
  checkTargets({ data }, targets) {
    if (data.kind === "firstAid" && targets.length > 1) throw new RulesError("targets", "onePatient");
  },
};

function clausesOf(card: Card<CheckModel>, { total, isMade, patients }: Seen<CheckResult>): string[] {
  const { kind, stun } = card.data;
  if (isMade === null) return [clause(card, "T20.Story.Check.rolls", {}, { total })];
  const [went, slots] = [isMade ? "made" : "failed", { total, time: spanText(rounds(stun)) }] as const;
  if (isMade && isOpposable(kind) && opponentsOn(card).length > 0) {
    return [clause(card, "T20.Story.Check.opposable", {}, slots)];
  }
  if (kind !== "firstAid") return [clause(card, `T20.Story.Check.${kind}.${went}`, {}, slots)];
  if (patients.length === 0) return [clause(card, `T20.Story.Check.skill.${went}`, {}, slots)];
  return patients.flatMap(({ actor, state, isUndone }) => {
    const cast = { target: actor };
    if (isUndone) return [clause(card, "T20.Story.Check.firstAid.given", cast), clause(card, "Story.takenBack", cast)];
    const outcome = state === "dying" ? went : state === "dead" ? "tooLate" : "needless";
    return clause(card, `T20.Story.Check.firstAid.${outcome}`, cast);
  });
}
