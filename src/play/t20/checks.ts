import type { Target } from "../../data/messages.ts";
import type { Used } from "../../documents/handlers.ts";
import type { Check as Rollable } from "../../rules/contests/roll.ts";
import { type Check, isOpposable } from "../../rules/t20/cards/check.ts";
import { rollDice, type Rolling } from "../dice.ts";
import { postCard } from "../post.ts";
import type { T20Actor } from "./actors.ts";

export interface CheckDraft extends Omit<Check, "dice" | "stun"> {
  readonly title: string;
  readonly img: string;
  readonly takesTen: boolean;
  /** What was rolled, from which a target finds what to oppose it with. */
  readonly check?: Rollable;
  readonly stun?: number;
  readonly targets?: readonly Target[];
}

export async function rollCheck(actor: T20Actor, draft: CheckDraft, { mode, byHand }: Rolling): Promise<Used> {
  const { title, img, takesTen, targets = [], ...check } = draft;
  const { faces, ...rolled } = await rollDice(takesTen ? 0 : 1, 20, { mode, byHand });
  const data = { ...check, dice: faces };
  return postCard(actor, {
    type: "t20Check",
    title,
    img,
    data,
    targets,
    isOpposable: isOpposable(check.kind),
    mode,
    ...rolled,
  });
}
