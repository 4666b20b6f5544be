import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { DISCIPLINES, isShipped, ownName, TALENTS } from "../../rules/t20/talents.ts";
import { iconFromName } from "../sample-icons.ts";

/** Talents and Disciplines by their keys, whether the author's or a group's own. */

export function talentName(key: string): string {
  const shipped = (["none", ...TALENTS] as const).find((each) => each === key);
  return shipped ? t(`T20.Talent.${shipped}`) : key;
}

export function disciplineName(key: string): string {
  const shipped = DISCIPLINES.find((each) => each === key);
  return shipped ? t(`T20.Discipline.${shipped}`) : ownName(key);
}

export function powerIcon(key: string): string {
  if (isShipped(key)) return icon(`t20/${key}`);
  // A group's own Discipline looks like its Talent.
  const [talent = ""] = key.split("|");
  return isShipped(talent) ? icon(`t20/${talent}`) : iconFromName(talent);
}
