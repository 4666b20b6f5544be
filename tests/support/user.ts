import { createRequire } from "node:module";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { ROOT } from "../../tools/files.ts";
import { editMode } from "./steps.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** One user in one tab. An actor is named by its token's name or its own, by part of either, or by its UUID. */
export class User {
  constructor(
    readonly page: Page,
    /** Waits until the table has nothing left to do. */
    readonly quiet: () => Promise<void>,
  ) {}

  /** Runs in the page, where Foundry's globals, `actorNamed` and `tokenNamed` are in scope. */
  async run<Result, Argument>(script: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>> {
    const result = await this.page.evaluate(script, argument);
    await this.quiet();
    return result;
  }

  /** A prepared value of an actor, such as "system.pool.value", once the table is quiet. */
  async read(actor: string, path: string) {
    await this.quiet();
    return this.page.evaluate(([name, path]) => foundry.utils.getProperty(actorNamed(name), path), [actor, path]);
  }

  async update(actor: string, changes: object) {
    await this.run(
      async ([name, changes]) => {
        await actorNamed(name).update(changes);
      },
      [actor, changes],
    );
  }

  /** Uses a power as a macro would, with no dialog. `actor` defaults to the user's character. */
  async usePower(power: string, choices: object = {}, actor = "") {
    await this.run(
      async ([actor, power, choices]) => {
        await actorNamed(actor).usePower(power, { dialog: false, choices });
      },
      [actor, power, choices],
    );
  }

  /** Makes a world actor, with a token on the scene unless `token` is false. Resolves the UUID to name it by. */
  createActor(data: object, token: object | false = {}): Promise<string> {
    return this.run(
      async ([data, token]) => {
        const actor = await Actor.implementation.create(data);
        if (!token) return actor.uuid;
        const placed = await canvas.scene.createEmbeddedDocuments("Token", [
          (await actor.getTokenDocument(token)).toObject(),
        ]);
        return placed[0].actor.uuid;
      },
      [data, token],
    );
  }

  /** Changes a token: `{ hidden: true }`, or `{ x: 400 }` for four squares from the start. */
  async updateToken(token: string, changes: object) {
    await this.run(
      async ([name, changes]) => {
        await tokenNamed(name).update(changes);
      },
      [token, changes],
    );
  }

  async set(setting: string, value: unknown) {
    await this.run(([[scope, name], value]) => game.settings.set(scope, name, value), [setting.split("."), value]);
  }

  async setRollMode(mode: "public" | "gm" | "blind" | "self") {
    const isV14 = await this.page.evaluate(() => game.release.generation >= 14);
    await (isV14 ? this.set("core.messageMode", mode) : this.set("core.rollMode", `${mode}roll`));
  }

  /** The faces of this tab's next dice, in place of any that are left. */
  async loadDice(...faces: (number | readonly number[])[]) {
    await this.page.evaluate((faces) => void practiceTable.loadedDice.splice(0, Infinity, ...faces), faces.flat());
  }

  /** Targets these tokens and no others. */
  async target(...tokens: string[]) {
    await this.run((names) => {
      for (const token of Array.from(game.user.targets)) token.setTarget(false, { releaseOthers: false });
      for (const name of names) tokenNamed(name).object.setTarget(true, { releaseOthers: false });
    }, tokens);
  }

  async select(token: string) {
    await this.run((name) => void tokenNamed(name).object.control(), token);
  }

  async advanceTime(seconds: number) {
    await this.run((seconds) => game.time.advance(seconds), seconds);
  }

  /** Starts a fight in which these tokens act in the order given. */
  async startFight(...tokens: string[]) {
    await this.run(async (names) => {
      const combatants = names.map(tokenNamed).map(({ id, actorId, parent }, index) => ({
        tokenId: id,
        actorId,
        sceneId: parent.id,
        initiative: 100 - index,
      }));
      await (await Combat.create({ active: true, combatants })).startCombat();
    }, tokens);
  }

  async tracker(step: "nextTurn" | "previousTurn" | "nextRound" | "previousRound" | "delete") {
    await this.run(async (step) => {
      await game.combat[step]();
    }, step);
  }

  /** Opens an actor's sheet, or that of one of its Items. With no name, it is the user's own character. */
  async openSheet(actor?: string, item?: string): Promise<Locator> {
    const id = await this.run(
      async ([name, item]) => {
        const document = item ? actorNamed(name).items.getName(item) : actorNamed(name);
        if (!document) throw new Error(`There is no Item called ${item}`);
        return (await document.sheet.render({ force: true })).id;
      },
      [actor, item],
    );
    return this.page.locator(`[id="${id}"]`);
  }

  /** Opens an actor's sheet in Edit mode. */
  async editSheet(actor?: string): Promise<Locator> {
    const sheet = await editMode(await this.openSheet(actor));
    await this.quiet();
    return sheet;
  }

  /** Drops an entry of one of the system's compendia on a sheet, as Foundry hands it over. */
  async drop(sheet: Locator, pack: string, name: string) {
    await sheet.evaluate(
      async (element, [pack, name]) => {
        const { uuid } = (await game.packs.get(`psionics.${pack}`).getDocuments()).find((item) => item.name === name);
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [pack, name],
    );
    await this.quiet();
  }

  /** The window opened last, or the last whose title has this text. */
  window(title?: string | RegExp): Locator {
    const windows = this.page.locator(".application:has(> .window-header)");
    return (title ? windows.filter({ has: this.page.locator(".window-title", { hasText: title }) }) : windows).last();
  }

  async closeWindows() {
    await this.run(async () => {
      for (const app of Array.from(foundry.applications.instances.values())) {
        if (app.element.querySelector(":scope > .window-header")) await app.close({ animate: false });
      }
    });
  }

  /** The messages that show in this user's chat log, oldest first. */
  get messages(): Locator {
    return this.page.locator("#chat .chat-message:not([style*='display: none'], [style*='display:none'])");
  }

  /** The newest of them, the one at an index (-2 is the one before), or the newest that has some text. */
  card(which: number | string | RegExp = -1): Locator {
    if (typeof which !== "number") return this.messages.filter({ hasText: which }).last();
    return this.messages.nth(which);
  }

  get notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  /** All that this tab holds, seen or not, with its attributes and what is typed in it. A secret must not be in it. */
  async everything(): Promise<string> {
    await this.quiet();
    return this.page.evaluate(() =>
      [document.body, ...document.body.querySelectorAll("*")]
        .flatMap((element) => [
          ...[...element.childNodes].map((node) => node.nodeValue),
          ...[...element.attributes].map(({ value }) => value),
          element.value,
        ])
        .filter((text) => typeof text === "string" && text.trim())
        .join("\n"),
    );
  }

  /** Presses of the mouse since this was last asked. */
  clicks(): Promise<number> {
    return this.page.evaluate(() => {
      const { clicks } = globalThis;
      globalThis.clicks = 0;
      return clicks;
    });
  }

  async setTheme(theme: "light" | "dark") {
    await this.page.evaluate((theme) => {
      document.body.classList.remove("theme-light", "theme-dark");
      document.body.classList.add(`theme-${theme}`);
    }, theme);
  }

  /** What axe-core finds wrong inside an element, a line for each. */
  async axe(within: Locator, runOnly?: string[]): Promise<string[]> {
    if (!(await this.page.evaluate(() => "axe" in globalThis))) await this.page.addScriptTag({ path: AXE });
    return within.evaluate(async (element, runOnly) => {
      const options = { resultTypes: ["violations"], selectors: false, preload: false, ...(runOnly && { runOnly }) };
      const { violations } = await axe.run(element, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    }, runOnly);
  }

  /**
   * The same in both themes. A theme changes only colours, so the second needs only the rules that look at them, and
   * none where it changes no colour, as in the chat log. With SCREENSHOTS set, `picture` names one of each.
   */
  async axeInBothThemes(within: Locator, picture?: string): Promise<string[]> {
    const [found, seen] = [[], []];
    for (const theme of ["light", "dark"] as const) {
      await this.setTheme(theme);
      const colours = await within.evaluate((root) =>
        [root, ...root.querySelectorAll("*")]
          .map((element) => getComputedStyle(element))
          .map(({ color, backgroundColor, backgroundImage }) => color + backgroundColor + backgroundImage)
          .join(),
      );
      const lines = colours === seen[0] ? [] : await this.axe(within, seen.length > 0 ? COLOUR_RULES : undefined);
      found.push(...lines.map((line) => `${theme}: ${line}`));
      seen.push(colours);
      if (picture && process.env.SCREENSHOTS) await this.screenshot(`${picture}-${theme}`, within);
    }
    return found;
  }

  /** Saves build/screenshots/<name>.png, or `name` itself if it ends in .png. Without a screen it does nothing. */
  async screenshot(name: string, of: Locator | Page = this.page) {
    await this.quiet();
    await of.screenshot?.({ path: name.endsWith(".png") ? name : join(ROOT, "build/screenshots", `${name}.png`) });
  }

  /** Stops this tab's timers and messages, as a browser does to one in the background. Gives what wakes it. Headless only. */
  freeze(): () => Promise<void> {
    if (!("isFrozen" in this.page)) throw new Error("Only a headless tab can be frozen.");
    this.page.isFrozen = true;
    return () => {
      this.page.isFrozen = false;
      return this.quiet();
    };
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => !!document.querySelector("#sidebar") && globalThis.game?.ready, null, {
      timeout: 90_000,
    });
    await this.quiet();
  }

  async leave() {
    await this.page.close();
    await this.quiet();
  }
}
