import { DATA_FORMAT } from "../data/migrations.ts";
import { t } from "../platform/i18n.ts";
import { SYSTEM } from "../platform/system.ts";

/**
 * Notes the world's data format. Migrations run on each document as it loads, so nothing is rewritten here,
 * and an interrupted start leaves nothing half done.
 */
export async function noteDataFormat(): Promise<void> {
  const stored = game.settings.get(SYSTEM, "dataFormat");
  if (stored > DATA_FORMAT) ui.notifications.error(t("Refusal.newerWorld", { stored, known: DATA_FORMAT }));
  else if (stored < DATA_FORMAT && game.users.activeGM?.isSelf)
    await game.settings.set(SYSTEM, "dataFormat", DATA_FORMAT);
}
