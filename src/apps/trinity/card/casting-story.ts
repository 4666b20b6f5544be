import { tableName } from "../../../data/trinity/names.ts";
import { t } from "../../../platform/i18n.ts";
import type { CastingCard, SeenCasting } from "../../../play/trinity/casting.ts";
import type { Span } from "../../../rules/clock.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { Made } from "../../../rules/trinity/cards/casting.ts";
import { isClairsentient } from "../../../rules/trinity/perception.ts";
import { sentences } from "../../cards/story.ts";
import { spanText } from "../../parts/time.ts";
import { counted, resultText } from "../meaning.ts";
import { aftermathText } from "./target-blocks.ts";
import { tell } from "./tell.ts";

/** What a casting did, from this reader's side. */
export function castingStory(card: CastingCard, result: SeenCasting): string {
  const { shortfall = 0, backlash = null, stage } = result.numbers?.overdraw ?? {};
  const damage = t("Trinity.Result.bashing", { levels: shortfall + (backlash ?? 0) });
  const toll = stage === "burnt" ? stage : stage === "conscious" || result.stage === "lost" ? "hurt" : "out";
  return sentences(
    lead(card, result),
    backlash !== null && tell(card, `Trinity.Story.Overdrew.${toll}`, [], { damage }),
  );
}

function lead(card: CastingCard, { outcome, stage, made }: SeenCasting): string {
  const aimedAt = card.data.aim.reach === "self" ? [] : card.targets.map(({ actor }) => actor);
  if (outcome !== "success") return tell(card, `Trinity.Story.${outcome}`);
  if (stage === "spending") return tell(card, `Trinity.Story.${aimedAt.length > 0 ? "aiming" : "spending"}`, aimedAt);
  if (stage === "held" || stage === "lost") return tell(card, `Trinity.Story.${stage}`);
  if (!made) return tell(card, "Trinity.Story.secret");
  return made.suffices ? effectStory(card, made) : tell(card, "Trinity.Story.weak");
}

function effectStory(card: CastingCard, made: Seen<Made>): string {
  const { targets, shape, contact } = made;
  // A reading's duration is left out, to make room for what it finds.
  const lasts = contact ? null : made.lasts;
  const [target] = targets;
  if (!target) {
    const isOwn = shape.reach === "self" && made.kind !== "utility";
    return sentences(landed(card, made, made.amount, isOwn ? [card.casterUuid] : []), lasting(lasts));
  }

  const actors = targets.map(({ actor }) => actor);
  if (targets.length > 1) {
    const holds = targets.some(({ fate }) => fate?.state === "landed" && !fate.isLifted);
    const isInFull = targets.every(({ fate }) => fate?.state === "landed" && fate.amount === made.amount);
    const told = isInFull ? landed(card, made, made.amount, actors) : tell(card, "Trinity.Story.several", actors);
    return sentences(told, holds && lasting(lasts));
  }
  const { fate } = target;
  if (fate?.state !== "landed") return tell(card, `Trinity.Story.${fate?.state ?? "unknown"}`, actors);
  return sentences(
    landed(card, made, fate.amount, actors),
    aftermathText(card, target),
    !fate.isLifted && lasting(lasts),
  );
}

function landed(card: CastingCard, made: Seen<Made>, amount: number, targets: readonly string[]): string {
  const { kind, contact, shape, scale } = made;
  if (contact && (targets.length > 0 || isClairsentient(contact))) {
    return tell(card, `Trinity.Story.Contact.${contact}`, targets);
  }
  return tell(card, `Trinity.Kind.${kind}.${targets.length > 0 ? "lands" : "alone"}`, targets, {
    levels: counted("levels", amount),
    result: resultText(shape, amount, scale),
    table: tableName(shape.result, scale.tables),
  });
}

function lasting(span: Span | null): string {
  if (!span) return "";
  const { unit } = span;
  return t(`Trinity.Story.Lasts.${unit === "scene" || unit === "untilEnded" ? unit : "span"}`, {
    time: spanText(span),
  });
}
