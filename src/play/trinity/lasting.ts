import { t } from "../../platform/i18n.ts";
import { type Changes, combine, NO_CHANGES } from "../../rules/changes.ts";
import { rounds, type Span } from "../../rules/clock.ts";
import { pointsIn, suffices } from "../../rules/trinity/aim.ts";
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

/** A modifier with no duration holds for the turn. */
export function spanFor({ scale }: Casting, { shape, dots, result }: Built): Span | null {
  const duration = scale.tables.find(({ key }) => key === "duration");
  const row = duration && rowAt(duration, shape.result === "duration" ? result : pointsIn(dots, "duration"), scale);
  return spanOf(row ?? null) ?? (shape.result === "modifier" ? rounds(1) : null);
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
