import { signed, t } from "../../platform/i18n.ts";
import { CONTROL_LEVELS } from "../../rules/trinity/result-tables.ts";

/** "moderate", "epic +2". */
export function controlText(level: number): string {
  const name = CONTROL_LEVELS[level];
  if (!name) return `${t("Trinity.Control.epic")} ${signed(level - CONTROL_LEVELS.length + 1)}`;
  return name === "none" ? t("Trinity.Result.nothing") : t(`Trinity.Control.${name}`);
}
