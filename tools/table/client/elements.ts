import { CONFIG } from "../foundry/config.ts";
import { button, h, iconButton } from "../foundry/dom.ts";

/** Foundry's rich-text editor, as a text area of HTML. */
class ProseMirror extends HTMLElement {
  #isBuilt = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.getAttribute("value") ?? "";
  }

  connectedCallback(): void {
    if (this.#isBuilt) return;
    this.#isBuilt = true;
    const shown = h("div", { class: "editor-content" }, [...this.childNodes]);
    const edit = iconButton("pen-to-square", "Edit text", () => {
      const area = h("textarea", { "aria-label": "Text, as HTML" }, this.value);
      for (const type of ["input", "change"]) area.addEventListener(type, (event) => event.stopPropagation());
      const save = button("Save text", () => {
        this.setAttribute("value", area.value);
        this.replaceChildren(shown, edit);
        this.dispatchEvent(new Event("change", { bubbles: true }));
      });
      this.replaceChildren(area, save);
      area.focus();
    });
    edit.classList.add("toggle");
    this.classList.add("editor", "prosemirror");
    this.replaceChildren(shown, edit);
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function defineElements(): void {
  customElements.define("prose-mirror", ProseMirror);
  customElements.define("enriched-content", EnrichedContent);
}
