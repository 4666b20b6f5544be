import { type Data, hasProperty } from "../shared/objects.ts";
import type { Adventure } from "./adventure.ts";
import { formGroup, select } from "./dialog.ts";
import { button, h, sanitized } from "./dom.ts";
import { type ActiveEffect, type Change, numbered, OPERATIONS } from "./effect.ts";
import type { FormDataExtended } from "./form-data.ts";
import { isV14, session } from "./session.ts";
import { DocumentSheetV2 } from "./sheets.ts";

/** Foundry's Active Effect editor: a name, a switch, and the changes, with one blank row to add another. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return `Active Effect: ${this.document.name}`;
  }

  protected override _renderHTML(): HTMLElement {
    const { name, disabled, _changes } = this.document as ActiveEffect;
    const types = Object.fromEntries(Object.keys(OPERATIONS).map((type) => [type, type]));
    const rows = [..._changes, { key: "", type: "add", value: "" }].map(({ key, type, value }, index) =>
      h(
        "fieldset",
        {},
        h("legend", {}, `Change ${index + 1}`),
        formGroup("Attribute key", h("input", { type: "text", name: `changes.${index}.key`, value: key })),
        formGroup("Change mode", select(`changes.${index}.type`, types, type)),
        formGroup("Effect value", h("input", { type: "text", name: `changes.${index}.value`, value: String(value) })),
      ),
    );
    return h(
      "div",
      { class: "standard-form" },
      formGroup("Name", h("input", { type: "text", name: "name", value: name, required: true })),
      formGroup("Effect suspended", h("input", { type: "checkbox", name: "disabled", checked: disabled })),
      rows,
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Submit changes")),
    );
  }

  protected override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const { changes: rows, ...rest } = super._processFormData(event, form, data);
    const changes = Object.values(rows as Record<string, Change>).filter(({ key }) => key);
    if (isV14()) return { ...rest, system: { changes } };
    // Where a v14 seat has stored changes, every seat reads those.
    const isShared = hasProperty(this.document._source, "system.changes");
    return { ...rest, changes: changes.map(numbered), ...(isShared && { system: { changes } }) };
  }
}

export class AdventureImporter extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS = { position: { width: 560 } };

  protected override _renderHTML(): HTMLElement {
    const adventure = this.document as Adventure;
    const bringIn = (): unknown => adventure.import().then(() => this.close());
    return h(
      "div",
      { class: "standard-form" },
      sanitized(adventure.description),
      session.game.user.isGM && button("Import adventure", bringIn),
    );
  }

  override get isEditable(): boolean {
    return session.game.user.isGM;
  }
}
