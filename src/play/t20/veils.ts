import { combine } from "../../rules/changes.ts";
import type { Card } from "../card.ts";
import { answerCard } from "../post.ts";
import { allRunning, type Running } from "../running.ts";
import { predates } from "./actors.ts";

/** The simple Veils over a target: those that nobody is paying to keep up. */
export function liftableVeils(card: Card, target: string): Running[] {
  return allRunning().filter(
    ({ effect }) =>
      effect.kind === "veil" && !effect.upkeep && effect.targets.includes(target) && predates(effect, card),
  );
}

export async function liftVeil(card: Card, target: string, id: string): Promise<void> {
  const veil = liftableVeils(card, target).find(({ effect }) => effect.id === id);
  if (!veil) return;
  await answerCard(card, { name: `lift-${id}`, actor: veil.actor.uuid, changes: combine({ end: [id] }), secret: true });
}
