import { clipOf, shotsFired } from "../data/ammunition.ts";
import { isPsion, type PsionActor } from "../documents/actor.ts";
import { t } from "../platform/i18n.ts";
import { firedMeter } from "../rules/ammunition.ts";
import { combine, lose } from "../rules/changes.ts";
import { expected } from "./ledger.ts";
import { postStep } from "./post.ts";

/** Counts the shots that have yet to be settled, so that a macro cannot fire past the last. */
export function isEmpty(weapon: Item.Implementation): boolean {
  const [actor, clip] = [weapon.actor, clipOf(weapon)];
  return clip > 0 && isPsion(actor) && (expected(actor).meters[firedMeter(weapon.id ?? "")] ?? 0) >= clip;
}

/** Fills a weapon's clip, with a line in the ledger that can be undone. */
export async function reload(actor: PsionActor, weapon: Item.Implementation): Promise<void> {
  const shots = shotsFired(weapon);
  if (shots === 0) return;
  const label = t("Ammunition.reloaded", { name: weapon.name });
  await postStep(actor, label, combine(lose(firedMeter(weapon.id ?? ""), shots)));
}
