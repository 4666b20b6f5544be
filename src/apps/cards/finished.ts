import { findPsion } from "../../documents/actor.ts";
import type { Card } from "../../play/card.ts";

/**
 * A card with nothing left to do shows only its own part of its actors: its entries and its effects, beside their
 * conditions and whether a weapon is empty. Most settling is for some other card, and need not draw it again.
 */

/** By card, how to read that part, and what it was when the card was drawn. */
const finished = new Map<string, { readonly read: () => string; readonly drawn: string }>();

export function noteDrawn(card: Card, isFinished: boolean): void {
  const { id, opened } = card;
  if (!isFinished) return forgetDrawn(id);
  const actors = [...new Set([...card.steps.map(({ step }) => step), ...card.targets].map(({ actor }) => actor))];
  const read = (): string => JSON.stringify(actors.map((actor) => partOf(actor, id, opened)));
  finished.set(id, { read, drawn: read() });
}

export function forgetDrawn(id: string): void {
  finished.delete(id);
}

export function isUpToDate(id: string): boolean {
  const card = finished.get(id);
  return !!card && card.read() === card.drawn;
}

function partOf(actor: string, id: string, opened: number): unknown {
  const system = findPsion(actor)?.system;
  if (!system) return null;
  const { ledger, effects, closedAt } = system.books;
  return [
    [...ledger, ...effects].filter(({ card }) => card === id),
    opened <= closedAt,
    system.conditions,
    system.fired,
  ];
}
