import { EffectModel, ModeModel } from "../../../data/trinity/powers.ts";
import { rungText } from "../../../data/trinity/rungs.ts";
import { rulingsInForce } from "../../../data/trinity/settings.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, t } from "../../../platform/i18n.ts";
import { isCharacter, type TrinityActor } from "../../../play/trinity/actors.ts";
import { knownModes } from "../../../play/trinity/modes.ts";
import { type Climber, ladder, type NextDot, nextDot, type Rung } from "../../../rules/trinity/ladder.ts";
import type { Fields } from "../../sheets/fields.ts";
import { itemRow } from "../../sheets/items.ts";
import { modeOffer } from "./advancement.ts";

/** Nearness is told by a shape and a word as well as by colour. */
const ICONS = { mastered: "star", known: "circle-check", near: "circle-half-stroke", beyond: "mountain" } as const;

/** One for each Mode, drawn by `trinity/sheet/ladder` with level 5 at the top. Auxiliary ones come last. */
export function ladderViews(actor: TrinityActor, fields: Fields): object[] {
  const rulings = rulingsInForce();
  const modes = itemsOf(actor, ModeModel).sort(
    (one, other) => Number(one.system.auxiliary) - Number(other.system.auxiliary),
  );
  return modes.map((item) => {
    const { aptitude, auxiliary, identifier } = item.system;
    const climber = climberOn(actor, item);
    const [rungs, next] = [ladder(climber, rulings), nextDot(climber, rulings)];
    return {
      ...itemRow(item, { detail: auxiliary ? t("Trinity.Sheet.auxiliary") : "" }),
      aptitude,
      score: fields.ofItem(item, "system.score", { kind: "dots", look: "bare" }),
      rungs: rungs.map((rung, at) => rungView(identifier, rung, next?.rungs[at])).toReversed(),
      nextDot: next && nextDotText(rungs, next),
      offer: actor.isOwner && isCharacter(actor) && modeOffer(item).find(({ price }) => price <= actor.system.xpLeft),
    };
  });
}

function climberOn(actor: TrinityActor, { system: { identifier, score } }: ItemOf<ModeModel>): Climber {
  const others = knownModes(actor).filter(({ key }) => key !== identifier);
  const mastered = itemsOf(actor, EffectModel).flatMap(({ system }) => (system.mastered ? system.modes : []));
  return {
    psi: actor.system.psi,
    score,
    cover: Math.max(0, ...others.map((mode) => mode.score)),
    mastered: mastered.filter(({ key }) => key === identifier).map(({ level }) => level),
  };
}

function rungView(mode: string, { level, nearness, price, chance }: Rung, next: Rung | undefined): object {
  return {
    level,
    nearness,
    nearnessLabel: t(`Trinity.Ladder.${nearness}`),
    icon: ICONS[nearness],
    text: rungText(mode, level) || t("Trinity.Ladder.undescribed"),
    price: t("Trinity.Ladder.price", { psi: price }),
    odds: percent(chance),
    filled: Math.round(chance * 100),
    nextOdds: next && next.chance > chance ? percent(next.chance) : "",
  };
}

function nextDotText(rungs: readonly Rung[], { score, rungs: after, baseDots, extraPsi }: NextDot): string {
  const oddsIn = (ladderRungs: readonly Rung[]): string => percent(ladderRungs[score - 1]?.chance ?? 0);
  const data = { level: score, from: oddsIn(rungs), to: oddsIn(after), extraPsi, dots: baseDots ?? 0 };
  return t(baseDots ? "Trinity.Ladder.nextWithBase" : "Trinity.Ladder.next", data);
}
