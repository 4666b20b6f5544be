import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { launchBrowser } from "../tests/support/browser.ts";
import { provideChromium } from "../tools/chromium.ts";
import { readText, ROOT } from "../tools/files.ts";
import { type Casting, CASTINGS } from "./castings.ts";
import { repaints } from "./dialogs.ts";
import type { Figure } from "./figure.ts";
import { memory } from "./memory.ts";
import { scaling } from "./scale.ts";
import { openings } from "./sheets.ts";
import { breakdown, sizes } from "./size.ts";
import { campaign, visibleMessages, writes } from "./writes.ts";

const PAGE = join(ROOT, "docs/performance.md");

const PARTS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  size: sizes,
  dialogs: () => repaints(browser),
  sheets: () => openings(browser),
  writes: () => inBothAtOnce((casting) => writes(browser, casting)),
  campaign: () => inBothAtOnce((casting) => campaign(browser, casting)),
  log: () => inBothAtOnce((casting) => visibleMessages(browser, casting)),
  scale: () => inEachGame((casting) => scaling(browser, casting)),
  memory: () => inBothAtOnce(memory),
};

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
if (positionals.some((part) => !Object.hasOwn(PARTS, part)) || (values.write && positionals.length > 0)) {
  console.error(`Give any of the parts (${Object.keys(PARTS).join(", ")}), or --write alone.`);
  process.exit(2);
}

provideChromium();
const browser = await launchBrowser();
const figures: Figure[] = [];
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  for (const figure of await PARTS[part]()) {
    const [name, measured, target, verdict] = rowOf(figure);
    console.log(name.padEnd(52), measured.padEnd(24), target.padEnd(16), verdict.replaceAll("*", ""));
    figures.push(figure);
  }
}
if (values.write) await rewritePage();
await browser.close();
process.exitCode = figures.some(({ target }) => target?.isMet === false) ? 1 : 0;

async function inEachGame(measure: (casting: Casting) => Promise<Figure | Figure[]>): Promise<Figure[]> {
  const found = [];
  for (const casting of CASTINGS) found.push(await measure(casting));
  return found.flat();
}

/** For what is counted and not timed. */
async function inBothAtOnce(measure: (casting: Casting) => Promise<Figure | Figure[]>): Promise<Figure[]> {
  return (await Promise.all(CASTINGS.map((casting) => measure(casting)))).flat();
}

function rowOf({ name, measured, target }: Figure): string[] {
  return [name, measured, target?.text ?? "", !target ? "" : target.isMet ? "met" : "**missed**"];
}

function tableOf([head = [], ...rows]: string[][]): string {
  return [head, head.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Replaces what stands between each pair of markers. */
async function rewritePage(): Promise<void> {
  const machine = `${cpus().length} cores (${cpus()[0]?.model}), Chromium ${browser.version()}, headless`;
  const sections: Record<string, string> = {
    figures: `${tableOf([["Figure", "Measured", "At most", "Target"], ...figures.map(rowOf)])}\n\nOn ${machine}.`,
    breakdown: tableOf(breakdown()),
  };
  const text = readText(PAGE).replace(
    /<!-- (\w+) -->[^]*?<!-- end -->/g,
    (_, name: string) => `<!-- ${name} -->\n\n${sections[name]}\n\n<!-- end -->`,
  );
  writeFileSync(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
