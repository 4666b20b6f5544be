import type { Plan } from "../../data/trinity/powers.ts";
import { rulingsInForce } from "../../data/trinity/settings.ts";
import type { Used } from "../../documents/handlers.ts";
import type { Scale } from "../../rules/trinity/build.ts";
import type { Declared, ModeUse } from "../../rules/trinity/declaration.ts";
import { SIDES } from "../../rules/trinity/dice.ts";
import type { Caution, Mode } from "../../rules/trinity/modes.ts";
import { worstPrice } from "../../rules/trinity/resolve.ts";
import { houseTables } from "../../rules/trinity/tables.ts";
import { rollDice, type Rolling } from "../dice.ts";
import { postCard } from "../post.ts";
import { currentTargets } from "../targets.ts";
import type { TrinityActor } from "./actors.ts";

/** All that has been decided before the roll. */
export interface CastingChoices {
  readonly title: string;
  readonly img: string;
  /** What it is for, in the player's words. */
  readonly intent: string;
  readonly modes: readonly (Mode & ModeUse)[];
  readonly declared: Declared;
  readonly aim: Plan["aim"];
  readonly cautions: readonly Caution[];
  readonly scale: Scale;
}

/** Rolls Psi and posts the card. A failure pays at once, and a success when its points are locked. */
export async function cast(actor: TrinityActor, choices: CastingChoices, rolling: Rolling): Promise<Used> {
  const { title, img, intent, modes, declared, aim, cautions, scale } = choices;
  const { psi, extraPsi, willpower, impressive, mastered, enhancer } = declared;
  const [rulings, targets] = [rulingsInForce(), currentTargets()];
  const { faces, rolls, byHand } = await rollDice(psi, SIDES, rolling);
  const pool = actor.system.pool.value;
  const deposit = rolling.mode === "blind" && actor.hasPlayerOwner ? Math.min(pool, worstPrice(declared, rulings)) : 0;
  const declaration = { psi, modes, aim, extraPsi, willpower, impressive, mastered, enhancer, cautions };
  return postCard(actor, {
    type: "trinityCasting",
    data: { ...declaration, dice: faces, pool, deposit, rulings, houseTables: houseTables(scale.tables) },
    title,
    img,
    intent,
    targets,
    rolls,
    byHand,
    mode: rolling.mode,
  });
}
