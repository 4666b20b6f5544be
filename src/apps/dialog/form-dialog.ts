import { explain, t } from "../../platform/i18n.ts";
import { playedGame } from "../../platform/settings.ts";
import { SYSTEM } from "../../platform/system.ts";
import type { ButtonData } from "../parts/buttons.ts";
import { controlId, drawControl, entered } from "../parts/controls.ts";
import { LiveWindow } from "../parts/live-window.ts";
import { morphInUse } from "../parts/morph.ts";
import { draw, type Fragment, fragment } from "../parts/templates.ts";
import { showWindow } from "../parts/windows.ts";
import { type Form, type Quote, readForm } from "./form.ts";
import type { Values } from "./input.ts";
import { INTENT } from "./intent.ts";

const PAUSE_MS = 60;

/** Shows a form, and resolves what it read, or null when it is dismissed. */
export async function ask<Result>(form: Form<Result>): Promise<Result | null> {
  const dialog = new FormDialog(form);
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const opener = document.querySelector<HTMLElement>(`.${SYSTEM} :focus`);
  await showWindow(dialog);
  await closed;
  opener?.focus({ preventScroll: true });
  return dialog.accepted ? dialog.accepted.result : null;
}

class FormDialog<Result> extends LiveWindow {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["psi-dialog"] };

  accepted: { readonly result: Result } | undefined;
  readonly #form: Form<Result>;
  #values: Values;
  /** What the inputs were last drawn with, which can be more than has been entered. */
  #shown: Values = {};
  /** The last quote. While an input is wrong, its figures and its workings keep their places, blank. */
  #quote: Quote = {};
  /** Each input, group and intro as it was last drawn. One that is still the same is kept, since long lists are slow to draw. */
  #onScreen = new Map<string, string>();

  /** The inputs that have been changed. Submitting counts for whichever is in the way. */
  readonly #touched = new Set<string>();
  readonly #placeSoon = foundry.utils.debounce(() => this.#place(), PAUSE_MS);

  constructor(form: Form<Result>) {
    super({
      classes: [`${SYSTEM}-${form.game ?? playedGame()}`],
      window: { title: form.title },
      position: { width: form.width ?? (form.quote ? 700 : 400) },
      form: { handler: () => this.#submit(), submitOnChange: false, closeOnSubmit: false },
    });
    this.#form = form;
    this.#values = form.start;
  }

  /** Foundry would look the title up as a language key, and it holds users' names. */
  override get title(): string {
    return this.#form.title;
  }

  protected view(): Fragment {
    const { quote, problem } = readForm(this.#form, this.#values);
    const isEarly = problem?.code === "blank" && this.#isUnreached(problem.field);
    const message = problem && !isEarly ? explain(problem) : "";
    const before = this.parts.body?.isConnected ? this.#onScreen : new Map<string, string>();
    this.#onScreen = new Map();
    const shown = (this.#shown = this.#form.shown?.(this.#values) ?? this.#values);
    // What is folded away is brought up to date when it is unfolded.
    const summaries = this.parts.body?.querySelectorAll("details:not([open]) > summary") ?? [];
    const folded: unknown[] = [...summaries].map(({ textContent }) => textContent);
    const groups = this.#form.groups(shown).map((group, index) => {
      const hasProblem = group.controls.some(({ name }) => name === problem?.field);
      const isOpen = hasProblem || group.isOpen;
      const isUnseen = !isOpen && folded.includes(group.legend);
      const controls = group.controls.map((control) => {
        const { name } = control;
        const last = isUnseen && before.get(name);
        if (last) {
          this.#onScreen.set(name, last);
          return { id: controlId(this.id, name), isKept: true };
        }
        const drawn = drawControl(control, shown[name] ?? "", this.id, name === problem?.field ? message : "");
        this.#onScreen.set(name, JSON.stringify(drawn));
        return { ...drawn, isKept: this.#onScreen.get(name) === before.get(name) };
      });
      const id = `${this.id}-group-${index}`;
      this.#onScreen.set(id, JSON.stringify([{ ...group, controls: controls.map((each) => each.id) }, isOpen]));
      const isKept = !isOpen && this.#onScreen.get(id) === before.get(id) && controls.every((each) => each.isKept);
      return { ...group, id, controls, hasProblem, isOpen, isKept };
    });
    this.#quote = quote ?? blanked(this.#quote, isEarly);
    const intro = this.#form.intro?.(shown);
    const introId = `${this.id}-intro`;
    this.#onScreen.set(introId, JSON.stringify(intro));
    return fragment("shared/dialog", {
      intro: intro && { ...intro, isKept: this.#onScreen.get(introId) === before.get(introId) },
      groups: groups.filter(({ isFooter }) => !isFooter),
      footer: groups.filter(({ isFooter }) => isFooter),
      id: this.id,
      quote: this.#form.quote && this.#quote,
      keepsWorkings: folded.includes(t("Dialog.workings")),
      problem: groups.some(({ hasProblem }) => hasProblem) ? "" : message,
      isBarred: !!problem,
      submit: this.#form.submit,
    });
  }

  protected async act(action: string, data: ButtonData): Promise<void> {
    if (action === "cancel") {
      await this.close();
      return;
    }
    if (action === "patch") this.#values = { ...this.#values, ...JSON.parse(data.patch ?? "{}") };
    else this.#values = (await this.#form.actions?.[action]?.(this.#values, data)) ?? this.#values;
    await this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    for (const type of ["input", "change"]) this.element.addEventListener(type, (event) => this.#take(event));
    this.element.addEventListener("toggle", () => void this.#unfold(), { capture: true });
    if (this.#form.focus) return this.#focus(`[name="${this.#form.focus}"]`);
    // Words that are typed at once are the intent. On the button, their first space would roll. Enter rolls from both.
    const intent = this.#form.quote && this.element.querySelector<HTMLElement>(`input[name="${INTENT}"]`);
    if (intent) return intent.focus({ preventScroll: true });
    // A form with a quote is usually right as it opens, so Enter alone rolls.
    this.#focus(this.#form.quote ? "[type=submit]" : ".psi-control :is(input, select, textarea), [type=submit]");
  }

  async #unfold(): Promise<void> {
    await this.render();
    this.#place();
  }

  /** A window that has grown taller could have its buttons off the screen. */
  #place(): void {
    if (this.rendered) this.setPosition({ height: "auto" });
  }

  /** A box that starts blank is no mistake until the user has got to it. */
  #isUnreached(name: string): boolean {
    if (this.#touched.has(name)) return false;
    // A box that a choice has only now brought up counts as not reached too.
    const wasThere = this.#form
      .groups(this.#form.start)
      .some(({ controls }) => controls.some((each) => each.name === name));
    return this.#touched.size === 0 || name === this.#form.focus || !wasThere;
  }

  #take(event: Event): void {
    const input = entered(event);
    if (!input || this.#shown[input.name] === input.text) return;
    this.#onScreen.delete(input.name);
    this.#touched.add(input.name);
    const values = { ...this.#values, [input.name]: input.text };
    this.#values = { ...values, ...this.#form.follow?.(input.name, values) };
    this.#repaint();
  }

  /** Foundry's render also measures and places the window, which a keystroke need not wait for. */
  #repaint(): void {
    const frame = this.element.querySelector<HTMLElement>(".psi-dialog-frame");
    if (frame) morphInUse(frame, draw(this.view()));
    this.#placeSoon();
  }

  /** Reads the form afresh, since the pool may have changed while it was open. */
  async #submit(): Promise<void> {
    const { accepted, problem } = readForm(this.#form, this.#values);
    this.accepted ??= accepted;
    if (problem) this.#touched.add(problem.field);
    if (this.accepted) {
      await this.close({ animate: false });
    } else {
      await this.render();
      this.#focus("[aria-invalid=true]");
    }
  }

  #focus(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }
}

function blanked({ figures = [], workings }: Quote, isEarly: boolean): Quote {
  return {
    figures: figures.map(({ label }) => ({ label, value: "–" })),
    notes: [{ text: t(isEarly ? "Dialog.early" : "Dialog.waiting") }],
    ...(workings && { workings: { text: "", lines: { rows: [] } } }),
  };
}
