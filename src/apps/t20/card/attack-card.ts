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
import { reachTexts } from "../words.ts";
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
      blocks: [
        { notes: reachTexts(card.data.melee, card.targets).map((text) => ({ text, tone: "warning" })) },
        ...blocks,
        emptyClip(card),
      ],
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

function detailsOf(card: Card, result: Result): Block[] {
  const { attack, critical, targets } = result;
  const each = targets.flatMap(({ actor, metres, penalty, hit }) => {
    const blocks = hit ? hitDetails(card, hit) : [];
    if (!penalty || !metres) return blocks;
    const slots = { name: card.nameOf(actor), metres, penalty: signed(penalty), total: attack + penalty };
    const confirming =
      critical && hit?.landed !== "miss" && t("T20.Attack.confirmAt", { total: critical.confirm + penalty });
    return [{ notes: [{ text: sentences(t("T20.Attack.atRange", slots), confirming) }] }, ...blocks];
  });
  return [...rollBlocks(result), ...each];
}

/** The dice that counted. Until it has a target, any of them may. Of an opponent's, players see the totals alone. */
function rollBlocks({ attack, damage, critical, numbers, targets }: Result): Block[] {
  const landings = targets.map(({ hit }) => hit?.landed ?? "miss");
  const hurts = targets.length === 0 || landings.some((landed) => landed !== "miss");
  const isCritical = targets.length === 0 || landings.includes("critical");
  const total = (name: string, value: number): Block => ({ sum: `${name} ${value}` });
  const d20 = (name: string, value: number, face = 0): Block =>
    numbers ? thrownBlock(name, { faces: [face], sides: 20, bonus: numbers.roll.bonus }) : total(name, value);

  const blocks = [d20(t("T20.Attack.roll"), attack, numbers?.roll.face)];
  if (!hurts) return blocks;
  const thrown = numbers?.thrown.map((dice) => thrownBlock(t(`T20.Term.${dice.term}`), dice));
  blocks.push(...(thrown ?? [total(t("T20.Attack.damage"), damage)]));
  if (critical) blocks.push(d20(t("T20.Term.confirm"), critical.confirm, numbers?.confirm));
  if (critical && isCritical) {
    blocks.push(
      numbers ? thrownBlock(t("T20.Term.critical"), numbers.again) : total(t("T20.Attack.ifCritical"), critical.damage),
    );
  }
  return blocks;
}
