import { type Changes, NO_CHANGES } from "../../rules/changes.ts";
import { OWN_STEP } from "../card.ts";
import { payment } from "./allocate.ts";
import { paying } from "./cast.ts";
import { type Casting, type CastingCard, lockedOn, PAY, priceOf, readCasting } from "./casting.ts";
import { DAMAGE, restateDamage } from "./damage.ts";
import { onTarget } from "./lasting.ts";
import { BACKLASH, backlashChanges, BURN, burnChanges, overdrawOn } from "./overdraw.ts";
import { ACCEPT, hitOf, impactsOf } from "./resistance.ts";

/** What each step of a casting should do once the GM has overridden its numbers. */
export function restateCasting(card: CastingCard, name: string, actor: string): Changes | undefined {
  const casting = readCasting(card);
  return name === DAMAGE || name === ACCEPT ? onItsTarget(casting, name, actor) : onItsCaster(casting, name);
}

function onItsCaster(casting: Casting, name: string): Changes | undefined {
  const [built, overdraw] = [lockedOn(casting), overdrawOn(casting)];
  const isKnockedOut = overdraw?.stage !== "conscious";
  switch (name) {
    case OWN_STEP:
      return casting.rolled.outcome === "success" ? NO_CHANGES : paying(priceOf(casting, 0));
    case PAY:
      return built ? payment(casting, built) : NO_CHANGES;
    case BACKLASH:
      return backlashChanges(casting, overdraw?.backlash ?? 0, isKnockedOut);
    case BURN:
      return built && isKnockedOut ? burnChanges(casting) : NO_CHANGES;
    default:
      return undefined;
  }
}

function onItsTarget(casting: Casting, name: string, actor: string): Changes | undefined {
  const { card } = casting;
  const built = lockedOn(casting);
  if (!built) return NO_CHANGES;
  const impact = impactsOf(card, built).find(({ target }) => target.actor === actor);
  if (!impact || impact.result === null) return undefined;
  if (name === ACCEPT) return onTarget(casting, built, impact.result);
  const hit = hitOf(card, built, impact);
  return hit ? restateDamage(card, impact.target, hit) : undefined;
}
