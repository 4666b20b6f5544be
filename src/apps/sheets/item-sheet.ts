import { ItemModel } from "../../data/item.ts";
import { isItemOf, type ItemOf } from "../../documents/item.ts";
import { SYSTEM } from "../../platform/system.ts";
import { actionOf, onButton } from "../parts/buttons.ts";
import { guardUnsavedText, morphParts } from "../parts/morph.ts";
import { type Fragment, fragment, templatesLoaded } from "../parts/templates.ts";
import { imageOnly, saveChange, SHEET_OPTIONS, SHEET_PARTS } from "./editing.ts";
import { richText } from "./fields.ts";
import { typeName } from "./items.ts";
import { ITEM_SHEET_KINDS, type ItemSheetKind } from "./kind.ts";
import { Saving } from "./saving.ts";

const { ItemSheetV2 } = foundry.applications.sheets;
const { HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext & { view: Fragment };
type Configuration = foundry.applications.sheets.ItemSheetV2.Configuration;

/** The one sheet of every Item type. What differs between them is their ItemSheetKind. */
export class PsionicsItemSheet extends HandlebarsApplicationMixin(ItemSheetV2)<Context> {
  static override DEFAULT_OPTIONS = SHEET_OPTIONS;
  static override PARTS = SHEET_PARTS;

  readonly #saving = new Saving();

  constructor(options: foundry.applications.api.DocumentSheetV2.InputOptions<Configuration>) {
    const { item, kind } = itemOf(options.document);
    super({ classes: [`${SYSTEM}-${item.system.game}`], position: { width: kind.width ?? 480 }, ...options });
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const { item, kind } = itemOf(this.item);
    const [context, description] = await Promise.all([
      super._prepareContext(options),
      richText(item, "system.description", this.isEditable),
      templatesLoaded(),
    ]);
    const fields = this.#saving.fields(item, this.id);
    const view = item.limited
      ? fragment("shared/limited", { name: item.name, img: item.img, biography: description })
      : fragment("shared/item", {
          subtitle: typeName("Item", item.type),
          ...kind.view(item, fields),
          img: item._source.img,
          name: fields.of("name", { look: "bare" }),
          description,
        });
    return { ...context, view };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(this.parts, parts), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    guardUnsavedText(this.element);
    onButton(this.element, (action, data) => {
      const { item, kind } = itemOf(this.item);
      return this.isEditable && actionOf(action, kind.actions ?? {})(item, data);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#saving.forget();
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!saveChange(this, this.#saving, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return imageOnly(data);
  }
}

function itemOf(item: Item.Implementation): { item: ItemOf<ItemModel>; kind: ItemSheetKind } {
  const kind = ITEM_SHEET_KINDS.get(item.type);
  if (kind && isItemOf(item, ItemModel)) return { item, kind };
  throw new Error(`This sheet cannot show an Item of type ${item.type}`);
}
