import { t } from "../../platform/i18n.ts";
import { SYSTEM } from "../../platform/system.ts";
import { isModeKey } from "../../rules/trinity/modes.ts";

/** What each level of a Mode can do. The GM's wording is kept for the world, so that every psion's sheet has it. */

interface HouseRung {
  readonly mode: string;
  readonly level: number;
  readonly text: string;
}

declare global {
  interface SettingConfig {
    "psionics.trinity-rungs": HouseRung[];
  }
}

/** The setting is saved whole, so each edit has to start from the one before. */
const saving = new foundry.utils.Semaphore(1);

export function registerRungs(): void {
  game.settings.register(SYSTEM, "trinity-rungs", { scope: "world", config: false, type: Array, default: [] });
}

/** The GM's text, or else this project's suggestion. Blank for a group's own Mode that nobody has described. */
export function rungText(mode: string, level: number): string {
  const own = game.settings.get(SYSTEM, "trinity-rungs").find((rung) => rung.mode === mode && rung.level === level);
  return own?.text ?? suggestion(mode, level);
}

export function hasOwnRungs(mode: string): boolean {
  return game.settings.get(SYSTEM, "trinity-rungs").some((rung) => rung.mode === mode);
}

/** A blank text brings the suggestion back. */
export function storeRung(mode: string, level: number, typed: string): Promise<void> {
  const text = typed.trim();
  const own = text && text !== suggestion(mode, level) ? [{ mode, level, text }] : [];
  return saving.add(async () => {
    const others = game.settings
      .get(SYSTEM, "trinity-rungs")
      .filter((rung) => rung.mode !== mode || rung.level !== level);
    await game.settings.set(SYSTEM, "trinity-rungs", [...others, ...own]);
  });
}

function suggestion(mode: string, level: number): string {
  const rung = (["1", "2", "3", "4", "5"] as const)[level - 1];
  return rung && isModeKey(mode) ? t(`Trinity.Rung.${mode}.${rung}`) : "";
}
