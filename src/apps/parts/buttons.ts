import { attempt } from "../../platform/refusal.ts";
import { keepKeys } from "./keys.ts";

/** Drawn by `{{> psionics/shared/button}}`. */
export interface Button {
  readonly action: string;
  readonly label: string;
  /** A free Font Awesome name, such as "dice". */
  readonly icon?: string;
  /** A second, smaller line: a price, the odds. */
  readonly detail?: string;
  /** Handed to the action. Keys are single lower-case words. */
  readonly data?: Readonly<Record<string, string | number>>;
  /** "icon" shows the icon alone, with the label as its tooltip. */
  readonly look?: "primary" | "quiet" | "icon";
  readonly isDisabled?: boolean;
  /** Left out of the tab order, where it stands between boxes that are filled in one after another. */
  readonly skipsTab?: boolean;
  /** Counts every click of a quick run, as a stepper must. Other buttons take a double click as one. */
  readonly repeats?: boolean;
}

export type ButtonData = Readonly<Record<string, string | undefined>>;

/** Written as a method, so that a game's actions on its own models fit a table that holds every game's. */
export type Action<Subject> = { act(subject: Subject, data: ButtonData): unknown }["act"];
export type Actions<Subject> = Readonly<Record<string, Action<Subject>>>;

/** Listens on the element itself, since a card or a window can move to another browser window. */
export function onButton(root: HTMLElement, run: (action: string, data: ButtonData) => unknown): void {
  const running = new Set<string>();
  root.addEventListener("keydown", keepKeys);
  root.addEventListener("click", (event) => {
    const button = event.composedPath().find(isButton);
    if (!button) return;
    const { psionicsAction = "", ...data } = button.dataset;
    const key = JSON.stringify(button.dataset);
    // The second click of a double click could land on Redo where Undo has just been.
    if (!("repeats" in data) && (event.detail > 1 || running.has(key))) return;
    running.add(key);
    void attempt(() => run(psionicsAction, { ...typedBeside(button), ...data })).finally(() => running.delete(key));
  });
}

export function actionOf<Subject>(name: string, actions: Actions<Subject>): Action<Subject> {
  const action = actions[name];
  if (!action) throw new Error(`No action is called ${name}`);
  return action;
}

/** A button inside `data-fields` sends what has been typed there. */
function typedBeside(button: HTMLElement): ButtonData {
  const inputs = button.closest("[data-fields]")?.querySelectorAll<HTMLInputElement>("[name]") ?? [];
  return Object.fromEntries([...inputs].map(({ name, value }) => [name, value]));
}

function isButton(target: EventTarget): target is HTMLElement {
  return "dataset" in target && "psionicsAction" in Object(target.dataset);
}
