import { join } from "node:path";
import { type Browser, type BrowserContext, chromium } from "playwright-core";

export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.PSIONICS_CHROMIUM, args });
}

/** A fresh profile, on the smallest screen that Foundry supports. */
export async function newContext(browser: Browser): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  await context.addInitScript({ path: join(import.meta.dirname, "in-page.js") });
  return context;
}
