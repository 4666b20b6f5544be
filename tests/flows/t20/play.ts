import type { Locator } from "playwright-core";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { DEFAULT_RULINGS } from "../../../src/rules/t20/rulings.ts";
import { textOf } from "../../support/steps.ts";
import { start as startTable, type Table, type User } from "../../support/table.ts";

export { textOf };

/** A card's text with its details open, but not the lines of its price. */
export async function fullText(card: Locator) {
  const details = card.locator(".psi-card-details:not([open]) > summary");
  if (await details.count()) await details.click();
  return textOf(card);
}

/** The sample party and opponents, by the parts of their names that the driver takes. */
export const [TELEPATH, KINETIC, JUMPER, SEER] = ["Ilen", "Brakka", "Jory", "Sefa"];
export const [GUARD, CLERK, AGENT] = ["guard", "clerk", "agent"];

export function switchedOn(...rules: string[]) {
  return Object.fromEntries(rules.map((rule) => [`psionics.t20-${rule}`, true]));
}

/** Clicks the button whose name starts with this text, and waits for the table. A usage comes after its Discipline. */
export async function press(user: User, within: Locator, name: string) {
  if (name === "Override" || name === "Reveal") await fullText(within);
  await button(within, name).click();
  await user.quiet();
}

export function button(within: Locator, name: string): Locator {
  return within.getByRole("button", { name: new RegExp(`^\\W*${name.replace(/[^\w\s]/g, "\\$&")}`) }).last();
}

/** Fills inputs by name: text for boxes, lists and segments, and true or false for ticks. */
export async function fill(user: User, within: Locator, values: Record<string, string | number | boolean>) {
  for (const [name, value] of Object.entries(values)) {
    const input = within.locator(`[name="${name}"]`).first();
    const fold = within.locator(`details:not([open]):has([name="${name}"]) > summary`);
    if (await fold.count()) await fold.click();
    const kind = await input.evaluate((element) => element.type);
    if (kind === "checkbox") await input.setChecked(value === true);
    else if (kind === "radio") await within.locator(`[name="${name}"][value="${value}"]`).check();
    else if (kind === "select-one") await input.selectOption(String(value));
    else await input.fill(String(value));
    // A sheet saves a box when it is left.
    if (kind.startsWith("text")) await input.blur();
    await user.quiet();
  }
}

export async function submit(user: User, dice: number[] = []) {
  await user.loadDice(dice);
  await user.window().locator("[type=submit]").click();
  await user.quiet();
}

interface Use {
  readonly by?: string;
  readonly at?: string[];
  readonly with?: Record<string, string | number | boolean>;
  readonly dice?: number[];
}

/** Opens an Item's dialog and fills it in. */
export async function declare(user: User, name: string, { by, at = [], with: values = {} }: Use = {}) {
  await user.closeWindows();
  await user.target(...at);
  await user.run(
    ([actor, name]) => {
      // A usage may share its Discipline's name.
      const items = actorNamed(actor).items.filter((item) => item.name === name);
      void (items.find(({ isPower }) => isPower) ?? items[0]).use({ dialog: true });
    },
    [by, name],
  );
  const dialog = user.window(name);
  await dialog.waitFor();
  await fill(user, dialog, values);
  return dialog;
}

/** Uses an Item through its dialog, by default on a roll of 19. */
export async function use(user: User, name: string, { dice = [19], ...rest }: Use = {}) {
  await declare(user, name, rest);
  await submit(user, dice);
}

export async function answer(user: User, name: string, dice: number[] = [], card = user.card()) {
  await user.loadDice(dice);
  await press(user, card, name);
}

/** The large numbers of a dialog or a card, by their labels. */
export async function figures(within: Locator): Promise<Record<string, string>> {
  const pairs = await within
    .locator(".psi-figure")
    .evaluateAll((all) =>
      all.map((each) => [each.querySelector("dt").textContent, each.querySelector("strong").textContent]),
    );
  return Object.fromEntries(pairs);
}

/** A problem is shown beside its input or, where that is not drawn, above the buttons. */
export async function problemAt(within: Locator, name: string): Promise<string> {
  const control = within.locator(`.psi-control:has([name="${name}"])`);
  return textOf(((await control.count()) ? control : within).locator(".psi-problem").last());
}

/** An actor as the tests look at it. `running` holds the kinds of its effects, and `icons` its token's statuses. */
export function stateOf(user: User, actor: string) {
  return user.run((name) => {
    const { system, statuses, uuid } = actorNamed(name);
    const { effects } = system.books;
    return {
      uuid,
      pool: system.pool.value,
      max: system.pool.max,
      psi: system.abilities.psi,
      stamina: system.stamina.value,
      lifeblood: system.lifeblood.value,
      running: effects.map(({ kind }) => kind),
      effects: JSON.parse(JSON.stringify(effects)),
      icons: [...statuses],
    };
  }, actor);
}

/** One table for a whole file, put back as it was before each test: joining takes longer than most of the tests. */
export function sharedTable(
  players: string[],
  { settings = {}, profile = 14, prepare = async (_gm: User) => {} } = {},
) {
  const changed: string[] = [];
  const seats = {
    /** Changes a setting for one test. */
    async rule(name: string, value: unknown) {
      changed.push(name);
      await seats.gm.set(`psionics.t20-${name}`, value);
    },
  } as { table: Table; gm: User; players: User[]; rule(name: string, value: unknown): Promise<void> };
  let [close, start] = [async () => {}, []];

  beforeAll(async () => {
    ({ table: seats.table, close } = await startTable({ game: "t20", profile, settings }));
    [seats.gm, ...seats.players] = await seats.table.joinAll("gm", ...players);
    await prepare(seats.gm);
    start = await seats.gm.run(() => canvas.scene.tokens.map(({ actor }) => [actor.uuid, actor.toObject().system]));
  }, 120_000);

  beforeEach(async () => {
    for (const user of [seats.gm, ...seats.players]) await user.closeWindows();
    for (const rule of changed.splice(0)) {
      await seats.gm.set(`psionics.t20-${rule}`, settings[`psionics.t20-${rule}`] ?? DEFAULT_RULINGS[rule]);
    }
    await seats.gm.run(async () => {
      await game.combat?.delete();
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    });
    await seats.gm.run(
      (start) => Promise.all(start.map(([uuid, system]) => fromUuidSync(uuid).update({ system }))).then(() => {}),
      start,
    );
    return () => seats.table.problems.check();
  });

  afterAll(() => close());
  return seats;
}
