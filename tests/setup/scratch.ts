import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder outside the checkout that lasts for one test. A name that ends in a slash is an empty folder. */
export function scratch(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "psionics-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    const isFolder = name.endsWith("/");
    mkdirSync(isFolder ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!isFolder) writeFileSync(join(folder, name), text);
  }
  return folder;
}
