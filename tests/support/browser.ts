import { type Browser, type BrowserContext, chromium } from "playwright-core";
import { afterAll } from "vitest";

let launched: Promise<Browser> | undefined;

afterAll(async () => {
  await (await launched)?.close();
});

/** A fresh profile in the one browser that a test file shares, on the smallest screen that Foundry supports. */
export async function newContext(): Promise<BrowserContext> {
  launched ??= chromium.launch({ executablePath: process.env.PSIONICS_CHROMIUM, args: ["--disable-gpu"] });
  const context = await (
    await launched
  ).newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  return context;
}
