import { t } from "../../platform/i18n.ts";
import { type Changes, combine, NO_CHANGES } from "../../rules/changes.ts";
import { rounds, type Span } from "../../rules/clock.ts";
import { pointsIn, suffices } from "../../rules/trinity/aim.ts";
import { isDamage } from "../../rules/trinity/results.ts";
import { rowAt, spanOf } from "../../rules/trinity/tables.ts";
import { newEffect } from "../effects.ts";
import { type Built, type Casting, isSecret } from "./casting.ts";

/** The running effects that a casting starts. */

/** A modifier runs on whom it changes. Anything else that lasts runs on the caster, whose clock it is. */
export function onCaster(casting: Casting, built: Built): Changes {
  const { targets } = casting.card;
  const isModifier = built.shape.result === "modifier";
  if (built.shape.reach === "self") return running(casting, built, built.result, { modifies: isModifier });
  if (isModifier && targets.length > 0) return NO_CHANGES;
  // A target's sheet lists what covers it, which must not happen to one who may yet resist.
  const covers = built.shape.reach === "medium" ? targets.map(({ actor }) => actor) : [];
  return running(casting, built, built.result, { modifies: false, covers });
}

export function onTarget(casting: Casting, built: Built, result: number): Changes {
  return running(casting, built, result, { modifies: true });
}

/** Base dots give a duration for nothing, which a blow, or an effect that is meant to be instant, does without. */
function spanFor({ scale }: Casting, { shape, aim, allocation, dots, result }: Built): Span | null {
  const table = scale.tables.find(({ key }) => key === "duration");
  const spanAt = (at: number): Span | null => spanOf(table ? rowAt(table, at, scale) : null);
  if (shape.result === "duration") return spanAt(result);

  const stated = aim.needs.find((need) => need.table === "duration")?.dots ?? 0;
  const isWanted = pointsIn(allocation, "duration") > 0 || (stated > 0 ? !!spanAt(stated) : !isDamage(shape.result));
  const span = isWanted ? spanAt(pointsIn(dots, "duration")) : null;
  // A modifier has to hold for the turn at least, or it would change nothing.
  return span ?? (shape.result === "modifier" ? rounds(1) : null);
}

interface Hold {
  readonly modifies: boolean;
  readonly covers?: readonly string[];
}

function running(casting: Casting, built: Built, result: number, { modifies, covers = [] }: Hold): Changes {
  const { card } = casting;
  const lasts = spanFor(casting, built);
  if (!lasts || !suffices(built.aim, result)) return NO_CHANGES;
  const effect = newEffect({
    kind: "casting",
    name: card.data.title || t("Effect.unnamed"),
    img: card.data.img,
    keeper: card.casterUuid,
    targets: covers,
    audience: isSecret(card) ? "gm" : "all",
    modifiers: modifies ? [{ stat: built.shape.stat, amount: result }] : [],
    lasts,
  });
  return combine({ start: [effect] });
}
