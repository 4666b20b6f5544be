import { t } from "../../../platform/i18n.ts";
import { targetsAround } from "../../../play/trinity/area.ts";
import type { CastingCard } from "../../../play/trinity/casting.ts";
import type { Built } from "../../../rules/trinity/build.ts";
import { areaOf } from "../../../rules/trinity/reach.ts";
import { clause } from "../../cards/story.ts";
import type { Button } from "../../parts/buttons.ts";

/** Offers the tokens inside an Area, around the first target or the psion, where some are not yet targets. */
export function areaButtons(card: CastingCard, built: Built): Button[] {
  const area = built.shape.reach === "self" ? null : areaOf(built);
  if (area === null || card.undone || !card.caster?.isOwner) return [];
  const targeted = card.targets.map(({ actor }) => actor);
  return [...new Set([...targeted.slice(0, 1), card.casterUuid])].flatMap((middle) => {
    const inside = targetsAround(middle, area, card.casterUuid);
    if (inside.every(({ actor }) => targeted.includes(actor))) return [];
    const label = clause(card, "Trinity.Target.around", { target: middle });
    const names = inside.map(({ name, concealed }) => (concealed ? t("Trinity.Target.hidden", { name }) : name));
    return { action: "fillArea", label, detail: names.join(", "), data: { middle, area } };
  });
}
