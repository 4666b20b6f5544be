import { ItemModel } from "../../data/item.ts";
import { isItemOf, type ItemOf } from "../../documents/item.ts";
import { key } from "../../platform/i18n.ts";
import { attempt } from "../../platform/refusal.ts";
import { SYSTEM, template } from "../../platform/system.ts";
import type { Actions } from "../parts/buttons.ts";
import { entered } from "../parts/controls.ts";
import { keepKeys } from "../parts/keys.ts";
import { guardUnsavedText, morphParts } from "../parts/morph.ts";
import { templatesLoaded } from "../parts/templates.ts";
import { ACTIVE_EFFECT_ACTIONS, activeEffectsView } from "./active-effects.ts";
import { enableTabs, focusPage, imageAndFlags, SHEET_OPTIONS } from "./editing.ts";
import { typeName } from "./items.ts";
import { ITEM_SHEET_KINDS, type ItemSheetKind } from "./kind.ts";
import { InputSaver } from "./saving.ts";
import { richText, summaryOf } from "./texts.ts";

const { ItemSheetV2 } = foundry.applications.sheets;
const { HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Configuration = foundry.applications.sheets.ItemSheetV2.Configuration;

/** The one sheet of every Item type. What differs between them is their ItemSheetKind. */
export class PsionicsItemSheet extends HandlebarsApplicationMixin(ItemSheetV2)<Context> {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, actions: clickActions(ACTIVE_EFFECT_ACTIONS) };

  static override PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("item/tabs") },
    details: { template: template("item/details") },
    description: { template: template("item/description") },
    effects: { template: template("item/effects") },
  };

  static override TABS = {
    primary: {
      tabs: [
        { id: "details", label: key("Sheet.ItemTab.details"), icon: "sliders" },
        { id: "description", label: key("Sheet.ItemTab.description"), icon: "feather" },
        { id: "effects", label: key("Sheet.ItemTab.effects"), icon: "bolt" },
      ],
      initial: "details",
    },
  };

  readonly #saver: InputSaver = new InputSaver(this);

  constructor(options: foundry.applications.api.DocumentSheetV2.InputOptions<Configuration>) {
    const { item, kind } = itemOf(options.document);
    super({
      classes: [`${SYSTEM}-${item.system.game}`, "psi-item-sheet"],
      position: { width: kind.width ?? 500 },
      actions: clickActions(kind.actions ?? {}),
      ...options,
    });
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const { item, kind } = itemOf(this.item);
    const [context, description] = await Promise.all([
      super._prepareContext(options),
      richText(item, "system.description", this.isEditable),
      templatesLoaded(),
    ]);
    if (item.limited) this.tabGroups.primary = "description";
    const inputs = this.#saver.fields(true);
    const { details, ...view } = item.limited ? {} : kind.view(item, inputs);
    const shown = {
      tabs: this._prepareTabs("primary"),
      subtitle: typeName("Item", item.type),
      ...view,
      ...details?.context,
      details,
      inputs,
      systemFields: item.system.schema.fields,
      img: item._source.img,
      summary: summaryOf(item),
      description,
      ...(!item.limited && activeEffectsView(item)),
      isLimited: item.limited,
      isEditing: this.isEditable,
      isItemSheet: true,
    };
    return { ...context, ...shown };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(this.parts, parts, { fresh: true }), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    guardUnsavedText(this.element);
    this.element.addEventListener("keydown", keepKeys);
    this.addEventListener("close", () => this.#saver.forget(), { once: true });
    focusPage(this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enableTabs(this.element);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const [{ item, kind }, input] = [itemOf(this.item), entered(event)];
    const saved = input && kind.ownSaving?.(item, input.name, input.text);
    if (saved) void attempt(saved).then(() => this.render());
    else if (!this.#saver.onChange(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return imageAndFlags(data);
  }
}

type ClickAction = (this: PsionicsItemSheet, event: PointerEvent, target: HTMLElement) => void;

/** As Foundry's `actions`. The second click of a double click is dropped: it could remove the next row too. */
function clickActions(actions: Actions<ItemOf<ItemModel>>): Record<string, ClickAction> {
  const entries = Object.entries(actions).map(([name, act]): [string, ClickAction] => [
    name,
    function (event, { dataset }) {
      if (this.isEditable && event.detail < 2) void attempt(() => act(itemOf(this.item).item, dataset));
    },
  ]);
  return Object.fromEntries(entries);
}

function itemOf(item: Item.Implementation): { item: ItemOf<ItemModel>; kind: ItemSheetKind } {
  const kind = ITEM_SHEET_KINDS.get(item.type);
  if (kind && isItemOf(item, ItemModel)) return { item, kind };
  throw new Error(`This sheet cannot show an Item of type ${item.type}`);
}
