import Handlebars from "handlebars";
import { type Data, deepClone } from "../shared/objects.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { parsed } from "./dom.ts";
import { FORM_HELPERS } from "./form-helpers.ts";
import { i18n } from "./i18n.ts";
import { session } from "./session.ts";
import { violation } from "./strict.ts";

type Template = Handlebars.TemplateDelegate;

interface Part {
  readonly template: string;
  readonly templates?: string[];
  /** Selectors of the elements that keep their scroll position. Blank is the part itself. */
  readonly scrollable?: string[];
}

const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}{{#if label}}<span inert>{{localize label}}</span>{{/if}}
    </a>{{/each}}</nav>`,
};

/** Handlebars passes its own options last. */
function helper<T>(run: (...values: T[]) => unknown): Handlebars.HelperDelegate {
  return (...values) => run(...values.slice(0, -1));
}

Handlebars.registerHelper({
  ...FORM_HELPERS,
  localize: (key: string, { hash }: Handlebars.HelperOptions) =>
    Object.keys(hash).length > 0 ? i18n.format(key, hash) : i18n.localize(key),
  checked: helper((value) => (value ? "checked" : "")),
  disabled: helper((value) => (value ? "disabled" : "")),
  concat: helper<string>((...values) => new Handlebars.SafeString(values.join(""))),
  ifThen: helper((test, yes, no) => (test ? yes : no)),
  eq: helper((one, other) => one === other),
  ne: helper((one, other) => one !== other),
  lt: helper<number>((one, other) => one < other),
  gt: helper<number>((one, other) => one > other),
  lte: helper<number>((one, other) => one <= other),
  gte: helper<number>((one, other) => one >= other),
  not: helper((value) => !value),
  and: helper((...values) => values.every(Boolean)),
  or: helper((...values) => values.some(Boolean)),
});

export { Handlebars };

/** Every template that is loaded also becomes a partial, under `name`. */
export async function getTemplate(path: string, name = path): Promise<Template> {
  const known: unknown = Handlebars.partials[name];
  if (known) return known as Template;
  const source = session.content.templates[path] ?? CORE_TEMPLATES[path];
  if (source === undefined) throw violation(`there is no template at ${path}.`);
  const template = Handlebars.compile(source);
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(
    Object.entries(paths).map(([name, path]) => getTemplate(path, Array.isArray(paths) ? path : name)),
  );
}

export async function renderTemplate(path: string, context: object): Promise<string> {
  return (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    readonly #parts: Record<string, HTMLElement> = {};

    #descriptors: Record<string, Part> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}

    protected async _preparePartContext(_id: string, context: Data, _options: RenderOptions): Promise<Data> {
      return context;
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, Element>> {
      const rendered: Record<string, Element> = {};
      for (const [id, part] of Object.entries(this.#descriptors)) {
        if (!options.parts?.includes(id)) continue;
        await loadTemplates(part.templates ?? []);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const [root, ...others] = document.adoptNode(parsed(html)).children;
        if (!root || others.length > 0) throw violation(`the part "${id}" has to have exactly one root element.`);
        root.setAttribute("data-application-part", id);
        rendered[id] = root;
      }
      return rendered;
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) replacePart(prior, element, this.#descriptors[id]?.scrollable ?? []);
        else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    protected override _onClose(options: Data): void {
      super._onClose(options);
      for (const id of Object.keys(this.#parts)) Reflect.deleteProperty(this.#parts, id);
    }
  };
}

/** The focus returns only to an element with an id or a name, and the scroll position only where it is asked for. */
function replacePart(prior: Element, fresh: Element, scrollable: readonly string[]): void {
  const inside = (part: Element, selector: string): Element | null => (selector ? part.querySelector(selector) : part);
  const tops = scrollable.map((selector) => inside(prior, selector)?.scrollTop ?? 0);
  const focused = prior.querySelector(":focus");
  const key = ["id", "name"].find((attribute) => focused?.hasAttribute(attribute));
  prior.replaceWith(fresh);
  if (key) fresh.querySelector<HTMLElement>(`[${key}="${focused?.getAttribute(key)}"]`)?.focus();
  scrollable.forEach((selector, index) => inside(fresh, selector)?.scrollTo({ top: tops[index] ?? 0 }));
}
