import type { PsionActor } from "../documents/actor.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { CONDITIONS } from "../rules/effects.ts";
import { endEffect } from "./effects.ts";
import { CORE_STATUS, showsOnToken } from "./markers.ts";

/** Ends what gives an actor one of Foundry's statuses, whose icon would otherwise come straight back, or says why not. */
export async function switchOff(actor: PsionActor, status: string): Promise<void> {
  const condition = CONDITIONS.find((each) => CORE_STATUS[each] === status);
  if (!condition) return;
  if (actor.system.conditions.includes(condition)) throw new Refusal(t(`Condition.stays.${condition}`));
  const causes = actor.system.books.effects.filter(
    (effect) => effect.conditions.includes(condition) && showsOnToken(effect, actor),
  );
  await endEffect(...causes.map((effect) => ({ actor, effect })));
}
