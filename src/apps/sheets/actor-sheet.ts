import { ItemModel } from "../../data/item.ts";
import { isPsion, type PsionActor, shownName } from "../../documents/actor.ts";
import { isItemOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { SYSTEM, template } from "../../platform/system.ts";
import { actionOf, type ButtonData, onButton } from "../parts/buttons.ts";
import { guardUnsavedText, morphParts } from "../parts/morph.ts";
import { type Fragment, fragment, templatesLoaded } from "../parts/templates.ts";
import { ACTOR_ACTIONS } from "./actor-actions.ts";
import { actorView } from "./actor-view.ts";
import { enableTabs, focusPage, imageAndFlags, SHEET_OPTIONS } from "./editing.ts";
import type { Fields } from "./fields.ts";
import { typeName } from "./items.ts";
import { ACTOR_SHEET_KINDS, type ActorSheetKind } from "./kind.ts";
import { addToPile, checkNotHeld } from "./repeats.ts";
import { InputSaver } from "./saving.ts";
import { type RichText, richText } from "./texts.ts";

const { ActorSheetV2 } = foundry.applications.sheets;
const { HandlebarsApplicationMixin } = foundry.applications.api;

/** Any template of the sheet reaches these as `@root`. */
interface Context extends foundry.applications.sheets.ActorSheetV2.RenderContext {
  view: Fragment;
  inputs: Fields;
  isEditing: boolean;
  biography: RichText;
}
type Configuration = foundry.applications.sheets.ActorSheetV2.Configuration;

const LIMITED_SIZE = { width: 480, height: 420 };
const open = new Set<PsionSheet>();

/** A sheet shows settings and other actors' effects, which Foundry does not redraw it for. */
export function refreshSheets(): void {
  for (const sheet of open) void sheet.render();
}

/** For the clock, which a calendar module may move every second. */
export function refreshChangedSheets(): void {
  for (const sheet of open) if (sheet.isOutOfDate) void sheet.render();
}

/** A sheet also lists the effects that its actor keeps up on others, and those that others keep up over it. */
export function refreshOtherSheets(changed: Actor.Implementation): void {
  for (const sheet of open) if (sheet.actor !== changed && sheet.isOutOfDate) void sheet.render();
}

/** Plays the casting's animation on the caster's sheet. It is the same whatever the dice said. */
export function flourish(caster: Actor.Implementation): void {
  for (const sheet of open) if (sheet.actor.uuid === caster.uuid) sheet.element.classList.add("is-casting");
}

/** The one sheet of all four actor types. What differs between them is their ActorSheetKind. */
export class PsionSheet extends HandlebarsApplicationMixin(ActorSheetV2)<Context> {
  static override DEFAULT_OPTIONS = { ...SHEET_OPTIONS, actions: { toggleMode: PsionSheet.#toggleMode } };
  static override PARTS = { body: { template: template("shared/window") } };

  readonly #saver: InputSaver = new InputSaver(this);
  readonly #arriving = new Set<string>();
  #isEditing = false;
  #drawn: Fragment | undefined;

  constructor(options: foundry.applications.api.DocumentSheetV2.InputOptions<Configuration>) {
    const { actor, kind } = psionOf(options.document);
    super({
      classes: [`${SYSTEM}-${actor.system.game}`],
      position: { ...(actor.limited ? LIMITED_SIZE : kind.size) },
      ...options,
    });
  }

  override get title(): string {
    return `${typeName("Actor", this.actor.type)}: ${shownName(this.actor)}`;
  }

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<Context> {
    const { actor, kind } = psionOf(this.actor);
    if (options.isFirstRender) {
      // An actor with nothing on it has yet to be filled in.
      this.#isEditing = actor.items.size === 0 && !actor.system.biography;
      this.tabGroups.primary ??= kind.firstTab?.(actor) ?? null;
    }
    const [context, biography] = await Promise.all([
      super._prepareContext(options),
      richText(actor, "system.biography", this.isEditable),
      templatesLoaded(),
    ]);
    const isEditing = this.isEditable && this.#isEditing;
    const inputs = this.#saver.fields(isEditing);
    this.#drawn = this.#view(inputs);
    return { ...context, view: this.#drawn, inputs, isEditing, biography };
  }

  get isOutOfDate(): boolean {
    const view = this.#view(this.#saver.fields(this.isEditable && this.#isEditing));
    return JSON.stringify(view) !== JSON.stringify(this.#drawn);
  }

  #view(inputs: Fields): Fragment {
    const { actor, kind } = psionOf(this.actor);
    return actor.limited
      ? fragment("sheet/limited", { name: shownName(actor), img: actor.img })
      : actorView(actor, kind, inputs, this.tabGroups.primary);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(this.parts, parts, { fresh: true }), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    open.add(this);
    guardUnsavedText(this.element);
    onButton(this.element, (action, data) => this.#act(action, data));
    this.element.addEventListener("animationend", () => this.element.classList.remove("is-casting"));
    this.element.addEventListener("focusin", selectMeter);
    focusPage(this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    enableTabs(this.element);
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    void this.render();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this);
    this.#saver.forget();
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!this.#saver.onChange(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    _event: unknown,
    _form: unknown,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return imageAndFlags(data);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    // The same Item dropped again, before the first has been stored, would get past the check for repeats.
    if (this.#arriving.has(item.uuid)) return null;
    this.#arriving.add(item.uuid);
    try {
      return (await attempt(() => this.#admit(item))) ? await super._onDropItem(event, item) : null;
    } finally {
      this.#arriving.delete(item.uuid);
    }
  }

  async #admit(item: Item.Implementation): Promise<boolean> {
    const { actor, kind } = psionOf(this.actor);
    if (!this.isEditable || !isItemOf(item, ItemModel)) return this.isEditable;
    if (item.system.game !== actor.system.game) throw new Refusal(t("Refusal.otherGame", { name: item.name }));
    if (item.system.isForCharacters && !actor.system.isCharacter)
      throw new Refusal(t("Sheet.charactersOnly", { name: item.name }));
    checkNotHeld(actor, item);
    if (await addToPile(actor, item)) return false;
    return kind.admit?.(actor, item) ?? true;
  }

  static #toggleMode(this: PsionSheet): void {
    this.#isEditing = !this.#isEditing;
    void this.render();
  }

  #act(action: string, data: ButtonData): unknown {
    const { actor, kind } = psionOf(this.actor);
    if (!this.isEditable) throw new Refusal(t("Refusal.notOwner", { name: shownName(actor) }));
    return actionOf(action, { ...ACTOR_ACTIONS, ...kind.actions })(actor, data);
  }
}

function psionOf(actor: Actor.Implementation): { actor: PsionActor; kind: ActorSheetKind } {
  const kind = ACTOR_SHEET_KINDS.get(actor.type);
  if (kind && isPsion(actor)) return { actor, kind };
  throw new Error(`This sheet cannot show an actor of type ${actor.type}`);
}

/** So that "+3" replaces the number in the box, and is not typed after it. */
function selectMeter({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement && target.closest(".psi-meter, .psi-wounds, .psi-purse")) target.select();
}
