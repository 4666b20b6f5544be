/**
 * Writes whose keys are known only at run time: a meter's path, an input's name, a game's own subtype.
 * The compiler cannot check them, so they all pass through here, and Foundry checks them against the schema.
 */

export type Editable = Actor.Implementation | Item.Implementation;

export interface ItemData {
  readonly name: string;
  readonly type: string;
  readonly img?: string;
  readonly system?: object;
}

/** `values` has dotted paths as keys, such as "system.pool.value". */
export async function edit(document: Editable, values: object, options: object = {}): Promise<void> {
  await document.update(foundry.utils.expandObject(values), options);
}

export async function addItems(
  actor: Actor.Implementation,
  items: readonly ItemData[],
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
