import type { Target } from "../../../data/messages.ts";
import { t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { DAMAGE, type Hit, takeDamage, woundOn } from "../../../play/trinity/damage.ts";
import { findTrinity } from "../../../play/trinity/psion.ts";
import type { Block } from "../../cards/kind.ts";
import type { Button, ButtonData } from "../../parts/buttons.ts";
import { shownDice } from "../meaning.ts";

/** A hit on one target, on a casting's card and on a weapon's. What got through would give away the soak. */
export function damageBlock(card: Card, target: Target, hit: Hit): Block {
  const wound = woundOn(card, target, hit);
  if (!wound) return { buttons: damageButtons(card, target.actor, hit) };
  if (wound.undone) return {};
  if (!wound.showsNumbers) return { notes: [{ text: t("Trinity.Damage.taken") }] };

  const taken = t(`Trinity.Result.${hit.type}`, { levels: wound.levels });
  const sum = t(wound.isMinimum ? "Trinity.Damage.minimum" : "Trinity.Damage.sum", {
    levels: hit.levels,
    soak: wound.soak,
    taken,
  });
  return { dice: shownDice(wound.dice, hit.rulings), sum };
}

/** One button for all the targets whom this user answers for, where there are several. */
export function damageAllButtons(card: Card, hits: ReadonlyMap<string, Hit>): Button[] {
  const open = [...hits.keys()].filter((actor) => canTake(card, actor));
  return open.length > 1 ? [{ action: "damage", label: t("Trinity.Damage.all"), icon: "heart-crack" }] : [];
}

export async function damageAction(card: Card, hits: ReadonlyMap<string, Hit>, data: ButtonData): Promise<void> {
  const chosen = [...hits].filter(([actor]) => (data.actor ?? actor) === actor && findTrinity(actor));
  await takeDamage(card, new Map(chosen), { minimum: data.waived === undefined });
}

function damageButtons(card: Card, actor: string, hit: Hit): Button[] {
  const soak = findTrinity(actor)?.system.soak()[hit.type] ?? 0;
  if (hit.levels === 0 || !canTake(card, actor)) return [];
  const take: Button = { action: "damage", label: t("Trinity.Damage.take"), look: "primary", data: { actor } };
  if (!game.user.isGM) return [take];
  const waive: Button = { action: "damage", label: t("Trinity.Damage.waive"), data: { actor, waived: 1 } };
  return [{ ...take, detail: t("Trinity.Damage.soak", { soak }) }, ...(soak >= hit.levels ? [waive] : [])];
}

function canTake(card: Card, actor: string): boolean {
  return !!findTrinity(actor) && card.canAnswer(DAMAGE, actor);
}
