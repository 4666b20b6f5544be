import { ItemModel } from "../../data/item.ts";
import { DisciplineModel, FeatModel, TalentModel } from "../../data/t20/training.ts";
import { UsageModel } from "../../data/t20/usage.ts";
import { addItems } from "../../documents/edits.ts";
import { isItemOf } from "../../documents/item.ts";
import { SYSTEM } from "../../platform/system.ts";
import type { Feat } from "../../rules/t20/feats.ts";
import { type Discipline, type Talent, TALENT_OF } from "../../rules/t20/talents.ts";
import type { T20Actor } from "./actors.ts";

/** Brings Items from the compendium, so that a Talent arrives with its Disciplines and they with their usages. */

export interface Lessons {
  readonly feat?: Feat;
  readonly talents?: readonly Talent[];
  readonly disciplines?: readonly Discipline[];
  /** An Item that is on its way to the actor already. */
  readonly except?: Item.Implementation;
}

/** What makes two Items the same thing to learn. Blank for what an actor may have several of. */
export function lessonOf({ system }: { readonly system: unknown }): string {
  if (system instanceof TalentModel) return `talent ${system.talent}`;
  if (system instanceof DisciplineModel) return `discipline ${system.discipline}`;
  return system instanceof UsageModel && system.key ? `usage ${system.key}` : "";
}

export async function learn(actor: T20Actor, lessons: Lessons): Promise<void> {
  // The type definitions do not know what kind of document a pack holds.
  const documents = ((await game.packs.get(`${SYSTEM}.t20-powers`)?.getDocuments()) ?? []) as Item.Implementation[];
  const held = [...actor.items, ...(lessons.except ? [lessons.except] : [])].map(lessonOf).filter(Boolean);
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const items = documents.flatMap((item) => {
    if (!isItemOf(item, ItemModel)) return [];
    const model: ItemModel = item.system;
    if (!isAmong(model, lessons) || held.includes(lessonOf(item))) return [];
    const system = {
      ...model.toObject(),
      ...(model instanceof FeatModel && { talent: lessons.feat?.talent || "none" }),
    };
    return { name: item.name, type: item.type, img: item.img ?? "", sort: last + item.sort, system };
  });
  if (items.length > 0) await addItems(actor, items);
}

function isAmong(system: ItemModel, { feat, talents = [], disciplines = [] }: Lessons): boolean {
  if (system instanceof FeatModel) return system.feat === feat?.kind;
  if (system instanceof TalentModel) return talents.includes(system.talent);
  if (!(system instanceof DisciplineModel || system instanceof UsageModel)) return false;
  return talents.includes(TALENT_OF[system.discipline]) || disciplines.includes(system.discipline);
}
