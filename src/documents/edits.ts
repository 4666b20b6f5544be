import type { SubtypeOf, SystemData, ValueAt, Written } from "./written.ts";

/** Foundry's definitions take any `system` in a write. These check it against the subtype's model. */

export type Editable = Actor.Implementation | Item.Implementation;

export type ItemData = {
  [Type in SubtypeOf<"Item">]: {
    readonly name: string;
    readonly type: Type;
    readonly img?: string;
    readonly system?: SystemData<"Item", Type>;
  };
}[SubtypeOf<"Item">];

/** `values` has dotted paths as keys, such as "system.pool.value". */
export function edit<Document extends Editable | ChatMessage.Implementation, Path extends string>(
  document: Document,
  values: { readonly [Key in Path]: Written<ValueAt<Document, Key>> },
): Promise<void> {
  return editUnchecked(document, values);
}

/** For paths that are known only at run time, such as an input's name. Foundry checks them against the schema. */
export async function editUnchecked(
  document: Editable | ChatMessage.Implementation,
  values: object,
  options: object = {},
): Promise<void> {
  await document.update(foundry.utils.expandObject(values), options);
}

export function addItems(actor: Actor.Implementation, items: readonly ItemData[]): Promise<Item.Implementation[]> {
  return addItemsUnchecked(actor, items);
}

/** For a subtype that is known only at run time, as in a copy. */
export async function addItemsUnchecked(
  actor: Actor.Implementation,
  items: readonly { readonly name: string; readonly type: string; readonly img?: string; readonly system?: object }[],
): Promise<Item.Implementation[]> {
  // The subtype is a string here, and a union of literals to the compiler.
  return (await actor.createEmbeddedDocuments("Item", items as Item.CreateData[])) ?? [];
}

/** Messages that are stored together share a time, and ties go by id. So their ids rise in the order given. */
export async function createMessages(messages: readonly object[]): Promise<ChatMessage.Implementation[]> {
  const ids = messages.map(() => foundry.utils.randomID()).sort();
  const data = messages.map((message, index) => ({ _id: ids[index], ...message }));
  return data.length > 0 ? ChatMessage.createDocuments(data, { keepId: true }) : [];
}
