import type { EffectModel } from "../../../data/trinity/powers.ts";
import { edit } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { TrinityActor } from "../../../play/trinity/psion.ts";
import { checkXp } from "../../../play/trinity/saved.ts";
import { confirm } from "../../dialog/prompts.ts";
import { usesOf } from "./lists.ts";

export async function master(actor: TrinityActor, item: ItemOf<EffectModel>): Promise<void> {
  checkXp(actor, item);
  const above = usesOf(actor, item.system).filter(({ level, score }) => level > score);
  const question = [
    t("Trinity.Sheet.masterQuestion", { name: item.name, xp: item.system.level }),
    ...above.map(({ name, level, score }) => t("Trinity.Sheet.masterAbove", { name, level, score })),
  ];
  if (!(await confirm(t("Trinity.Sheet.masterTitle"), question.join(" "))) || item.system.mastered) return;
  checkXp(actor, item);
  await edit(item, { "system.mastered": true });
}
