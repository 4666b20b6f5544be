import { shotsFired } from "../data/ammunition.ts";
import type { PsionActor } from "../documents/actor.ts";
import { t } from "../platform/i18n.ts";
import { firedMeter } from "../rules/ammunition.ts";
import { combine, lose } from "../rules/changes.ts";
import { record } from "./post.ts";

/** Fills a weapon's clip, with a line in the ledger that can be undone. */
export async function reload(actor: PsionActor, weapon: Item.Implementation): Promise<void> {
  const shots = shotsFired(weapon);
  if (shots === 0) return;
  const label = t("Ammunition.reloaded", { name: weapon.name });
  await record(actor, label, combine(lose(firedMeter(weapon.id ?? ""), shots)));
}
