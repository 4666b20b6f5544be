import { CONFIG } from "../table/foundry/config.ts";
import { SHEETS } from "../table/foundry/document.ts";
import { Hooks } from "../table/foundry/hooks.ts";
import { session } from "../table/foundry/session.ts";
import { loadHeadless } from "../table/headless.ts";
import { keysOf, type Language } from "./language.ts";
import { checkAgreement } from "./manifest.ts";
import { checkModel, checkSheet } from "./subtypes.ts";

/** Loads a built system at the practice table with no screen, makes one of everything, and prints each fault. */

const DOCUMENTS = ["Actor", "Item", "ChatMessage"] as const;
const [system, generation] = process.argv.slice(2);

const faults = new Set<string>();
// The table logs what it objects to, as Foundry does with a hook that throws.
const note = (fault: unknown): void => void faults.add(fault instanceof Error ? fault.message : String(fault));
Object.assign(console, { error: note, warn: note });

async function check(find: () => unknown): Promise<void> {
  try {
    [await find()].flat().forEach((fault) => typeof fault === "string" && note(fault));
  } catch (error) {
    note(error);
  }
}

function subtypesIn(tableOf: (document: (typeof DOCUMENTS)[number]) => object | undefined): string[] {
  return DOCUMENTS.flatMap((name) => Object.keys(tableOf(name) ?? {}).map((type) => `${name}.${type}`));
}

/** Those of the system, by subtype. The table's own are for a whole kind of document. */
function registeredSheets(): typeof SHEETS {
  return new Map([...SHEETS].filter(([key]) => key.includes(".")));
}

/** Read as soon as `init` returns, so that whatever is registered after an await or in a later hook is missed. */
function checkRegistrations(): string[] {
  const { manifest, languages } = session.content;
  const declared = subtypesIn((name) => manifest.documentTypes[name]);
  const labels = languages.flatMap((file) => keysOf(file as Language)).filter((key) => key.startsWith("TYPES."));
  return checkAgreement({
    "system.json": declared,
    "the models registered in init": subtypesIn((name) => CONFIG[name].dataModels),
    "the sheets registered in init": [
      ...registeredSheets().keys(),
      ...declared.filter((name) => name.startsWith("ChatMessage")),
    ],
    "the TYPES language keys": labels.map((key) => key.replace(/^TYPES\.(HINTS\.)?/, "")),
  });
}

// Foundry's globals are in place before the first await.
const loading = loadHeadless("trinity", generation === "13" ? 13 : 14, system);
Hooks.once("i18nInit", () => checkRegistrations().forEach(note));
await check(() => loading);

if (session.stage === "ready") {
  for (const name of DOCUMENTS) {
    for (const type of Object.keys(CONFIG[name].dataModels)) await check(() => checkModel(name, type));
  }
  for (const sheet of new Set(registeredSheets().values())) await check(() => checkSheet(sheet));
  for (const pack of session.game.packs.contents) {
    for (const { _id } of pack.index.contents) await check(() => pack.getDocument(_id));
  }
}

console.log([...faults].join("\n"));
process.exit(faults.size > 0 ? 1 : 0);
