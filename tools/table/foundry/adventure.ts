import type { Data } from "../shared/objects.ts";
import { COLLECTIONS, type DocumentName, type Stored } from "../shared/protocol.ts";
import { listIn } from "../shared/world.ts";
import { CONFIG } from "./config.ts";
import { DialogV2 } from "./dialog.ts";
import { Document, type Fields, idField, nameField, numberField, OVERWRITE, textField } from "./document.ts";
import { ArrayField, ObjectField } from "./fields.ts";
import { Hooks } from "./hooks.ts";
import { session } from "./session.ts";

const CONTENTS = ["Folder", "Actor", "Item", "JournalEntry", "Scene", "Macro"] as const;

export class Folder extends Document {
  static override documentName: DocumentName = "Folder";

  static override defineSchema(): Fields {
    const own = { name: nameField(), type: nameField(), folder: idField(), color: idField(), sorting: textField("a") };
    return { ...super.defineSchema(), ...own, sort: numberField() };
  }
}

/** Its documents are held inline, as plain data (the v14 types, documents/adventure.d.mts). */
export class Adventure extends Document {
  static override documentName: DocumentName = "Adventure";

  declare description: string;

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      ...Object.fromEntries(CONTENTS.map((type) => [COLLECTIONS[type], new ArrayField(new ObjectField())])),
      name: nameField(),
      img: idField(),
      caption: textField(),
      description: textField(),
      folder: idField(),
      sort: numberField(),
    };
  }

  /** Documents keep their ids, so importing again overwrites those that are in the world (foundryvtt#14690). */
  async import({ dialog = true } = {}): Promise<{ created: Data; updated: Data }> {
    const result: { created: Data; updated: Data } = { created: {}, updated: {} };
    const toCreate: Record<string, Stored[]> = {};
    const toUpdate: Record<string, Stored[]> = {};
    for (const type of CONTENTS) {
      for (const each of listIn(this.toObject(), type)) {
        ((session.game.collections[type]?.has(each._id) ? toUpdate : toCreate)[type] ??= []).push(each);
      }
    }
    // The API docs of v13 and v14, hookEvents.preImportAdventure.
    if (!Hooks.call("preImportAdventure", this, { dialog }, toCreate, toUpdate)) return result;
    const parts = CONTENTS.map((type) => ({ type, fresh: toCreate[type] ?? [], known: toUpdate[type] ?? [] }));
    if (dialog && parts.some(({ known }) => known.length > 0)) {
      const content = "Importing this adventure again overwrites its documents in the world. Go on?";
      if (!(await DialogV2.confirm({ window: { title: "Overwrite" }, content }))) return result;
    }
    for (const { type, fresh, known } of parts) {
      const { documentClass } = CONFIG[type];
      const whole = known.map((each) => new documentClass(each).toObject() as Stored);
      if (fresh.length > 0) result.created[type] = await documentClass.createDocuments(fresh, { keepId: true });
      if (known.length > 0) result.updated[type] = await documentClass.updateDocuments(whole, OVERWRITE);
    }
    Hooks.callAll("importAdventure", this, { dialog }, result.created, result.updated);
    return result;
  }
}
