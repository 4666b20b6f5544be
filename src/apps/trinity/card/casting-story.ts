import { t } from "../../../platform/i18n.ts";
import { type CastingCard, type SeenCasting, tableName } from "../../../play/trinity/casting.ts";
import type { Span } from "../../../rules/clock.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { Made } from "../../../rules/trinity/cards/casting.ts";
import { isClairsentient } from "../../../rules/trinity/perception.ts";
import { spanText } from "../../parts/time.ts";
import { resultText } from "../meaning.ts";
import { takenText } from "./impact.ts";
import { personOf, sentences, sidesOf } from "./sides.ts";
import { struckBy } from "./target-blocks.ts";

/** What a casting did, from this reader's side. */
export function castingStory(card: CastingCard, result: SeenCasting): string {
  const { shortfall = 0, backlash = null } = result.numbers?.overdraw ?? {};
  const damage = t("Trinity.Result.bashing", { levels: shortfall + (backlash ?? 0) });
  return sentences(
    lead(card, result),
    backlash !== null && t(`Trinity.Story.overdrew.${personOf(card)}`, { ...sidesOf(card), damage }),
  );
}

function lead(card: CastingCard, { outcome, stage, made }: SeenCasting): string {
  const aimedAt = card.data.aim.reach === "self" ? [] : card.targets.map(({ actor }) => actor);
  const [person, sides] = [personOf(card), sidesOf(card, aimedAt)];
  if (outcome !== "success") return t(`Trinity.Story.${outcome}.${person}`, sides);
  if (stage === "spending") return t(`Trinity.Story.${aimedAt.length > 0 ? "aiming" : "spending"}.${person}`, sides);
  if (stage === "held" || stage === "lost") return t(`Trinity.Story.${stage}.${person}`, sides);
  if (!made) return t(`Trinity.Story.secret.${person}`, sides);
  return made.suffices ? effectStory(card, made) : t(`Trinity.Story.weak.${person}`, sides);
}

function effectStory(card: CastingCard, made: Seen<Made>): string {
  const { targets, shape, lasts } = made;
  const [target] = targets;
  if (!target) {
    const isOwn = shape.reach === "self" && made.kind !== "utility";
    return sentences(landed(card, made, made.amount, isOwn ? [card.casterUuid] : []), lasting(lasts));
  }

  const sides = sidesOf(
    card,
    targets.map(({ actor }) => actor),
  );
  if (targets.length > 1) {
    const holds = targets.some(({ fate }) => fate?.state === "landed");
    return sentences(t(`Trinity.Story.several.${personOf(card)}`, sides), holds && lasting(lasts));
  }
  const { actor, fate } = target;
  if (fate?.state !== "landed") return t(`Trinity.Story.${fate?.state ?? "unknown"}.${personOf(card)}`, sides);
  return sentences(landed(card, made, fate.amount, [actor]), takenText(card, struckBy(target)), lasting(lasts));
}

function landed(card: CastingCard, made: Seen<Made>, amount: number, targets: readonly string[]): string {
  const { kind, contact, shape, scale } = made;
  const [person, sides] = [personOf(card), sidesOf(card, targets)];
  if (contact && (targets.length > 0 || isClairsentient(contact))) {
    return t(`Trinity.Story.Contact.${contact}.${person}`, sides);
  }
  const slots = {
    ...sides,
    amount,
    result: resultText(shape, amount, scale),
    table: tableName(shape.result, scale.tables),
  };
  return t(`Trinity.Kind.${kind}.${targets.length > 0 ? "lands" : "alone"}.${person}`, slots);
}

function lasting(span: Span | null): string {
  if (!span) return "";
  const { unit } = span;
  return t(`Trinity.Story.Lasts.${unit === "scene" || unit === "untilEnded" ? unit : "span"}`, {
    time: spanText(span),
  });
}
