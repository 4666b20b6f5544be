import type { Data } from "../shared/objects.ts";
import { ApplicationV2 } from "./application.ts";
import { type Child, h, sanitized } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { translated } from "./i18n.ts";

interface DialogButton {
  readonly action: string;
  readonly label: string;
  readonly default?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogOptions extends Data {
  readonly content?: string | HTMLElement;
  readonly buttons?: readonly DialogButton[];
  readonly ok?: Partial<DialogButton>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = { tag: "dialog", classes: ["dialog"], position: { width: 400 } };

  #result: unknown = null;

  /** Resolves null when it is dismissed. */
  static async wait(options: DialogOptions): Promise<unknown> {
    const dialog = new this(options);
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    await dialog.render({ force: true });
    await closed;
    return dialog.#result;
  }

  static confirm(options: DialogOptions): Promise<unknown> {
    const yes = { action: "yes", label: "Yes", callback: () => true };
    return this.wait({
      ...options,
      buttons: [yes, { action: "no", label: "No", default: true, callback: () => false }],
    });
  }

  static input({ ok, ...options }: DialogOptions): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.wait({ ...options, buttons: [{ action: "ok", label: "Confirm", callback, ...ok }] });
  }

  protected override _renderHTML(): HTMLElement {
    const { content = "", buttons = [] } = this.options as DialogOptions;
    const drawn = buttons.map(({ action, label, default: autofocus }) =>
      h("button", { type: "submit", value: action, autofocus }, translated(label)),
    );
    return h(
      "form",
      { class: "dialog-form standard-form" },
      h("div", { class: "dialog-content standard-form" }, typeof content === "string" ? sanitized(content) : content),
      h("footer", { class: "form-footer" }, drawn),
    );
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.toggleAttribute("open", true);
    // Unlike other windows, it listens for Escape itself (the v14 types, DialogV2#_onKeyDown).
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.element.querySelector<HTMLElement>("input, [autofocus]")?.focus();
  }

  protected override async _onSubmitForm(_config: unknown, event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const pressed = event.submitter as HTMLButtonElement;
    const chosen = (this.options as DialogOptions).buttons?.find(({ action }) => action === pressed.value);
    this.#result = (await chosen?.callback?.(event, pressed, this)) ?? pressed.value;
    await this.close();
  }
}

export function formGroup(label: string, input: Child, hint = ""): HTMLElement {
  const field = h("label", {}, h("span", {}, label), input);
  return h("div", { class: "form-group" }, field, !!hint && h("p", { class: "hint" }, hint));
}

export function select(name: string, choices: Readonly<Record<string, string>>, chosen?: string): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { name }, options);
}

/** Asks for the values of some form groups. Undefined when it is dismissed. */
export async function askFor(title: string, label: string, groups: Child, width = 400): Promise<Data | undefined> {
  const content = h("div", { class: "standard-form" }, groups);
  return (
    ((await DialogV2.input({ window: { title }, position: { width }, content, ok: { label } })) as Data | null) ??
    undefined
  );
}
