import type { Target } from "../../../data/messages.ts";
import { ConcentrationModel, HitModel } from "../../../data/t20/replies.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { findT20, rollsOpenly } from "../../../play/t20/actors.ts";
import { CONCENTRATE, concentratingOn, concentration, HIT, suffered, type Suffered } from "../../../play/t20/hits.ts";
import { targetName } from "../../../play/targets.ts";
import { rounds } from "../../../rules/clock.ts";
import { type Blow, harm, landing, type Landing } from "../../../rules/t20/blow.ts";
import { chanceToHit, chanceToMeet, concentrationDc } from "../../../rules/t20/checks.ts";
import type { Damage } from "../../../rules/t20/damage.ts";
import { sum } from "../../../rules/t20/input.ts";
import type { Block } from "../../cards/kind.ts";
import type { Button } from "../../parts/buttons.ts";
import { spanText } from "../../parts/time.ts";
import { diceOf, type Outcome } from "../../parts/views.ts";
import { joined, rollText } from "../words.ts";

/** How a blow is drawn, on a weapon's card and on a power's. */

/** The attack and the damage as rolled, which stand with or without a target. */
export function blowBlocks(card: Card, { attack, dice, bonus }: Blow, sides: number): Block[] {
  const line = (name: string, faces: readonly number[], die: number, added: number, total: number): Block => {
    if (!rollsOpenly(card.caster)) return { sum: `${name} ${total}` };
    return { dice: diceOf(faces, die), sum: `${name} ${added === 0 ? "" : signed(added)} = ${total}` };
  };
  const { faces = [], bonus: toHit = 0 } = attack ?? {};
  return [
    ...faces.map((face, index) =>
      line(t(index === 0 ? "T20.Attack.roll" : "T20.Attack.touch"), [face], 20, toHit, face + toHit),
    ),
    ...(dice.length > 0 ? [line(t("T20.Attack.damage"), dice, sides, bonus, Math.max(sum(dice) + bonus, 1))] : []),
  ];
}

export function hitBlocks(card: Card, target: Target, blow: Blow): Block[] {
  const [{ actor }, name] = [target, targetName(target)];
  const hit = card.answer(HIT, actor, HitModel);
  if (!hit) return [{ name, ...awaitedHit(card, actor, blow) }];
  if (!hit.showsOutcome) return [{ name }];

  const outcome = suffered(card, actor, blow, hit.data);
  const { save, damage } = outcome;
  const dc = rollsOpenly(card.caster) ? blow.stun?.dc : null;
  const own = { dice: diceOf(hit.data.dice, hit.data.sides) };
  const numbers = hit.showsNumbers && {
    ...(save ? rollText(save, dc) : own),
    notes: [
      {
        text: joined([
          save && t("T20.Save.fortitude"),
          damageText(damage),
          !blow.isMental && t("T20.Attack.armour", { count: hit.data.armour }),
        ]),
      },
    ],
  };
  return [
    { name, outcome: hitOutcome(outcome), ...numbers },
    ...(hit.undone ? [] : concentrationBlocks(card, actor, damage)),
  ];
}

function awaitedHit(card: Card, actor: string, blow: Blow): Block {
  const system = findT20(actor)?.system;
  if (!system) return {};
  const landed = landing(blow.attack, system.defence);
  const isGrab = !!blow.attack && blow.dice.length === 0 && !blow.stun;
  const outcome = blow.attack ? landedOutcome(isGrab && landed !== "miss" ? "grabbed" : landed) : undefined;
  // The GM may still answer a miss, and then override the AC that it was judged by.
  const isIdle = isGrab || (landed === "miss" && !game.user.isGM);
  if (isIdle || !card.canAnswer(HIT, actor)) return { outcome };

  const data = { actor };
  if (landed === "miss")
    return { outcome, buttons: [{ action: "takeHit", label: t("T20.Attack.recordMiss"), look: "quiet", data }] };
  if (blow.dice.length === 0 && !blow.stun) {
    return {
      buttons: game.user.isGM ? [{ action: "setDamage", label: t("T20.Attack.setDamage"), icon: "burst", data }] : [],
    };
  }
  const chance = blow.stun && rollsOpenly(card.caster) && percent(chanceToHit(system.save("fortitude"), blow.stun.dc));
  const label = t(blow.stun ? "T20.Attack.saveAndTake" : "T20.Attack.take");
  const detail = joined([damageText(harm(blow, system.defence)), chance && t("T20.Attack.toSave", { chance })]);
  return { outcome, buttons: [{ action: "takeHit", label, detail, icon: "heart-crack", look: "primary", data }] };
}

function concentrationBlocks(card: Card, actor: string, damage: Damage): Block[] {
  const name = t("T20.Check.concentration");
  const answer = card.answer(CONCENTRATE, actor, ConcentrationModel);
  if (answer) {
    const rolled = concentration(card, actor, damage, answer.data);
    const isKept = rolled.total >= rolled.dc;
    const outcome: Outcome = { text: t(isKept ? "T20.Check.kept" : "T20.Check.lost"), tone: isKept ? "good" : "bad" };
    // That an opponent was concentrating at all could give a shield away.
    return answer.showsNumbers ? [{ name, outcome, ...rollText(rolled, rolled.dc) }] : [];
  }
  const keeper = findT20(actor);
  const held = keeper && damage.stamina + damage.lifeblood > 0 ? concentratingOn(keeper, card) : [];
  if (!keeper || held.length === 0 || !card.canAnswer(CONCENTRATE, actor)) return [];
  const dc = concentrationDc(damage);
  const detail = joined([`${t("T20.Price.dc")} ${dc}`, percent(chanceToMeet(keeper.system.concentrationBonus, dc))]);
  const button: Button = {
    action: "concentrate",
    label: t("T20.Check.concentrate"),
    detail,
    icon: "brain",
    look: "primary",
    data: { actor },
  };
  return [{ buttons: [button] }];
}

function hitOutcome({ landed, save, stunned }: Suffered): Outcome {
  if (stunned > 0) return { text: t("T20.Attack.stunned", { time: spanText(rounds(stunned)) }), tone: "bad" };
  return save?.isMade ? { text: t("T20.Attack.saved"), tone: "good" } : landedOutcome(landed);
}

function landedOutcome(landed: Landing | "grabbed"): Outcome {
  return { text: t(`T20.Attack.${landed}`), tone: landed === "miss" ? "plain" : "bad" };
}

function damageText({ stamina, lifeblood }: Damage): string {
  const parts = [
    stamina > 0 && `${stamina} ${t("T20.Meter.stamina")}`,
    lifeblood > 0 && `${lifeblood} ${t("T20.Meter.lifeblood")}`,
  ];
  return parts.filter(Boolean).join(", ");
}
