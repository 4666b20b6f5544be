import type { Page } from "playwright-core";

/** Two clients may race to add or remove one icon, and the loser is told so. */
const RACES = /(already exists|does not exist)\.($|\n)/;

/** Collects what pages throw or complain of, so that the test fails on it. */
export class Problems {
  readonly #seen: string[] = [];
  readonly #allowed: RegExp[] = [];

  watch(page: Page, who: string) {
    page.on("pageerror", (error) => this.#seen.push(`${who}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      const [type, text] = [message.type(), message.text()];
      const isRace = type === "warning" && RACES.test(text);
      if ((type === "error" || type === "warning") && !isRace)
        this.#seen.push(`${who}: ${text} (${message.location().url})`);
    });
  }

  report(text: string) {
    this.#seen.push(text);
  }

  allow(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  /** Throws for what has been reported since the last check. */
  check() {
    const unexpected = this.#seen.splice(0).filter((text) => !this.#allowed.some((pattern) => pattern.test(text)));
    if (unexpected.length > 0)
      throw new Error(`The pages reported:\n\n${[...new Set(unexpected)].slice(0, 5).join("\n\n")}`);
  }
}
