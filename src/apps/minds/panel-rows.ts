import { findPsion, isPsion, type PsionActor } from "../../documents/actor.ts";
import { onMind } from "../../play/minds/states.ts";
import { allRunning, party, type Running } from "../../play/running.ts";
import type { RunningRow } from "../parts/running.ts";
import { mindRow, psiShieldRows } from "./mind-tab.ts";

/** Who is shielded, coerced, controlled or veiled, for the GM panel. */
export function mindsInPlay(): RunningRow[] {
  const running = allRunning().filter(({ actor, effect }) => actor.system.mindState(effect));
  const minds = new Set(running.flatMap(({ actor, effect }) => [actor.uuid, ...effect.targets]));
  const kept = [...minds]
    .flatMap((uuid) => findPsion(uuid) ?? [])
    .flatMap(onMind)
    .map((found) => mindRow(found, { namesMind: true }));
  const present = new Set([...party(), ...onScene()]);
  return [...kept, ...[...present].flatMap((actor) => psiShieldRows(actor, { namesMind: true }))];
}

/** Whether an effect is only its keeper's record of what is on its targets' minds. */
export function isBorne({ effect: { targets, card } }: Running): boolean {
  const minds = targets.flatMap((uuid) => findPsion(uuid) ?? []);
  return minds.flatMap(onMind).some(({ effect }) => effect.card === card);
}

/** Those on the viewed scene who are hurt and not of the party. */
export function woundedOthers(): PsionActor[] {
  const members = party();
  return onScene().filter((actor) => actor.system.injuries !== "" && !members.includes(actor));
}

function onScene(): PsionActor[] {
  return [...new Set<unknown>(canvas.scene?.tokens.map(({ actor }) => actor))].filter(isPsion);
}
