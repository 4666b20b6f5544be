import type { ItemModel } from "../../data/item.ts";
import { DisciplineModel, FeatModel, TalentModel } from "../../data/t20/training.ts";
import { UsageModel } from "../../data/t20/usage.ts";
import { addItems } from "../../documents/edits.ts";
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
  const documents: unknown[] = (await game.packs.get(`${SYSTEM}.t20-powers`)?.getDocuments()) ?? [];
  const held = [...actor.items, ...(lessons.except ? [lessons.except] : [])].map(lessonOf).filter(Boolean);
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const items = documents
    .filter((item) => item instanceof Item)
    .filter((item) => isAmong(item.system, lessons) && !held.includes(lessonOf(item)))
    .map(({ name, type, img, system, sort }) => ({
      name,
      type,
      img: img ?? "",
      sort: last + sort,
      system: { ...system.toObject(), ...(system instanceof FeatModel && { talent: lessons.feat?.talent || "none" }) },
    }));
  if (items.length > 0) await addItems(actor, items);
}

function isAmong(system: ItemModel | object, { feat, talents = [], disciplines = [] }: Lessons): boolean {
  if (system instanceof FeatModel) return system.feat === feat?.kind;
  if (system instanceof TalentModel) return talents.includes(system.talent);
  if (!(system instanceof DisciplineModel || system instanceof UsageModel)) return false;
  return talents.includes(TALENT_OF[system.discipline]) || disciplines.includes(system.discipline);
}
