import { findPsion, shownName } from "../../documents/actor.ts";
import { joined, t } from "../../platform/i18n.ts";
import { clock } from "../../play/clock.ts";
import { type Bill, billFor, endEffect, knocksOut, mayEnd, payUpkeep } from "../../play/effects.ts";
import { knownKeeper } from "../../play/known-effects.ts";
import type { Running } from "../../play/running.ts";
import { knows } from "../../play/secrets.ts";
import { asTarget, targetName } from "../../play/targets.ts";
import { remaining } from "../../rules/clock.ts";
import { type Effect, modifierTo } from "../../rules/effects.ts";
import type { Action, Actions, Button } from "./buttons.ts";
import { spanText } from "./time.ts";

/** A running effect as the sheet, the upkeep prompt and the GM panel show it, with `{{> psionics/shared/running}}`. */
export interface RunningRow {
  readonly name: string;
  readonly img: string;
  readonly details: string;
  readonly timeLeft: string;
  readonly due: string;
  readonly buttons: readonly Button[];
}

type Standing = "free" | "short" | "knockout" | "due";

/** `isKeepers` is for the sheet of the one who keeps up an effect that somebody else bears. */
export function runningRow(running: Running, { namesActor = false, isKeepers = false } = {}): RunningRow {
  const { actor, effect } = running;
  const { upkeep } = effect;
  const keeper = isKeepers || effect.keeper === actor.uuid ? null : knownKeeper(effect);
  const victims = isKeepers ? [actor.uuid] : effect.targets;
  const names = victims.flatMap((uuid) => findPsion(uuid) ?? []).map((target) => targetName(asTarget(target)));
  const bill = billFor(running);
  const due = bill && { ...bill, standing: standingOf(running, bill) };
  const psi = t(`Upkeep.Psi.${actor.system.game}`);
  const details = [
    namesActor && shownName(actor),
    names.length > 0 && t("Mind.on", { names: names.join(", ") }),
    ...[...new Set(effect.modifiers.map(({ stat }) => stat))].map((stat) =>
      actor.system.modifierText({ stat, amount: modifierTo(stat, [effect]) }),
    ),
    ...effect.conditions.map((condition) => t(`Condition.${condition}`)),
    effect.concentration && t("Effect.concentration"),
    upkeep &&
      t(upkeep.cost > 0 ? "Effect.upkeep" : "Effect.freeUpkeep", {
        cost: upkeep.cost,
        psi,
        every: spanText(upkeep.every),
      }),
    keeper && knows(keeper) && t("Effect.keptBy", { name: shownName(keeper) }),
    effect.audience === "gm" && t("Effect.secret"),
  ];
  return {
    name: effect.name,
    img: effect.img,
    details: joined(details),
    timeLeft: timeLeft(effect),
    due: due ? t(`Upkeep.${due.standing}`, { cost: due.cost, psi, pool: actor.system.pool.value }) : "",
    buttons: mayEnd(running) ? buttonsFor(running, due) : [],
  };
}

export const RUNNING_ACTIONS: Actions<unknown> = { payUpkeep: onRunning(payUpkeep), endEffect: onRunning(endEffect) };

function standingOf({ actor }: Running, bill: Bill): Standing {
  if (bill.cost === 0) return "free";
  if (!bill.isAffordable) return "short";
  return knocksOut(actor, bill) ? "knockout" : "due";
}

function buttonsFor(running: Running, bill: (Bill & { readonly standing: Standing }) | null): Button[] {
  const data = { actor: running.actor.uuid, effect: running.effect.id };
  if (!bill)
    return [
      { action: "endEffect", label: t("Effect.end", { name: running.effect.name }), icon: "xmark", look: "icon", data },
    ];
  return [
    {
      action: "payUpkeep",
      label: t(bill.cost > 0 ? "Upkeep.pay" : "Upkeep.keep", { cost: bill.cost }),
      ...(bill.standing !== "knockout" && { look: "primary" }),
      isDisabled: !bill.isAffordable,
      data,
    },
    { action: "endEffect", label: t("Upkeep.drop"), data },
  ];
}

function timeLeft({ start, lasts }: Effect): string {
  const count = remaining(start, lasts, clock());
  return Number.isFinite(count)
    ? t("Time.left", { time: spanText({ ...lasts, count: Math.max(count, 0) }) })
    : spanText(lasts);
}

function onRunning(act: (running: Running) => Promise<void>): Action<unknown> {
  return async (_subject, data) => {
    const actor = findPsion(data.actor ?? "");
    const effect = actor?.system.books.effects.find(({ id }) => id === data.effect);
    if (actor && effect) await act({ actor, effect });
  };
}
