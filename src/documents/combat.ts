import { isPsion } from "./actor.ts";

export class PsionicsCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** An initiative tie goes to the quicker character. */
  protected override _sortCombatants(one: Combatant.Implementation, other: Combatant.Implementation): number {
    const isTied = one.initiative !== null && one.initiative === other.initiative;
    return (isTied && quickness(other) - quickness(one)) || super._sortCombatants(one, other);
  }
}

function quickness({ actor }: Combatant.Implementation): number {
  return isPsion(actor) ? actor.system.quickness : 0;
}
