import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, readText } from "../tools/files.ts";
import { atMost, type Figure } from "./figure.ts";

const KIB = 1024;
const LAYERS = ["rules", "data", "play", "apps"];
const OWNERS = { shared: "Shared", trinity: "Trinity", t20: "T20" };

const kib = (bytes: number): string => `${(bytes / KIB).toFixed(1)} KiB`;

export function sizes(): Figure[] {
  const [script, styles] = ["psionics.js", "psionics.css"].map((file) => readFileSync(join(DIST, file)));
  return [
    atMost("JavaScript, minified", script.length, 340 * KIB, kib),
    { name: "JavaScript, gzipped", measured: kib(gzipSync(script).length) },
    atMost("CSS, minified", styles.length, 60 * KIB, kib),
  ];
}

/** Rows of a table that puts each character of the script down to its source file, by the source map. */
export function breakdown(): string[][] {
  const map = new SourceMap(JSON.parse(readText(DIST, "psionics.js.map")));
  const totals = new Map<string, number>();
  for (const [line, text] of readText(DIST, "psionics.js").split("\n").entries()) {
    for (let column = 0; column < text.length; column++) {
      const { originalSource: source = "" } = map.findEntry(line, column);
      const owner = /\/(trinity|t20)\b/.exec(source)?.[1] ?? "shared";
      const key = `${owner} ${LAYERS.find((layer) => source.includes(`src/${layer}/`)) ?? "other"}`;
      totals.set(key, (totals.get(key) ?? 0) + 1);
    }
  }
  const columns = [...LAYERS, "other"];
  return [
    ["KiB", ...columns],
    ...Object.entries(OWNERS).map(([owner, name]) => [
      name,
      ...columns.map((layer) => ((totals.get(`${owner} ${layer}`) ?? 0) / KIB).toFixed(1)),
    ]),
  ];
}
