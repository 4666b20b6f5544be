import type { Browser } from "playwright-core";
import { afterAll, onTestFinished } from "vitest";
import { launchBrowser } from "./browser.ts";
import { startTable, type TableSetup } from "./driver.ts";

export { GENERATIONS as PROFILES } from "../../tools/table/shared/protocol.ts";
export type { Table } from "./driver.ts";
export type { User } from "./user.ts";

let launched: Promise<Browser> | undefined;

afterAll(async () => {
  await (await launched)?.close();
});

/** The one browser that a test file shares. */
export function sharedBrowser(): Promise<Browser> {
  // A tab behind another draws one frame a second, and every click waits for two.
  return (launched ??= launchBrowser(["--disable-frame-rate-limit"]));
}

/** A practice table for one test. The test fails if any page throws, or logs an error or a warning. */
export async function openTable(setup?: TableSetup) {
  const { table, close } = await startTable(await sharedBrowser(), setup);
  onTestFinished(close);
  return table;
}
