#!/usr/bin/env node
import { version } from "../../package.json";
import { Complaint, runCommand } from "../complaint.ts";
import { DIST } from "../files.ts";
import { findSystemsFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { openTable } from "./table.ts";

const USAGE = `Psionics ${version}

  psionics table [world folder]    Serve the practice table on this computer. PORT sets the port.
  psionics install [data folder]   Put the system into Foundry's user data.`;

const [command, folder, ...extra] = process.argv.slice(2);
const has = (...flags: string[]): boolean => flags.some((flag) => process.argv.includes(flag));

await runCommand(async () => {
  if (!command || command === "help" || has("--help", "-h")) return console.log(USAGE);
  if (has("--version", "-v")) return console.log(version);
  if (folder?.startsWith("-")) throw new Complaint(`There is no option ${folder}.\n\n${USAGE}`);
  if (extra.length > 0) throw new Complaint("Give one folder, in quotes if its name has spaces.");
  if (command === "table") return openTable(folder);
  if (command !== "install") throw new Complaint(`There is no command "${command}".\n\n${USAGE}`);
  const target = install(DIST, findSystemsFolder(folder));
  console.log(`Installed Psionics ${version} in ${target}\nRestart Foundry, then create a world with it.`);
});
