import type { AttackModel } from "../../../data/t20/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { ATTACK_RULES } from "../../../play/t20/card-rules.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { AttackResult } from "../../../rules/t20/cards/attack.ts";
import type { World } from "../../../rules/t20/facts.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
import { hitActions, hitButtons, hitClauses, hitDetails, thrownBlock } from "./hits.ts";
import { label } from "./labels.ts";
import { clause, sentences } from "../../cards/story.ts";

type Result = Seen<AttackResult>;

export const ATTACK_CARD: CardType<AttackModel, AttackResult, World> = {
  rules: ATTACK_RULES,
  label,
  view(result, card) {
    const { targets } = result;
    const lines = targets.map(({ actor, hit }) =>
      sentences(...(hit ? hitClauses(card, hit) : [clause(card, "T20.Story.outOfRange", { target: actor })])),
    );
    const blocks = targets.map(({ hit }, index) => ({
      notes: targets.length > 1 ? [{ text: lines[index] ?? "" }] : [],
      buttons: hit ? hitButtons(card, hit) : [],
    }));
    const [only, second] = lines;
    return {
      story: only && !second ? only : opening(card, result),
      blocks,
      details: detailsOf(card, result),
      takesTargets: true,
    };
  },
  actions: hitActions(),
};

function opening(card: Card, { targets, attack, damage, critical }: Result): string {
  if (targets.length > 0)
    return sentences(clause(card, "T20.Story.attacksAll", { target: targets.map(({ actor }) => actor) }));
  return sentences(
    clause(card, "T20.Story.attacks", {}, { attack, damage }),
    critical && t("T20.Story.threatens", critical),
  );
}

function detailsOf(card: Card, { attack, damage, critical, numbers, targets }: Result): Block[] {
  const d20 = (name: string, face: number): Block =>
    thrownBlock(name, { faces: [face], sides: 20, bonus: numbers?.roll.bonus ?? 0 });
  const rolls = numbers
    ? [
        d20(t("T20.Attack.roll"), numbers.roll.face),
        ...numbers.thrown.map((dice) => thrownBlock(t(`T20.Term.${dice.term}`), dice)),
        ...(critical
          ? [d20(t("T20.Term.confirm"), numbers.confirm), thrownBlock(t("T20.Term.critical"), numbers.again)]
          : []),
      ]
    : [{ sum: `${t("T20.Attack.roll")} ${attack}` }, { sum: `${t("T20.Attack.damage")} ${damage}` }];
  const each = targets.flatMap(({ actor, metres, penalty, hit }) => {
    const range =
      penalty && metres ? t("T20.Attack.atRange", { name: card.nameOf(actor), metres, penalty: signed(penalty) }) : "";
    return [...(range ? [{ notes: [{ text: range }] }] : []), ...(hit ? hitDetails(card, hit) : [])];
  });
  return [...rolls, ...each];
}
