import { EffectModel } from "../../data/trinity/powers.ts";
import { addItems } from "../../documents/edits.ts";
import { itemsOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { inform } from "../../platform/refusal.ts";
import { type Need, NO_LIMITS, pointsIn, tablesOf } from "../../rules/trinity/aim.ts";
import type { Built } from "../../rules/trinity/build.ts";
import { MAX_AIM } from "../../rules/trinity/tables.ts";
import { requireOwner } from "../post.ts";
import { type CastingCard, seenOn } from "./casting.ts";
import { modesText } from "./modes.ts";

/** Saving an improvised effect. */

const WORDS_IN_A_NAME = 3;

/** An effect with no name is called after its Modes, so the name alone does not tell two apart. */
export function isSaved(card: CastingCard, built: Built | null): boolean {
  const { caster, data } = card;
  const { result } = built?.shape ?? data.aim;
  const saved = caster ? itemsOf(caster, EffectModel) : [];
  return saved.some(({ name, system }) => name === nameFor(card) && system.aim.result === result);
}

/** Keeps the effect as it was built, so that casting it again aims at the same rows. */
export async function saveEffect(card: CastingCard): Promise<void> {
  const { made, isSpentInSecret } = seenOn(card);
  // A GM who saves it would put the secret on the player's sheet.
  const built = isSpentInSecret ? null : (made?.built ?? null);
  if (isSaved(card, built)) return;
  const { img, modes, aim, extraPsi, willpower, impressive } = card.data;
  const limits = built && built.shape.result !== aim.result ? NO_LIMITS : {};
  const needs = (built ? needsOf(built) : aim.needs).map((need) =>
    // Next time there will be other targets, somewhere else.
    card.targets.length > 0 && ["range", "targets"].includes(need.table) ? { ...need, dots: 0 } : need,
  );
  const system = {
    modes: modes.map(({ key, level }) => ({ key, level })),
    aim: { ...aim, ...built?.shape, ...limits, needs },
    extraPsi,
    willpower,
    impressive,
  };
  const [actor, name] = [requireOwner(card.casterUuid), nameFor(card)];
  await addItems(actor, [{ name, type: "trinityEffect", img, system }]);
  inform(t("Trinity.Card.saved", { effect: name, name: actor.name }));
}

/** A few words of intent, such as "fireball", name an effect that would be called after its Modes. */
function nameFor({ data: { title, intent, modes } }: CastingCard): string {
  const isName = title === modesText(modes) && intent !== "" && intent.split(/\s+/).length <= WORDS_IN_A_NAME;
  return isName ? intent.charAt(0).toLocaleUpperCase() + intent.slice(1) : title;
}

function needsOf({ aim, allocation, dots }: Built): Need[] {
  const stated = (table: string): number => aim.needs.find((need) => need.table === table)?.dots ?? 0;
  return tablesOf(aim).flatMap((table) => {
    if (table === aim.result) return stated(table) > 0 ? { table, dots: stated(table) } : [];
    return { table, dots: pointsIn(allocation, table) > 0 ? Math.min(pointsIn(dots, table), MAX_AIM) : stated(table) };
  });
}
