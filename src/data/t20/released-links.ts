import type { Effect } from "../../rules/effects.ts";
import { lentRanks, returns, share } from "../../rules/t20/gestalt.ts";
import { SHARE } from "../../rules/t20/running.ts";
import { ReplyModel } from "../messages.ts";
import { JoinModel, LinkModel } from "./replies.ts";

/** A gestalt's effects of data format 1 name neither members nor leader. Those are read from its card, while that lasts. */
export function withMembers(effect: Effect): Effect {
  const { kind, card, keeper, targets, modifiers } = effect;
  if ((kind !== "gestalt" && kind !== "linked") || targets.length > 0) return effect;
  const systems: unknown[] = game.messages.map(({ system }) => system);
  const replies = systems.filter((system) => system instanceof ReplyModel).filter(({ step }) => step.card === card);
  const joins = replies.filter((reply) => reply instanceof JoinModel);
  const joinOf = (actor: string): JoinModel | undefined => joins.find(({ step }) => step.actor === actor);
  const members = replies.find((reply) => reply instanceof LinkModel)?.members ?? [];

  if (kind === "gestalt") {
    const others = members.slice(1);
    const stat = modifiers.at(-1)?.stat ?? "";
    const lent = others.map((actor) => ({ stat, amount: lentRanks(joinOf(actor)?.ranks ?? 1) }));
    return others.length > 0 ? { ...effect, targets: others, modifiers: [...modifiers.slice(0, -1), ...lent] } : effect;
  }

  const posted: unknown = game.messages.get(card)?.system;
  if (!(posted instanceof ReplyModel)) return effect;
  const place = members.indexOf(keeper);
  const ending = replies.findLast(({ step }) => step.changes.end.includes(`${card}.link.0`));
  const hadEnded = !!ending && ending.at === null && !ending.step.undone;
  if (place > 0 && !hadEnded) return { ...effect, targets: [posted.step.actor] };

  // The link ended before this member collected their share. They get it when their owner ends the effect.
  const left = -Math.min(ending?.step.changes.deltas[0]?.amount ?? 0, 0);
  const shares = (place > 0 ? members : [keeper]).map((actor) => share(joinOf(actor)?.pool ?? 0));
  const amount = (place > 0 ? returns(left, shares)[place] : shares[0]) ?? 0;
  return { ...effect, kind: "joining", targets: [posted.step.actor], modifiers: [{ stat: SHARE, amount }] };
}
