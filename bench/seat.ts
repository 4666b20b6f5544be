import { join } from "node:path";
import type { Browser } from "playwright-core";
import { startTable } from "../tests/support/chromium.ts";
import type { Table, TableSetup } from "../tests/support/driver.ts";
import type { User } from "../tests/support/user.ts";

export interface Seat {
  readonly table: Table;
  readonly user: User;
  /** Runs one of the functions of `in-page.js`. */
  readonly call: <Result>(name: string, argument: unknown) => Promise<Result>;
  readonly close: () => Promise<void>;
}

/** One user alone at a table, so that their client does all the work. */
export async function sit(browser: Browser, who: string, setup: TableSetup): Promise<Seat> {
  const { table, close } = await startTable(browser, setup);
  const user = await table.join(who);
  await user.page.addScriptTag({ path: join(import.meta.dirname, "in-page.js"), type: "module" });
  await user.page.waitForFunction("globalThis.bench");
  return { table, user, close, call: (name, argument) => user.run(`bench.${name}(${JSON.stringify(argument)})`) };
}

/** Cards are still drawn, but not laid out or painted, which is the browser's time and would only slow the run. */
export async function sitInTheDark(browser: Browser, setup: TableSetup): Promise<Seat> {
  const seat = await sit(browser, "gm", setup);
  await seat.user.page.addStyleTag({ content: "body { display: none !important }" });
  return seat;
}
