import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { Complaint } from "./complaint.ts";
import { readText, writeJson } from "./files.ts";
import { systemFiles } from "./system-files.ts";

const ZIP = "psionics.zip";

/** A GitHub repository keeps each version under its tag. Any other address is a folder that holds both files. */
function links(address: string, version: string): { manifest: string; download: string } {
  const url = URL.parse(address.trim());
  if (!url || !/^https?:$/.test(url.protocol)) throw new Complaint(`"${address}" is not a web address.`);
  const folder = `${url.origin}${url.pathname}`.replace(/\/+$/, "");
  const repository = /^(https:\/\/github\.com\/[^/]+\/[^/]+?)(\.git|\/releases(\/.*)?)?$/.exec(folder)?.[1];
  if (!repository) return { manifest: `${folder}/system.json`, download: `${folder}/${ZIP}` };
  return {
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v${version}/${ZIP}`,
  };
}

/** Writes the zip, and beside it the manifest that Foundry polls for updates. */
export function writeRelease(dist: string, folder: string, address?: string): void {
  const built = JSON.parse(readText(dist, "system.json"));
  const manifest = { ...built, ...(address && links(address, built.version)) };
  mkdirSync(folder, { recursive: true });
  writeJson(join(folder, "system.json"), manifest);
  const files = systemFiles(dist).map((file) => [
    file,
    readFileSync(join(file === "system.json" ? folder : dist, file)),
  ]);
  writeFileSync(join(folder, ZIP), zipSync(Object.fromEntries(files), { level: 9 }));
}
