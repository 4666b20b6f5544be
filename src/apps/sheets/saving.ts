import { Model } from "../../data/model.ts";
import { isPsion, type PsionActor } from "../../documents/actor.ts";
import { edit, type Editable } from "../../documents/edits.ts";
import { explain } from "../../platform/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import { quantity, readNumber, whole } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { fieldAt, Fields, type Refused } from "./fields.ts";

const { BooleanField, NumberField } = foundry.data.fields;

/**
 * Saves a sheet's inputs one at a time. Foundry's own handler sends every input on each change, so one bad field
 * would block the rest, and a pool that a card had just changed would be written back.
 */
export class Saving {
  readonly #refused = new Map<string, Refused>();
  /** A list is saved whole, so each edit has to start from the one before. */
  readonly #queue = new foundry.utils.Semaphore(1);

  fields(document: Editable, rootId: string): Fields {
    return new Fields(document, rootId, this.#refused);
  }

  async save(document: Editable, { name, text }: { name: string; text: string }): Promise<void> {
    const [, itemId, path = name] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
    const subject = itemId && isPsion(document) ? document.items.get(itemId) : document;
    if (!subject) return;
    try {
      const value = read(subject, path, text);
      this.#refused.delete(name);
      await this.#queue.add(() =>
        isPsion(document) ? keepingFull(document, subject, path, value) : write(subject, path, value),
      );
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#refused.set(name, { text, problem: explain(error) });
    }
  }

  forget(): void {
    this.#refused.clear();
  }
}

function read(document: Editable, path: string, text: string): unknown {
  const value = parse(document, path, text);
  const model: unknown = document.system;
  if (model instanceof Model) model.checkInput(path, value);
  return value;
}

function parse(document: Editable, path: string, text: string): unknown {
  const field = fieldAt(document, path);
  if (field instanceof BooleanField) return text === "true";
  if (path === "name" && text.trim() === "") throw new RulesError(path, "blank");
  if (!(field instanceof NumberField)) return text;
  if (field.nullable && text.trim() === "") return null;
  const bounds = { min: field.min ?? -LIMITS.quantity, max: field.max ?? LIMITS.quantity };
  return (field.integer ? whole : quantity)(path, readNumber(path, text), bounds);
}

async function write(document: Editable, path: string, value: unknown): Promise<void> {
  const [, list, inside] = /^(.+?)\.(\d+(?:\..+)?)$/.exec(path) ?? [];
  if (!list || !inside) return edit(document, { [path]: value });
  const copy: object = Object(foundry.utils.getProperty(document.toObject(), list));
  foundry.utils.setProperty(copy, inside, value);
  return edit(document, { [list]: copy });
}

/** A full pool stays full when its maximum changes, so a new character needs only the ratings typed in. */
async function keepingFull(actor: PsionActor, subject: Editable, path: string, value: unknown): Promise<void> {
  const before = actor.system.stored;
  const was = actor.system.bounds(before);
  await write(subject, path, value);
  const { stored } = actor.system;
  const moved = Object.entries(actor.system.bounds(stored)).filter(([meter, { max }]) => {
    const [old, held] = [was[meter], stored.meters[meter] ?? 0];
    return old && max !== old.max && (held === old.max || (held > max && held < old.max));
  });
  if (moved.length > 0)
    await edit(actor, Object.fromEntries(moved.map(([meter, { max }]) => [`system.${meter}`, max])));
}
