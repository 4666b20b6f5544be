import type { Browser } from "playwright-core";
import { inject, onTestFinished } from "vitest";
import type { TableSetup } from "./driver.ts";

export { GENERATIONS as PROFILES } from "../../tools/table/shared/protocol.ts";
export type { Table } from "./driver.ts";
export type { User } from "./user.ts";

let launched: Promise<Browser> | undefined;

export async function closeBrowser() {
  const browser = launched;
  launched = undefined;
  await (await browser)?.close();
}

/** The one browser that a test file shares. */
export async function sharedBrowser(): Promise<Browser> {
  const { launchBrowser } = await import("./browser.ts");
  // A tab behind another draws one frame a second, and every click waits for two.
  return (launched ??= launchBrowser(["--disable-frame-rate-limit"]));
}

const sources = inject("sources");

/** Each kind of table is imported when it is wanted, since both libraries are slow to load. */
export async function start(setup?: TableSetup) {
  if (sources) return (await import("./headless/table.ts")).startHeadless(sources, setup);
  return (await import("./chromium.ts")).startTable(await sharedBrowser(), setup);
}

/**
 * A practice table for one test: headless under tests/flows, and in Chromium elsewhere. The test fails if any page
 * throws, or logs an error or a warning.
 */
export async function openTable(setup?: TableSetup) {
  const { table, close } = await start(setup);
  onTestFinished(close);
  return table;
}
