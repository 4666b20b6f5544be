import { ItemModel } from "../../data/item.ts";
import { DisciplineModel, FeatModel, TalentModel } from "../../data/t20/training.ts";
import { UsageModel } from "../../data/t20/usage.ts";
import { addItemsUnchecked } from "../../documents/edits.ts";
import { isItemOf } from "../../documents/item.ts";
import { SYSTEM } from "../../platform/system.ts";
import type { Feat } from "../../rules/t20/feats.ts";
import { type Discipline, isShipped, type Talent, talentOf, TALENTS } from "../../rules/t20/talents.ts";
import type { T20Actor } from "./actors.ts";

/** Brings Items from the compendium and the sidebar, so that a Talent arrives with its Disciplines and they with their usages. */

export interface Lessons {
  readonly feat?: Feat;
  readonly talents?: readonly Talent[];
  readonly disciplines?: readonly Discipline[];
  /** An Item that is on its way to the actor already. */
  readonly except?: Item.Implementation;
}

/** What makes two Items the same thing to learn. Blank for what an actor may have several of. */
function lessonOf({ system }: { readonly system: unknown }): string {
  if (system instanceof TalentModel) return `talent ${system.talent}`;
  if (system instanceof DisciplineModel) return `discipline ${system.discipline}`;
  return system instanceof UsageModel ? `usage ${system.key || system.parent.name}` : "";
}

export async function learn(actor: T20Actor, lessons: Lessons): Promise<void> {
  // The type definitions do not know what kind of document a pack holds.
  const documents = ((await game.packs.get(`${SYSTEM}.t20-powers`)?.getDocuments()) ?? []) as Item.Implementation[];
  const held = [...actor.items, ...(lessons.except ? [lessons.except] : [])].map(lessonOf).filter(Boolean);
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const items = [...documents, ...game.items.filter(isOwn)].flatMap((item) => {
    if (!isItemOf(item, ItemModel)) return [];
    const model: ItemModel = item.system;
    if (!isAmong(model, lessons) || held.includes(lessonOf(item))) return [];
    held.push(...[lessonOf(item)].filter(Boolean));
    const system = {
      ...model.toObject(),
      ...(model instanceof FeatModel && { talent: lessons.feat?.talent || "none" }),
    };
    return { name: item.name, type: item.type, img: item.img ?? "", sort: last + item.sort, system };
  });
  if (items.length > 0) await addItemsUnchecked(actor, items);
}

/** The Talents that a new psionic can be tested for: the author's, and the group's own in the Items sidebar. */
export function talentsOnOffer(): Talent[] {
  const own = game.items.contents.flatMap(({ system }) => (system instanceof TalentModel ? system.talent : []));
  return [...new Set([...TALENTS, ...own])];
}

function isOwn({ system }: Item.Implementation): boolean {
  if (system instanceof TalentModel) return !isShipped(system.talent);
  return (system instanceof DisciplineModel || system instanceof UsageModel) && !isShipped(system.discipline);
}

function isAmong(system: ItemModel, { feat, talents = [], disciplines = [] }: Lessons): boolean {
  if (system instanceof FeatModel) return system.feat === feat?.kind;
  if (system instanceof TalentModel) return talents.includes(system.talent);
  if (!(system instanceof DisciplineModel || system instanceof UsageModel)) return false;
  return talents.includes(talentOf(system.discipline)) || disciplines.includes(system.discipline);
}
