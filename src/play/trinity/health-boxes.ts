import { mark } from "../../rules/trinity/health.ts";
import { toWounds, woundsIn } from "../../rules/trinity/wounds.ts";
import { expected } from "../ledger.ts";
import { changeByHand } from "../meters.ts";
import type { TrinityActor } from "./actors.ts";

export function markBox(actor: TrinityActor, box: number): Promise<void> {
  const wounds = woundsIn(expected(actor));
  return changeByHand(actor, toWounds(wounds, mark(wounds, box)));
}
