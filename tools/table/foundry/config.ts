import type { Data } from "../shared/objects.ts";
import type { DocumentName } from "../shared/protocol.ts";
import type { Document } from "./document.ts";
import type { TypeDataModel } from "./model.ts";
import { isV14 } from "./session.ts";
import { strict } from "./strict.ts";

export interface Enricher {
  readonly id?: string;
  readonly pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
}

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
}

interface Config extends Record<DocumentName, DocumentConfig> {
  Actor: DocumentConfig & { trackableAttributes: Record<string, { bar: string[] }> };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  Dice: { randomUniform: () => number };
  TextEditor: { enrichers: Enricher[] };
  time: { roundTime: number };
  statusEffects: { id: string; name: string; img: string }[];
}

const MODES = { public: "Public roll", gm: "Private GM roll", blind: "Blind GM roll", self: "Self roll" };
const STATUSES = { dead: "Dead", unconscious: "Unconscious", stun: "Stunned" };

/** Filled by `configure`. */
export const CONFIG = strict("CONFIG", {} as Config);

/** The roll modes by the names that this version gives them. */
export function rollModes(): Record<string, { label: string }> {
  const modes = Object.entries(isV14() ? { ...MODES, ic: "In character" } : MODES);
  return Object.fromEntries(modes.map(([mode, label]) => [isV14() ? mode : `${mode}roll`, { label }]));
}

export function configure(classes: Record<DocumentName, typeof Document>): void {
  const extras: Record<string, object> = {
    Actor: { trackableAttributes: {} },
    Combat: { initiative: { formula: null, decimals: 2 } },
    ChatMessage: isV14() ? { modes: rollModes() } : {},
  };
  const sections = {
    ...Object.fromEntries(
      Object.entries(classes).map(([name, documentClass]) => [
        name,
        { documentClass, dataModels: {}, ...extras[name] },
      ]),
    ),
    Dice: { randomUniform: Math.random, ...(!isV14() && { rollModes: rollModes() }) },
    TextEditor: { enrichers: [] },
    time: { roundTime: 0, turnTime: 0 },
  };
  for (const [name, section] of Object.entries(sections)) Reflect.set(CONFIG, name, strict(`CONFIG.${name}`, section));
  CONFIG.statusEffects = Object.entries(STATUSES).map(([id, name]) => ({ id, name, img: `icons/${id}.svg` }));
}
