import type { Editable } from "../../documents/edits.ts";
import { textOf } from "../parts/controls.ts";

/** Drawn by `{{> psionics/sheet/rich-text}}`. */
export interface RichText {
  readonly name: string;
  readonly uuid: string;
  readonly source: string;
  readonly html: string;
  readonly isEditable: boolean;
}

const LINK = /@\w+\[([^\]]*)\](?:\{([^}]*)\})?/g;

export async function richText(document: Editable, name: string, isEditable: boolean): Promise<RichText> {
  const source = textOf(foundry.utils.getProperty(document._source, name));
  const options = { secrets: document.isOwner, relativeTo: document, rollData: { ...document.getRollData() } };
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, options);
  return { name, uuid: document.uuid, source, html, isEditable };
}

export function summaryOf(item: Item.Implementation): string {
  return plainText(textOf(foundry.utils.getProperty(item, "system.description")));
}

/** The words of a description, without its secret blocks. */
export function plainText(html: string): string {
  if (!html) return "";
  // A template's content is inert: it loads no image and runs no handler.
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const secret of content.querySelectorAll(".secret")) secret.remove();
  const text = Array.from(content.childNodes, ({ textContent }) => textContent).join(" ");
  return text.replace(LINK, (_link, target: string, label?: string) => label ?? target).trim();
}
