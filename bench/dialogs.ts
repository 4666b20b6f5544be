import type { Browser } from "playwright-core";
import { TABLES } from "./dialog-list.ts";
import { atMost, type Figure, inMs, percentile } from "./figure.ts";
import { sit } from "./seat.ts";

const CHANGES = 200;

/** As the GM, whose dialogs have the most in them. */
export async function repaints(browser: Browser): Promise<Figure[]> {
  const figures = [];
  for (const [setup, dialogs] of TABLES) {
    const { user, call, close } = await sit(browser, "gm", setup);
    for (const { name, open, shows, ...typed } of dialogs) {
      await open(user);
      const dialog = user.page.locator(".psi-dialog");
      await dialog.waitFor();
      const times = await call<number[]>("repaints", { ...typed, count: CHANGES });
      const text = await dialog.innerText();
      if (shows?.test(text) === false) throw new Error(`${name} was timed without its advice:\n${text}`);
      figures.push(atMost(`Repaint at p95, ${name}`, percentile(times, 0.95), 16, inMs));
      await user.closeWindows();
      await user.target();
    }
    await close();
  }
  return figures;
}
