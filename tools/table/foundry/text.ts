import type { Data } from "../shared/objects.ts";
import { CONFIG, type Enricher } from "./config.ts";
import { h, sanitized } from "./dom.ts";
import { fromUuid } from "./packs.ts";
import { violation } from "./strict.ts";

const CONTENT_LINK: Enricher = {
  pattern: /@UUID\[([^\]#]+)[^\]]*\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const linked = await fromUuid(uuid);
    const attributes = { class: `content-link ${linked ? "" : "broken"}`, "data-uuid": uuid, href: "#" };
    return h("a", attributes, label ?? linked?.name ?? uuid);
  },
};

export async function enrichHTML(html: string, options: Data = {}): Promise<string> {
  const root = h("div", {}, sanitized(html));
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const enricher of [CONTENT_LINK, ...CONFIG.TextEditor.enrichers]) {
    if (enricher.onRender && !enricher.id) throw violation("an enricher with onRender needs an id.");
    for (const text of textNodes(root)) {
      // From the end, so that each cut leaves the earlier matches where they were.
      for (const match of [...text.data.matchAll(enricher.pattern)].reverse()) {
        const element = await enricher.enricher(match, options);
        if (!element) continue;
        text.splitText(match.index + match[0].length);
        text.splitText(match.index).replaceWith(enricher.onRender ? wrapped(element, enricher) : element);
      }
    }
  }
  return root.innerHTML;
}

function wrapped(element: HTMLElement, { id = "" }: Enricher): HTMLElement {
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

function textNodes(node: Node): Text[] {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textNodes);
}
