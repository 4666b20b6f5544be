import type { Field } from "../../data/fields.ts";
import { Model } from "../../data/model.ts";
import { isPsion } from "../../documents/actor.ts";
import { editUnchecked, type Editable } from "../../documents/edits.ts";
import { explain } from "../../platform/i18n.ts";
import { vocabulary } from "../../platform/quantities.ts";
import { isTypedMeter, keepingMeters, typeIntoMeter } from "../../play/meters.ts";
import { notingByHand } from "../../play/set-by-hand.ts";
import { RulesError } from "../../rules/errors.ts";
import { quantity, whole } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { readsAsChange } from "../../rules/meters.ts";
import { readTotal } from "../../rules/money.ts";
import { readSpelt } from "../../rules/quantities/spelt.ts";
import { entered } from "../parts/controls.ts";
import { fieldAt, Fields, type Refused } from "./fields.ts";

const { BooleanField, NumberField } = foundry.data.fields;

/** How long a refused entry stays in its box, with the reason, before the stored value comes back. */
const REFUSAL_MS = 6000;
/** A quantity, a meter's maximum and what it follows from, where "+1" can only mean one more. */
const COUNTS = /^system\.(quantity|\w+\.max|poolSize|psi|abilities\.\w+)$/;

interface Sheet {
  readonly id: string;
  readonly document: Editable;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

/**
 * Saves a sheet's inputs one at a time. Foundry's own handler sends every input on each change, so one bad field
 * would block the rest, and a pool that a card had just changed would be written back.
 */
export class InputSaver {
  readonly #sheet: Sheet;
  readonly #refused = new Map<string, Refused & { readonly stored: unknown }>();
  /** A list is saved whole, so each edit has to start from the one before. */
  readonly #queue = new foundry.utils.Semaphore(1);

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  fields(isEditing: boolean): Fields {
    // A refused entry must not cover a value that a card has changed since.
    for (const [name, { stored }] of this.#refused) if (stored !== this.#stored(name)) this.#refused.delete(name);
    return new Fields(this.#sheet.document, { rootId: this.#sheet.id, isEditing, refused: this.#refused });
  }

  /** Saves the input that an event came from. False when it came from something else, which is Foundry's to handle. */
  onChange(event: Event): boolean {
    const input = entered(event);
    // A module's input is outside the schema, so Foundry reads it, with the type that it gives it.
    if (input?.name.startsWith("flags.")) return false;
    if (input && this.#sheet.isEditable) void this.#save(input.name, input.text).finally(() => this.#sheet.render());
    return !!input;
  }

  forget(): void {
    this.#refused.clear();
  }

  async #save(name: string, text: string): Promise<void> {
    const { subject, path } = this.#locate(name);
    if (!subject) return;
    try {
      await this.#queue.add(() => store(this.#sheet.document, subject, path, text));
      this.#refused.delete(name);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.#refuse(name, { text, problem: explain(error) });
    }
  }

  #refuse(name: string, entry: Refused): void {
    const refused = { ...entry, stored: this.#stored(name) };
    this.#refused.set(name, refused);
    setTimeout(() => {
      if (this.#refused.get(name) !== refused) return;
      this.#refused.delete(name);
      void this.#sheet.render();
    }, REFUSAL_MS);
  }

  #stored(name: string): unknown {
    const { subject, path } = this.#locate(name);
    return subject && foundry.utils.getProperty(subject._source, path);
  }

  /** An input that is named "items.<id>.<path>" belongs to one of the actor's Items. */
  #locate(name: string): { subject: Editable | undefined; path: string } {
    const { document } = this.#sheet;
    const [, itemId, path = name] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
    return { subject: itemId && isPsion(document) ? document.items.get(itemId) : document, path };
  }
}

/** `subject` is the sheet's document, or one of its Items. */
async function store(document: Editable, subject: Editable, path: string, text: string): Promise<void> {
  const meter = path.replace(/^system\./, "");
  // A meter that may be blank, such as spare clips, stops being counted when it is cleared.
  const isCleared = text.trim() === "" && fieldAt(subject, path).nullable;
  if (isPsion(subject) && isTypedMeter(subject, meter) && !isCleared) return typeIntoMeter(subject, meter, text);
  const value = read(subject, path, text);
  const save = (): Promise<void> => notingByHand(subject, path, () => write(subject, path, value, text));
  return isPsion(document) ? keepingMeters(document, save) : save();
}

function read(document: Editable, path: string, text: string): unknown {
  const model: unknown = document.system;
  const total = (model instanceof Model ? model.totals[path] : undefined) ?? countAt(document, path, text);
  const value = parse(fieldAt(document, path), path, text, () => {
    if (total !== undefined) return readTotal(path, text, total, vocabulary());
    return (model instanceof Model ? model.readInput(path, text) : undefined) ?? readSpelt(path, text, vocabulary());
  });
  if (model instanceof Model) model.checkInput(path, value);
  return value;
}

function countAt(document: Editable, path: string, text: string): number | undefined {
  // A blank size stands for the usual pool.
  const usual = isPsion(document) && path === "system.poolSize" && document.system.baseMaxima["pool.max"];
  const stored: unknown = foundry.utils.getProperty(document._source, path) ?? usual;
  return COUNTS.test(path) && typeof stored === "number" && readsAsChange(text) ? stored : undefined;
}

function parse(field: Field, path: string, text: string, readNumber: () => number): unknown {
  if (field instanceof BooleanField) return text === "true";
  if (path === "name" && text.trim() === "") throw new RulesError(path, "blank");
  if (!(field instanceof NumberField)) return text;
  if (field.nullable && text.trim() === "") return null;
  const bounds = { min: field.min ?? -LIMITS.quantity, max: field.max ?? LIMITS.quantity };
  return (field.integer ? whole : quantity)(path, readNumber(), bounds);
}

async function write(document: Editable, path: string, value: unknown, text: string): Promise<void> {
  const [, list, inside] = /^(.+?)\.(\d+(?:\..+)?)$/.exec(path) ?? [];
  const model: unknown = document.system;
  if (!list || !inside)
    return editUnchecked(document, { [path]: value, ...(model instanceof Model && model.storedWith(path, text)) });
  const copy: object = Object(foundry.utils.getProperty(document.toObject(), list));
  foundry.utils.setProperty(copy, inside, value);
  return editUnchecked(document, { [list]: copy });
}
