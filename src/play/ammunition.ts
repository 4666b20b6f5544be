import { clipOf } from "../data/ammunition.ts";
import { isPsion, type PsionActor } from "../documents/actor.ts";
import { privacyOf } from "../platform/generation.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { firedMeter, spareMeter } from "../rules/ammunition.ts";
import { combine, lose } from "../rules/changes.ts";
import { now } from "./clock.ts";
import { expected } from "./ledger.ts";
import { postNote, postStep } from "./post.ts";

/** Counts the shots that have yet to be settled, so that a macro cannot fire past the last. */
export function isEmpty(weapon: Item.Implementation): boolean {
  const [actor, clip] = [weapon.actor, clipOf(weapon)];
  return clip > 0 && isPsion(actor) && (expected(actor).meters[firedMeter(weapon.id ?? "")] ?? 0) >= clip;
}

/** Fills a weapon, for one spare clip where those are counted. The line in the ledger can be undone. */
export async function reload(actor: PsionActor, { id, name }: Item.Implementation): Promise<void> {
  const [fired, spare] = [firedMeter(id ?? ""), spareMeter(id ?? "")];
  const { [fired]: shots, [spare]: clips } = expected(actor).meters;
  if (!shots) return;
  if (clips === 0) throw new Refusal(t("Ammunition.noSpare", { name }));
  await postStep(actor, t("Ammunition.reloaded", { name }), combine(lose(fired, shots), lose(spare, clips ? 1 : 0)));
  // In a fight it takes an action, which the GM has to see.
  if (now(actor.uuid).combat && actor.hasPlayerOwner && !game.user.isGM)
    await postNote(t("Ammunition.reload"), {
      text: t("Ammunition.reloads", { user: actor.name, name }),
      privacy: privacyOf("gm"),
    });
}
