import type { CastingModel } from "../../../data/t20/messages.ts";
import { percent, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { knows } from "../../../play/secrets.ts";
import { findT20, rollsOpenly } from "../../../play/t20/actors.ts";
import { HIT } from "../../../play/t20/hits.ts";
import { type Aim, aims, mirrored } from "../../../play/t20/reach.ts";
import {
  attackerBonus,
  type Barrier,
  BREACH,
  firstStanding,
  shieldBonus,
  shieldsOver,
} from "../../../play/t20/shields.ts";
import { liftableVeils } from "../../../play/t20/veils.ts";
import { targetName } from "../../../play/targets.ts";
import { type Blow, landing } from "../../../rules/t20/blow.ts";
import { takesTargets } from "../../../rules/t20/casting.ts";
import { chanceToBeat } from "../../../rules/t20/checks.ts";
import { effectOf } from "../../../rules/t20/usage.ts";
import type { Block } from "../../cards/kind.ts";
import type { Note } from "../../parts/views.ts";
import { hitBlocks } from "./hit-blocks.ts";
import { rollText } from "../words.ts";

type Casting = Card<CastingModel>;

/** What a successful casting meets. To a player, an opponent behind a shield looks like one who has yet to answer. */
export function targetBlocks(card: Casting, blow: Blow | null): Block[] {
  const { barriers, state } = mirrored(card);
  // A power without a target has nobody to turn from, so what a mirror does to it is the GM's to say.
  const isAimed = takesTargets(card.data.usage);
  const rebound: Block[] =
    state === "rebounds" && (isAimed || game.user.isGM)
      ? [{ notes: [{ text: t("T20.Breach.rebounds"), tone: "bad", isSecret: !isAimed }] }]
      : [];
  return [
    ...breachBlocks(card, barriers, true),
    ...rebound,
    ...(isAimed ? aims(card) : []).flatMap((aim) => aimBlocks(card, aim, blow)),
  ];
}

function aimBlocks(card: Casting, aim: Aim, blow: Blow | null): Block[] {
  const { target, barriers, state } = aim;
  const defence = findT20(target.actor)?.system.defence;
  const hasMissed = !!blow && !!defence && !card.taken(HIT, target.actor) && landing(blow.attack, defence) === "miss";
  const breaches = hasMissed ? [] : breachBlocks(card, barriers, false);
  if (state === "waiting" && breaches.length > 0) return breaches;
  if (state === "reached" && blow) return [...breaches, ...hitBlocks(card, target, blow)];

  // A shield that an opponent keeps over a player's character is no less a secret.
  const isKnown =
    findT20(target.actor)?.isOwner === true &&
    shieldsOver(target.actor, card.casterUuid).every(({ actor }) => rollsOpenly(actor));
  const outcome = {
    text: t(state === "blocked" ? "T20.Breach.blocked" : "T20.Breach.reached"),
    tone: "plain",
  } as const;
  const isTold = isKnown && state !== "waiting";
  const lifts = state === "reached" && game.user.isGM && effectOf(card.data.usage, "liftVeil") && !card.undone;
  const buttons = (lifts ? liftableVeils(card, target.actor) : []).map(({ actor, effect }) => ({
    action: "liftVeil",
    label: t("T20.Breach.lift", { name: `${effect.name} (${actor.name})` }),
    icon: "eye",
    data: { actor: target.actor, effect: effect.id },
  }));
  return [
    ...breaches,
    {
      name: targetName(target),
      outcome: isTold ? outcome : undefined,
      notes: isKnown ? targetNotes(card, aim) : [],
      buttons,
    },
  ];
}

function targetNotes({ data: { usage } }: Casting, { target, state, isShielded }: Aim): Note[] {
  const actor = findT20(target.actor);
  const notices = state === "reached" && effectOf(usage, "noticed") && actor?.system.isPsionic;
  const texts = [
    notices && t("T20.Breach.notices", { name: target.name }),
    isShielded && usage.contact === "feeling" && t("T20.Breach.muffled"),
  ];
  return texts.flatMap((text) => (text ? [{ text, tone: "warning", isSecret: !actor?.hasPlayerOwner }] : []));
}

function breachBlocks(card: Casting, barriers: readonly Barrier[], isMirror: boolean): Block[] {
  const next = firstStanding(barriers);
  return barriers
    .slice(0, next ? barriers.indexOf(next) + 1 : undefined)
    .flatMap(({ keeper, shield, answer }): Block[] => {
      const actor = findT20(keeper);
      if (!game.user.isGM && !actor?.hasPlayerOwner) return [];
      const name = t(isMirror ? "T20.Breach.mirrorOf" : "T20.Breach.shieldOf", {
        name: actor?.name ?? t("Card.someone"),
      });
      if (!answer)
        return actor && knows(actor) && card.canAnswer(BREACH + shield, keeper)
          ? [awaitedBreach(card, name, keeper, shield)]
          : [];
      if (!answer.showsOutcome) return [];

      const { isBreached, attacker, defender } = answer;
      const outcome = {
        text: t(isBreached ? "T20.Breach.breached" : "T20.Breach.held"),
        tone: isBreached ? "bad" : "good",
      } as const;
      const { dice, sum = "" } = rollText(defender);
      const against = rollsOpenly(card.caster)
        ? t("T20.Breach.against", { sum, total: attacker.total, face: attacker.face })
        : sum;
      return [{ name, outcome, ...(answer.showsNumbers && { dice, sum: against }) }];
    });
}

function awaitedBreach(card: Casting, name: string, keeper: string, shield: string): Block {
  const chance = percent(1 - chanceToBeat(attackerBonus(card), shieldBonus(keeper)));
  const detail = rollsOpenly(card.caster) ? t("T20.Breach.toHold", { chance }) : "";
  const data = { actor: keeper, shield };
  return {
    name,
    buttons: [{ action: "breach", label: t("T20.Breach.roll"), detail, icon: "shield-halved", look: "primary", data }],
  };
}
