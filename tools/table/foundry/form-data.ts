import type { Data } from "../shared/objects.ts";

/** A form's values by name, typed as Foundry types them. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    for (const field of form.querySelectorAll<HTMLInputElement>("[name]:not(button, :disabled)")) {
      const { name, type, value, checked } = field;
      if (type === "radio" && !checked) continue;
      const isNumber = type === "number" || field.dataset.dtype === "Number";
      this.object[name] = type === "checkbox" ? checked : isNumber ? (value === "" ? null : Number(value)) : value;
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}
