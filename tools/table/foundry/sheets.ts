import { type Data, expandObject } from "../shared/objects.ts";
import type { Actor, Item } from "./actor.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { askFor, formGroup } from "./dialog.ts";
import type { Document } from "./document.ts";
import { h } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import { i18n } from "./i18n.ts";
import { fromUuid } from "./packs.ts";
import { session } from "./session.ts";

const SORT_STEP = 100_000;

export function offerDrag(element: HTMLElement, data: Data): void {
  element.draggable = true;
  element.ondragstart = ({ dataTransfer }) => dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function acceptDrop(element: HTMLElement, take: (data: Data, event: DragEvent) => unknown): void {
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    const text = event.dataTransfer?.getData("text/plain") ?? "";
    if (!text.startsWith('{"type"')) return;
    event.preventDefault();
    take(JSON.parse(text), event);
  };
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "sheet-{id}",
    tag: "form",
    classes: ["sheet"],
    actions: { editImage: DocumentSheetV2.#editImage },
    form: { handler: DocumentSheetV2.#save },
  };

  get document(): Document {
    return this.options.document as Document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return type ? `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}` : name;
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  protected override _canRender(): boolean {
    if (this.document.visible) return true;
    session.host.notify("warn", "You do not have permission to view this sheet.");
    return false;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      rootId: this.id,
    };
  }

  protected override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps.add(this);
  }

  protected override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.isEditable) return;
    const controls = ".window-content :is(input, select, textarea, button, fieldset, prose-mirror)";
    for (const control of this.element.querySelectorAll(controls)) control.toggleAttribute("disabled", true);
  }

  protected override _onClose(_options: Data): void {
    this.document.apps.delete(this);
  }

  protected _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  static async #save(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): Promise<void> {
    if (this.isEditable) await this.document.update(this._processFormData(event, form, data));
  }

  /** Foundry opens its file picker, sets the image, and submits the form. */
  static async #editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
    if (image.localName !== "img") throw new Error("The editImage action is available only for images.");
    if (!this.isEditable) return;
    const input = h("input", { type: "text", name: "path", required: true, value: image.getAttribute("src") ?? "" });
    const chosen = await askFor("Choose an image", "Select", formGroup("Path", input));
    if (!chosen) return;
    image.setAttribute("src", String(chosen.path));
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) return;
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = true;
      row.ondragstart = ({ dataTransfer }) =>
        dataTransfer?.setData("text/plain", JSON.stringify(this.actor.items.get(row.dataset.itemId)?.toDragData()));
    }
    acceptDrop(this.element, async ({ type, uuid }, event) => {
      const item = type === "Item" ? await fromUuid(String(uuid)) : null;
      if (item) await this._onDropItem(event, item as Item);
    });
  }

  protected async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (item.parent !== this.actor)
      return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;

    const row = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-item-id]") : null;
    const ids = [...(row?.parentElement?.children ?? [])].map((sibling) => sibling.getAttribute("data-item-id") ?? "");
    if (!row || !ids.includes(item.id)) return null;
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    await this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
    );
    return item;
  }
}
