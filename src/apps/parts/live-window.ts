import { SYSTEM, template } from "../../platform/system.ts";
import { type ButtonData, onButton } from "./buttons.ts";
import { guardUnsavedText, morphParts } from "./morph.ts";
import { type Fragment, templatesLoaded } from "./templates.ts";
import { closeOnEscape } from "./windows.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const open = new Set<LiveWindow>();

/** Dialogs and panels show pools, clocks and targets, so they are drawn again when any of those change. */
export function refreshWindows(): void {
  for (const window of open) void window.render();
}

/** A window of no one document: it draws a view, and answers its buttons. */
export abstract class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2)<{ view: Fragment }> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = { classes: [SYSTEM] };
  static override PARTS = { body: { template: template("shared/window") } };

  protected abstract view(): Fragment;
  protected abstract act(action: string, data: ButtonData): unknown;

  protected override async _prepareContext(): Promise<{ view: Fragment }> {
    await templatesLoaded();
    return { view: this.view() };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(this.parts, parts), content, options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    open.add(this);
    guardUnsavedText(this.element);
    closeOnEscape(this);
    onButton(this.element, (action, data) => this.act(action, data));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this);
  }
}
