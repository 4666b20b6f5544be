import { type Data, deepClone, isPlain, Semaphore } from "../shared/objects.ts";
import { tracked } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, type Position } from "./frame.ts";
import { Hooks } from "./hooks.ts";
import { translated } from "./i18n.ts";
import { isV14, session } from "./session.ts";
import { violation } from "./strict.ts";

interface FormConfig {
  handler?(event: Event, form: HTMLFormElement, data: FormDataExtended): unknown;
  readonly submitOnChange?: boolean;
  readonly closeOnSubmit?: boolean;
}

export interface Options extends Data {
  readonly id: string;
  readonly tag: string;
  readonly classes: readonly string[];
  readonly window: { readonly title: string; readonly icon?: string; readonly resizable?: boolean };
  readonly position: Position;
  readonly actions: Readonly<Record<string, (event: Event, target: HTMLElement) => unknown>>;
  readonly form: FormConfig;
}

export interface RenderOptions {
  readonly force?: boolean;
  readonly isFirstRender?: boolean;
  parts?: string[];
}

interface TabGroup {
  readonly tabs: readonly { readonly id: string; readonly label?: string; readonly cssClass?: string }[];
  readonly initial?: string;
  readonly labelPrefix?: string;
}

/** The open windows by id, from back to front. */
export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: object = {
    id: "app-{id}",
    tag: "div",
    classes: ["application"],
    window: { title: "" },
    position: {},
    actions: {},
    form: {},
  };

  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  readonly position: Position;
  tabGroups: Record<string, string> = {};
  readonly #id: string;
  readonly #queue = new Semaphore();
  #element: HTMLElement | undefined;
  #parent: ApplicationV2 | null = null;

  constructor(options: object = {}) {
    super();
    const layers = classesOf(this).map((each) => (Object.hasOwn(each, "DEFAULT_OPTIONS") ? each.DEFAULT_OPTIONS : {}));
    this.options = Object.freeze([...layers.reverse(), options].reduce(mergeOptions, {})) as Options;
    this.position = { ...this.options.position };
    this.#id = this.options.id.replace("{id}", String(++lastId));
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return translated(this.options.window.title);
  }

  get element(): HTMLElement {
    if (!this.#element) throw violation(`${this.constructor.name} has no element while it is closed.`);
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : (this.#element?.querySelector("form") ?? null);
  }

  get rendered(): boolean {
    return !!this.#element?.isConnected;
  }

  /** Getters only, as in v14, so that assigning to them throws. */
  get parent(): ApplicationV2 | null {
    return this.#parent;
  }

  get children(): Map<string, never> {
    return new Map<string, never>();
  }

  async render(given: RenderOptions | boolean = {}): Promise<this> {
    const options = typeof given === "boolean" ? { force: given } : given;
    if (session.host.hasScreen) await tracked(this.#queue.add(() => this.#render(options)));
    return this;
  }

  /** v14 can move a window to a browser window of its own. */
  async detachWindow(): Promise<this> {
    if (!isV14()) throw violation("detachWindow is not in v13.");
    window.open("", "", "popup")?.document.body.append(this.element);
    return this;
  }

  /** Only a child opens beside a detached window. Any other opens in the main one (draw-steel#1884). */
  renderChild<App extends ApplicationV2>(child: App, options: RenderOptions = {}): Promise<App> {
    if (!isV14()) throw violation("renderChild is not in v13.");
    child.#parent = this;
    this.addEventListener("close", () => void child.close(), { once: true });
    return child.render({ ...options, force: true });
  }

  async close(options: Data = {}): Promise<this> {
    await tracked(
      this.#queue.add(() => {
        if (!this.#element) return;
        this.#element.remove();
        this.#element = undefined;
        instances.delete(this.id);
        this._onClose(options);
        this.#announce("close");
      }),
    );
    return this;
  }

  setPosition(position: Position = {}): void {
    place(this.element, Object.assign(this.position, position));
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++topLayer);
    instances.delete(this.id);
    instances.set(this.id, this);
  }

  changeTab(tab: string, group: string): void {
    const members = [...this.element.querySelectorAll<HTMLElement>(`:is(.tabs > *, .tab)[data-group="${group}"]`)];
    if (!members.some((member) => member.matches(".tabs > *") && member.dataset.tab === tab)) {
      throw violation(`no link inside .tabs has the group "${group}" and the tab "${tab}".`);
    }
    for (const member of members) member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  protected _canRender(): boolean {
    return true;
  }

  protected _configureRenderOptions(_options: RenderOptions): void {}

  /** A window with one group of tabs is given them unasked. */
  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  protected _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Data {
    const { tabs = [], initial = "", labelPrefix } = this._getTabsConfig(group) ?? {};
    const shown = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map(({ id, label = labelPrefix && `${labelPrefix}.${id}`, cssClass = "", ...rest }) => {
      const active = id === shown;
      return [id, { ...rest, id, group, label, active, cssClass: `${cssClass} ${active ? "active" : ""}`.trim() }];
    });
    return Object.fromEntries(prepared);
  }

  protected _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw violation(`${this.constructor.name} cannot be drawn: it has no _renderHTML.`);
  }

  protected _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(result as Node);
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected _onClose(_options: Data): void {}

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (form) await config.handler?.call(this, event, form, new FormDataExtended(form));
    if (config.closeOnSubmit) await this.close();
  }

  async #render(given: RenderOptions): Promise<void> {
    const options = { ...given, isFirstRender: !this.rendered };
    if ((options.isFirstRender && !options.force) || !this._canRender()) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    const element = (this.#element ??= this.#frame());
    const [title, content] = element.querySelectorAll<HTMLElement>(".window-title, .window-content");
    if (!title || !content) throw violation(`${this.constructor.name} has removed its own frame.`);
    this._replaceHTML(await this._renderHTML(context, options), content, options);
    if (element.querySelector("form") && element instanceof HTMLFormElement)
      throw violation("a form is nested in a form.");

    title.textContent = this.title;
    if (options.isFirstRender) {
      if (instances.has(this.id)) throw violation(`two open windows have the id "${this.id}".`);
      (this.#parent?.rendered ? this.#parent.element.ownerDocument : document).body.append(element);
    }
    if (options.isFirstRender || typeof this.position.height !== "number") this.setPosition();
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", element, context, options);
  }

  #frame(): HTMLElement {
    const { tag, classes, window, form } = this.options;
    const element = Object.assign(document.createElement(tag), {
      id: this.id,
      className: [...new Set(classes)].join(" "),
    });
    buildFrame(element, this, window);
    element.addEventListener("click", (event) => this.#act(event));
    element.addEventListener("submit", (event) => void this._onSubmitForm(form, event));
    if (tag === "form") element.addEventListener("change", (event) => this._onChangeForm(form, event));
    return element;
  }

  #act(event: MouseEvent): void {
    const target = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-action]") : null;
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "tab" && target !== event.target) throw violation("a click inside a tab's link would be lost.");
    if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else throw violation(`${this.constructor.name} has no action "${action}".`);
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of classesOf(this)) Hooks.callAll(`${event}${name}`, this, ...details);
  }
}

/** From the window's own class up to ApplicationV2. */
function classesOf(app: ApplicationV2): (typeof ApplicationV2)[] {
  const classes = [];
  for (let each = app.constructor; each !== EventTarget; each = Object.getPrototypeOf(each)) classes.push(each);
  return classes as (typeof ApplicationV2)[];
}

/** Objects merge, and arrays are joined. */
function mergeOptions(base: object, layer: object): Data {
  const result: Data = { ...base };
  for (const [key, value] of Object.entries(layer)) {
    const old = result[key];
    if (Array.isArray(old) && Array.isArray(value)) result[key] = [...old, ...value];
    else result[key] = isPlain(old) && isPlain(value) ? mergeOptions(old, value) : deepClone(value);
  }
  return result;
}
