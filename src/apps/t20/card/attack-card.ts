import { shotsLeft } from "../../../data/ammunition.ts";
import type { AttackModel } from "../../../data/t20/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { reload } from "../../../play/ammunition.ts";
import type { Card } from "../../../play/card.ts";
import { ATTACK_RULES } from "../../../play/t20/card-rules.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { AttackResult } from "../../../rules/t20/cards/attack.ts";
import type { World } from "../../../rules/t20/facts.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import { reloadButton } from "../../sheets/weapons.ts";
import { hitActions, hitButtons, hitClauses, hitDetails, thrownBlock } from "./hits.ts";
import { label } from "./labels.ts";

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
      blocks: [...blocks, emptyClip(card)],
      details: detailsOf(card, result),
      takesTargets: true,
    };
  },
  actions: {
    ...hitActions(),
    async reload(card) {
      const weapon = emptiedBy(card);
      if (weapon && card.caster) await reload(card.caster, weapon);
    },
  },
};

/** For its owner, and only until it has been reloaded. */
function emptiedBy({ caster, data }: Card<AttackModel>): Item.Implementation | undefined {
  const weapon = data.isLastShot && caster?.isOwner ? caster.items.get(data.fires) : undefined;
  return weapon && shotsLeft(weapon) === 0 ? weapon : undefined;
}

function emptyClip(card: Card<AttackModel>): Block {
  return emptiedBy(card) ? { buttons: [{ ...reloadButton(), detail: t("T20.Shot.last") }] } : {};
}

function opening(card: Card, { targets, attack, damage, penalty, critical }: Result): string {
  if (targets.length > 0)
    return sentences(clause(card, "T20.Story.attacksAll", { target: targets.map(({ actor }) => actor) }));
  if (penalty === null) return sentences(clause(card, "T20.Story.fallsShort"));
  return sentences(
    clause(card, "T20.Story.attacks", {}, { attack: attack + penalty, damage }),
    critical && t("T20.Story.threatens", { ...critical, confirm: critical.confirm + penalty }),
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
    : [
        { sum: `${t("T20.Attack.roll")} ${attack}` },
        { sum: `${t("T20.Attack.damage")} ${damage}` },
        ...(critical
          ? [
              { sum: `${t("T20.Term.confirm")} ${critical.confirm}` },
              { sum: `${t("T20.Attack.ifCritical")} ${critical.damage}` },
            ]
          : []),
      ];
  const each = targets.flatMap(({ actor, metres, penalty, hit }) => {
    const range =
      penalty && metres ? t("T20.Attack.atRange", { name: card.nameOf(actor), metres, penalty: signed(penalty) }) : "";
    return [...(range ? [{ notes: [{ text: range }] }] : []), ...(hit ? hitDetails(card, hit) : [])];
  });
  return [...rolls, ...each];
}
