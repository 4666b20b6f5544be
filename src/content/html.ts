import type { Page } from "./pack.ts";

type Cells = readonly (string | number)[];

export function paragraphs(...texts: string[]): string {
  return texts.map((text) => `<p>${text}</p>`).join("");
}

export function heading(text: string): string {
  return `<h2>${text}</h2>`;
}

/** Words for the GM to read aloud, or the text of a handout. */
export function quote(...texts: string[]): string {
  return `<blockquote>${paragraphs(...texts)}</blockquote>`;
}

/** Each item opens with its key, in bold. */
export function list(tag: "ol" | "ul", items: Readonly<Record<string, string>>): string {
  const lines = Object.entries(items).map(([name, text]) => `<li><strong>${name}.</strong> ${text}</li>`);
  return `<${tag}>${lines.join("")}</${tag}>`;
}

export function table(head: Cells, rows: readonly Cells[]): string {
  const line = (tag: string, cells: Cells): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  return `<table><thead>${line("th", head)}</thead><tbody>${rows.map((row) => line("td", row)).join("")}</tbody></table>`;
}

export function page(slug: string, name: string, ...parts: string[]): Page {
  return { slug, name, html: parts.join("") };
}
