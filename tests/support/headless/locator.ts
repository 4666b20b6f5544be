import { inspect } from "node:util";
import { fire } from "./events.ts";
import { isDisabled } from "./input.ts";
import type { Page } from "./page.ts";
import { byAttribute, byCss, byLabel, byRole, byText, type Query, saysSo, stateOf } from "./queries.ts";
import type { View } from "./styles.ts";
import { descendantsOf } from "./walk.ts";

/**
 * The part of Playwright's `Locator` that scenarios use. Where Playwright tries again until a timeout, this waits until
 * the table has nothing left to do, and then succeeds or fails at once.
 */
export class Locator {
  constructor(
    private readonly tab: Page,
    readonly find: Query = (root) => [root],
    private readonly path = "page",
    private readonly outer?: Locator,
  ) {}

  page = () => this.tab;
  toString = () => this.path;

  locator = (selector: string | Locator, options?: object) => {
    const inner = this.#within("locator", [selector], selector.find ?? byCss(selector));
    return options ? inner.filter(options) : inner;
  };
  getByRole = (...given) => this.#within("getByRole", given, byRole(...given));
  getByLabel = (...given) => this.#within("getByLabel", given, byLabel(...given));
  getByText = (...given) => this.#within("getByText", given, byText(...given));
  getByTitle = (...given) => this.#within("getByTitle", given, byAttribute("title", ...given));
  getByPlaceholder = (...given) => this.#within("getByPlaceholder", given, byAttribute("placeholder", ...given));

  filter = (options) => {
    const { has, hasNot, hasText, hasNotText, visible } = options;
    const fits = (element, view) =>
      (hasText === undefined || saysSo(element.textContent, hasText)) &&
      (hasNotText === undefined || !saysSo(element.textContent, hasNotText)) &&
      (!has || has.find(element, view).length > 0) &&
      (!hasNot || hasNot.find(element, view).length === 0) &&
      (visible === undefined || view.isVisible(element) === visible);
    return this.#derive("filter", [options], (found, _root, view) => found.filter((each) => fits(each, view)));
  };
  nth = (index: number) => this.#derive("nth", [index], (found) => (found.at(index) ? [found.at(index)] : []));
  first = () => this.nth(0);
  last = () => this.nth(-1);
  and = (other: Locator) =>
    this.#derive("and", [other], (found, root, view) => other.find(root, view).filter((each) => found.includes(each)));
  or = (other: Locator) =>
    this.#derive("or", [other], (found, root, view) => {
      const either = new Set([...found, ...other.find(root, view)]);
      return descendantsOf(root).filter((each) => either.has(each));
    });

  count = () => this.#all((found) => found.length);
  all = () => this.#all((found) => found.map((_each, index) => this.nth(index)));
  allInnerTexts = () => this.#all((found, view) => found.map((each) => view.textOf(each)));
  allTextContents = () => this.#all((found) => found.map((each) => each.textContent));
  evaluateAll = (script, argument) => this.#all((found) => this.tab.call(script, [found], argument));
  isVisible = () => this.#all((found, view) => found.length > 0 && view.isVisible(this.#only(found)));
  isHidden = async () => !(await this.isVisible());

  innerText = () => this.#one((element, view) => view.textOf(element));
  textContent = () => this.#one((element) => element.textContent);
  innerHTML = () => this.#one((element) => element.innerHTML);
  inputValue = () => this.#one((element) => controlOf(element).value);
  getAttribute = (name: string) => this.#one((element) => element.getAttribute(name));
  isChecked = () => this.#one((element) => stateOf(controlOf(element), "checked"));
  isDisabled = () => this.#one((element) => isDisabled(controlOf(element)));
  isEnabled = async () => !(await this.isDisabled());
  evaluate = (script, argument) => this.#one((element) => this.tab.call(script, [element], argument));
  focus = () => this.#one((element) => element.focus());
  blur = () => this.#one((element) => element.blur());
  dispatchEvent = (type: string, init?: object) => this.#one((element) => void fire(element, type, init));
  scrollIntoViewIfNeeded = () => this.#one(() => {});

  click = (options = {}) => this.#act((element, input) => input.click(element, options), options);
  dblclick = () => this.#act((element, input) => [1, 2].forEach((detail) => input.click(element, { detail })));
  fill = (text: string) => this.#act((element, input) => input.fill(controlOf(element), text));
  selectOption = (option) => this.#act((element, input) => input.choose(controlOf(element), option));
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);
  setChecked = (wanted: boolean) =>
    this.#act((element, input) => {
      if (stateOf(controlOf(element), "checked") !== wanted) input.click(element);
    });
  press = (chord: string) =>
    this.#act((element, input) => {
      element.focus();
      input.press(chord);
    });
  dragTo = (target: Locator) => this.#act((source, input) => target.#act((element) => input.drag(source, element)));

  async waitFor({ state = "visible" } = {}) {
    await this.tab.table.clock.quiet();
    const isThere = state.endsWith("tached") ? (await this.count()) > 0 : await this.isVisible();
    if (isThere !== (state === "visible" || state === "attached")) throw this.#failure(`is not ${state}`);
  }

  #within(method: string, given: unknown[], query: Query): Locator {
    return this.#derive(method, given, (found, _root, view) => [
      ...new Set(found.flatMap((each) => query(each, view))),
    ]);
  }

  #derive(method: string, given: unknown[], step: (found: Element[], root: Element, view: View) => Element[]) {
    const words = given.filter((each) => each !== undefined).map((each) => inspect(each, { breakLength: Infinity }));
    const find = (root, view) => step(this.find(root, view), root, view);
    return new Locator(this.tab, find, `${this.path}.${method}(${words.join(", ")})`, this);
  }

  [inspect.custom]() {
    return this.path;
  }

  #now(view: View): Element[] {
    return this.find(this.tab.global.document.documentElement, view);
  }

  async #all<T>(use: (found: Element[], view: View) => T): Promise<Awaited<T>> {
    await this.tab.table.clock.idle();
    const view = this.tab.view();
    return await use(this.#now(view), view);
  }

  async #one<T>(use: (element: Element, view: View) => T): Promise<Awaited<T>> {
    if (this.tab.isFrozen) throw this.#failure("is in a frozen tab");
    return await this.#all(async (found, view) => {
      if (found.length > 0) return use(this.#only(found), view);
      // It may come with a write that is delayed.
      await this.tab.table.clock.quiet();
      return this.#all((later, laterView) => use(this.#only(later), laterView));
    });
  }

  #act(use: (element: Element, input: Page["input"]) => unknown, { force = false } = {}): Promise<void> {
    return this.#one(async (element, view) => {
      if (!view.isVisible(element)) throw this.#failure("is hidden, or folded away");
      if (!force && isDisabled(controlOf(element))) throw this.#failure("is disabled");
      if (!isDisabled(element) || !element.closest("[disabled]")) await use(element, this.tab.input);
    });
  }

  #only(found: Element[]): Element {
    if (found.length !== 1) throw this.#failure(`matches ${found.length} elements`);
    return found[0];
  }

  /** Says what the user sees in the nearest place that does exist. */
  #failure(problem: string): Error {
    const view = this.tab.view();
    let around = this.outer;
    while (around && around.#now(view).length !== 1) around = around.outer;
    const seen = around ? view.textOf(around.#now(view)[0]).replaceAll("\n", " | ").slice(0, 1500) : "";
    return new Error(`${this.path} ${problem}.\n\n${String(around)} shows: ${seen}`);
  }
}

function controlOf(element: Element): Element {
  return (element.localName === "label" && element.control) || element;
}
