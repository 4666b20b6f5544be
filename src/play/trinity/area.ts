import type { Target } from "../../rules/cards/record.ts";
import { inMetres } from "../../rules/distance.ts";
import { isInArea } from "../../rules/trinity/reach.ts";
import { findToken, targetsOf } from "../targets.ts";
import { isTrinity } from "./actors.ts";

/** The tokens inside an Area. */

type Token = TokenDocument.Implementation;

/** Where an actor's token stands, in metres east and south of the psion's. Empty unless both are on one scene. */
export function placeOf(actor: string, caster: string): Target["facts"] {
  return offset(findToken(actor), findToken(caster));
}

/** Those around `middle` whom this user can see, the nearest first, and never the psion. */
export function targetsAround(middle: string, area: number, caster: string): Target[] {
  const centre = findToken(middle);
  if (!centre?.parent || centre.parent !== canvas.scene) return [];
  const others = centre.parent.tokens.filter(
    (token) => token !== centre && (game.user.isGM || isSeen(token)) && isInArea(offset(token, centre), area),
  );
  const away = (token: Token): number => Math.hypot(...Object.values(offset(token, centre)));
  const inside = [centre, ...others.sort((one, other) => away(one) - away(other))];
  return targetsOf(inside.filter(({ actor }) => isTrinity(actor) && actor.uuid !== caster));
}

function isSeen({ hidden, object }: Token): boolean {
  return !hidden && object?.visible !== false;
}

function offset(token: Token | undefined, from: Token | undefined): Target["facts"] {
  if (!token?.parent || token.parent !== from?.parent) return {};
  const { size, distance, units } = token.parent.grid;
  const [here, there] = [from.getCenterPoint(), token.getCenterPoint()];
  const metres = (pixels: number): number => inMetres((pixels / size) * distance, units);
  return { east: metres(there.x - here.x), south: metres(there.y - here.y) };
}
