import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { DISCIPLINES, isShipped, ownName, TALENTS } from "../../rules/t20/talents.ts";
import { iconFromName } from "../sample-icons.ts";

/** Talents and Disciplines by their keys, whether the author's or a group's own. */

export function talentName(key: string): string {
  const shipped = (["none", ...TALENTS] as const).find((each) => each === key);
  return shipped ? t(`T20.Talent.${shipped}`) : (nameInSidebar("t20Talent", "talent", key) ?? key);
}

export function disciplineName(key: string): string {
  const shipped = DISCIPLINES.find((each) => each === key);
  return shipped ? t(`T20.Discipline.${shipped}`) : (nameInSidebar("t20Discipline", "discipline", key) ?? ownName(key));
}

/** A key is the name that it was first given. Renaming the Item in the sidebar renames it in every list. */
function nameInSidebar(type: Item.SubType, field: string, key: string): string | undefined {
  return game.items.find((item) => item.type === type && Reflect.get(item.system, field) === key)?.name;
}

export function powerIcon(key: string): string {
  if (isShipped(key)) return icon(`t20/${key}`);
  // A group's own Discipline looks like its Talent.
  const [talent = ""] = key.split("|");
  return isShipped(talent) ? icon(`t20/${talent}`) : iconFromName(talent);
}
