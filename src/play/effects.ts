import type { PsionActor } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { KEEPING } from "../rules/cards/thread.ts";
import { type Changes, combine, lose, POOL } from "../rules/changes.ts";
import { type Effect, periodsOwed } from "../rules/effects.ts";
import { ending } from "../rules/ledger/time.ts";
import { clock } from "./clock.ts";
import { expected, psionOf } from "./ledger.ts";
import { postNote, silentStep } from "./post.ts";
import { allRunning, type Running } from "./running.ts";

export interface Bill {
  readonly periods: number;
  readonly cost: number;
  readonly isAffordable: boolean;
}

/** The upkeep that has fallen due. It is read from the clock, so stepping the tracker to and fro bills nothing new. */
export function billFor({ actor, effect }: Running): Bill | null {
  const periods = periodsOwed(effect, clock(actor.uuid));
  if (periods === 0 || !effect.upkeep) return null;
  const cost = periods * effect.upkeep.cost;
  return { periods, cost, isAffordable: cost <= actor.system.pool.value };
}

/** Whether paying would itself knock the keeper out, as an empty pool does in some games. */
export function knocksOut({ system }: PsionActor, { cost }: Bill): boolean {
  const { stored, pool, conditions } = system;
  const paid = { ...stored, meters: { ...stored.meters, [POOL]: pool.value - cost } };
  return conditions.length === 0 && system.conditionsIn(paid).includes("unconscious");
}

export async function payUpkeep(running: Running): Promise<void> {
  const bill = billFor(running);
  if (!bill) return;
  const { actor, effect } = running;
  if (!bill.isAffordable)
    throw new Refusal(
      t("Upkeep.short", { cost: bill.cost, psi: t(`Upkeep.Psi.${actor.system.game}`), pool: actor.system.pool.value }),
    );
  const changes = combine(lose(POOL, bill.cost), renewal(effect, bill.periods));
  await createMessages([stepOn(running, t("Ledger.upkeep", { name: effect.name }), changes)]);
}

/** Only a GM moves the clock, so with none online an owner may end a penalty that time would have ended. */
export function mayEnd({ actor, effect }: Running): boolean {
  if (game.user.isGM) return true;
  const isTimed = effect.lasts.unit === "rounds" || effect.lasts.unit === "seconds";
  return actor.isOwner && (!actor.system.onlyGmEnds(effect) || (isTimed && !game.users.activeGM));
}

export async function endEffect(...running: Running[]): Promise<void> {
  await createMessages([...running, ...running.flatMap(keptFor).filter(mayEnd)].map(endingStep));
}

/** What a keeper has running for this target alone, which is over once the target is freed. */
function keptFor({ actor, effect }: Running): Running[] {
  const ofCard = effect.tethered ? allRunning().filter((each) => each.effect.card === effect.card) : [];
  const isLast = ofCard.every((each) => [actor.uuid, effect.keeper].includes(each.actor.uuid));
  return ofCard.filter((each) => isLast && each.actor.uuid !== actor.uuid && each.effect.targets.includes(actor.uuid));
}

export async function endScene(): Promise<void> {
  const ended = allRunning().filter(({ effect }) => effect.lasts.unit === "scene");
  await createMessages(ended.map(endingStep));
  await postNote(t("Panel.sceneEnded"));
}

function endingStep(running: Running): object {
  const { actor, effect } = running;
  if (!mayEnd(running)) throw new Refusal(t("Effect.gmEnds", { name: effect.name }));
  const changes = combine(ending(effect, expected(actor), psionOf(actor)), renewal(effect, 0));
  const isEarly = !game.user.isGM && actor.system.onlyGmEnds(effect);
  return stepOn(running, t(isEarly ? "Ledger.endedWithoutGm" : "Ledger.endedBy", { user: game.user.name }), changes);
}

/** A renewal holds only while its effect stands as it was seen, so of rival clicks on pay, drop or end only one counts. */
function renewal({ id, upkeep }: Effect, periods: number): Partial<Changes> {
  return { renew: [{ effect: id, from: upkeep?.paid ?? 0, periods }] };
}

/** On the effect's card, so that undoing the casting takes it too, but with its own time, since effects outlive cards. */
function stepOn({ actor, effect }: Running, label: string, changes: Changes): object {
  return silentStep({
    card: effect.card,
    name: KEEPING + foundry.utils.randomID(8),
    audience: effect.audience,
    secretOf: effect.secretOf,
    actor: actor.uuid,
    label,
    changes,
  });
}
