import { EffectModel } from "../../data/trinity/powers.ts";
import { addItems } from "../../documents/edits.ts";
import { itemsOf } from "../../documents/item.ts";
import { type Need, pointsIn, tablesOf } from "../../rules/trinity/aim.ts";
import type { Built } from "../../rules/trinity/build.ts";
import { MAX_AIM } from "../../rules/trinity/tables.ts";
import { requireOwner } from "../post.ts";
import { type CastingCard, seenOn } from "./casting.ts";

/** Saving an improvised effect. */

/** An effect with no name is called after its Modes, so the name alone does not tell two apart. */
export function isSaved({ caster, data }: CastingCard, built: Built | null): boolean {
  const { result } = built?.shape ?? data.aim;
  const saved = caster ? itemsOf(caster, EffectModel) : [];
  return saved.some(({ name, system }) => name === data.title && system.aim.result === result);
}

/** Keeps the effect as it was built, so that casting it again aims at the same rows. */
export async function saveEffect(card: CastingCard): Promise<void> {
  const { made, isSpentInSecret } = seenOn(card);
  // A GM who saves it would put the secret on the player's sheet.
  const built = isSpentInSecret ? null : (made?.built ?? null);
  if (isSaved(card, built)) return;
  const { title, img, modes, aim, extraPsi, willpower, impressive } = card.data;
  const limits = built && built.shape.result !== aim.result ? { cap: null, minimum: 0, goal: 0 } : {};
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
  await addItems(requireOwner(card.casterUuid), [{ name: title, type: "trinityEffect", img, system }]);
}

function needsOf({ aim, allocation, dots }: Built): Need[] {
  const stated = (table: string): number => aim.needs.find((need) => need.table === table)?.dots ?? 0;
  return tablesOf(aim).flatMap((table) => {
    if (table === aim.result) return stated(table) > 0 ? { table, dots: stated(table) } : [];
    return { table, dots: pointsIn(allocation, table) > 0 ? Math.min(pointsIn(dots, table), MAX_AIM) : stated(table) };
  });
}
