import type { CastingModel } from "../../../data/t20/messages.ts";
import { percent, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { BREACH, type BreachResult } from "../../../rules/t20/cards/breach.ts";
import { EFFECT, LIFT, type TargetResult } from "../../../rules/t20/cards/casting-target.ts";
import { SLAM_METRES_A_ROUND } from "../../../rules/t20/tables.ts";
import type { Block } from "../../cards/card-type.ts";
import { clause, nameIn, sentences } from "../../cards/story.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Note } from "../../parts/views.ts";
import { rollText } from "../words.ts";
import { hitButtons, hitClauses, hitDetails } from "./hits.ts";
import { asideNotes, toldClauses } from "./story.ts";

/** The sentences, buttons and details for each target of a successful casting. */

type Casting = Card<CastingModel>;
type Target = Seen<TargetResult>;
type Breaches = readonly (Seen<BreachResult> | null)[];

/** Empty where this reader knows no more than that the power was aimed at them. */
export function targetClauses(card: Casting, { actor, reach, breaches, hits }: Target): string[] {
  const [cast, { contact }] = [{ target: actor }, card.data.usage];
  const [own, ...slams] = hits;
  const shields = breachClauses(card, breaches);
  const isBroken = breaches.at(-1)?.state === "breached";
  const slam = slams.at(-1);
  if (slam) return hitClauses(card, slam, clause(card, "T20.Story.slams", cast));
  if (!reach) return shields;

  const { state, told, isUndone, isLifted } = reach;
  if (state === "missed") return [clause(card, "T20.Story.miss", cast)];
  if (state === "waiting") return shields.length > 0 ? [attemptClause(card, actor), ...shields] : [];
  if (state !== "reached")
    return state === "shielded" && shields.length > 0 ? shields : [clause(card, `T20.Story.${state}`, cast)];

  const done = toldClauses(card, told);
  const isTakenBack = isUndone && done.length > 0;
  if (isTakenBack && !own?.taken)
    return [attemptClause(card, actor), ...shields, clause(card, "Story.takenBack", cast)];
  const direct = isTakenBack ? [] : done;
  // A blow is told once it has been taken, or as soon as an attack has hit.
  if (own?.taken || (own && direct.length === 0 && card.data.attack.dice.length > 0)) {
    const lead = isBroken && contact === "assault" ? shields.pop() : undefined;
    const blow = hitClauses(card, own, lead);
    return contact === "assault" ? [...shields, ...blow, ...direct] : [...blow, ...shields, ...direct];
  }
  if (own && direct.length > 0 && card.data.attack.dice.length === 0)
    return [attemptClause(card, actor), ...shields, ...direct];
  if (direct.length > 0 || shields.length > 0) return [...shields, ...direct];
  if (isLifted) return [clause(card, "T20.Story.carries", cast)];
  return contact === "mind" || contact === "feeling" ? [clause(card, `T20.Story.Reaches.${contact}`, cast)] : [];
}

export function attemptClause(card: Casting, target: string | readonly string[]): string {
  const contact = [target].flat().length > 1 ? "none" : card.data.usage.contact;
  return clause(card, `T20.Story.Tries.${contact}`, { target });
}

export function breachClauses(card: Casting, breaches: Breaches): string[] {
  return breaches.flatMap((breach) => {
    if (!breach) return [];
    return clause(card, `T20.Story.${breach.isMirror ? "Mirror" : "Shield"}.${breach.state}`, {
      target: breach.keeper,
    });
  });
}

export function targetNotes(card: Casting, { actor, reach }: Target): Note[] {
  if (!reach || reach.isUndone) return [];
  const isMuffled = reach.isMuffled && reach.state === "reached";
  const muffled = isMuffled ? [{ text: sentences(clause(card, "T20.Story.muffled", { target: actor })) }] : [];
  return [...asideNotes(card, reach.told), ...muffled];
}

export function targetButtons(card: Casting, { actor, asked, breaches, hits, slam, veils }: Target): Button[] {
  const take: Button = {
    action: "takeEffect",
    label: t("T20.Story.takeHold"),
    icon: "brain",
    look: "primary",
    data: { actor },
  };
  const slamming: Button = {
    action: "slam",
    label: t("T20.Story.slam", { name: nameIn(card, actor) }),
    detail: slam ?? "",
    icon: "burst",
    data: { actor },
  };
  const lifts = (veils ?? [])
    .filter(({ id, keeper }) => card.canAnswer(LIFT + id, keeper))
    .map(({ id, keeper }) => ({
      action: "liftVeil",
      label: t("T20.Breach.lift"),
      detail: card.nameOf(keeper),
      icon: "eye",
      data: { actor: keeper, effect: id },
    }));
  return [
    ...breachButtons(card, breaches),
    ...hits.flatMap((hit) => hitButtons(card, hit)),
    ...(asked && card.canAnswer(EFFECT, actor) ? [take] : []),
    ...(slam && card.caster?.isOwner && !card.undone ? [slamming] : []),
    ...lifts,
  ];
}

export function breachButtons(card: Casting, breaches: Breaches): Button[] {
  return breaches.flatMap((breach): Button[] => {
    if (breach?.state !== "waiting" || !card.canAnswer(BREACH + breach.shield, breach.keeper)) return [];
    const detail = breach.chance === null ? "" : t("T20.Breach.toHold", { chance: percent(breach.chance) });
    const data = { actor: breach.keeper, shield: breach.shield };
    return [{ action: "breach", label: t("T20.Breach.roll"), detail, icon: "shield-halved", look: "primary", data }];
  });
}

export function targetDetails(card: Casting, { actor, breaches, hits, isTooSlow }: Target): Block[] {
  const slots = { name: nameIn(card, actor), count: SLAM_METRES_A_ROUND };
  const slow = isTooSlow ? [{ notes: [{ text: t("T20.Story.slamNeeds", slots) }] }] : [];
  return [...breachDetails(card, breaches), ...hits.flatMap((hit) => hitDetails(card, hit)), ...slow];
}

export function breachDetails(card: Casting, breaches: Breaches): Block[] {
  return breaches.flatMap((breach): Block[] => {
    if (!breach?.rolls) return [];
    const { defender, attacker } = breach.rolls;
    const { dice, sum = "" } = rollText(defender);
    const name = t(breach.isMirror ? "T20.Breach.mirrorOf" : "T20.Breach.shieldOf", {
      name: card.nameOf(breach.keeper),
    });
    return [
      {
        name,
        dice,
        sum: attacker ? t("T20.Breach.against", { sum, total: attacker.total, face: attacker.face }) : sum,
      },
    ];
  });
}
