import { AbilityModel } from "../../data/trinity/gear.ts";
import { OpponentModel } from "../../data/trinity/opponent.ts";
import { type ItemOf, itemsOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import type { PoolRoll } from "../../rules/trinity/cards/records.ts";
import { nextOf, ONE_ACTION, partsOf, poolOf, type Source, type Split } from "../../rules/trinity/pool.ts";
import { type AbilityKey, attributeOf, ATTRIBUTES } from "../../rules/trinity/traits.ts";
import { now } from "../clock.ts";
import type { TrinityActor } from "./actors.ts";

/** An actor's numbers, gathered into the pool of an ordinary roll. */

/** What a roll starts from. "pool" is an opponent's one pool. */
export const TRAITS = [...ATTRIBUTES, "pool", "willpower", "psi"] as const;
export type Trait = (typeof TRAITS)[number];

export interface Pairing {
  readonly trait: Trait;
  readonly ability?: ItemOf<AbilityModel> | undefined;
  /** One of the game's Abilities that is not on the sheet. It adds no dice, but names the roll. */
  readonly untrained?: AbilityKey | undefined;
}

export interface Extras {
  readonly hasSpecialty?: boolean;
  readonly accuracy?: number;
  readonly split?: Split;
  readonly modifier?: number;
}

/** The last of several actions that each actor has taken from this client, and the round that it was in. */
const taken = new Map<string, { readonly round: string; readonly split: Split }>();

export function partsFor(actor: TrinityActor, { trait, ability }: Pairing, extras: Extras = {}): PoolRoll["parts"] {
  const { hasSpecialty = false, accuracy = 0, split = nextAction(actor), modifier = 0 } = extras;
  const label = (source: Source): string =>
    source === "rating" ? traitName(trait) : source === "ability" ? (ability?.name ?? "") : t(`Trinity.Part.${source}`);
  const parts = partsOf({
    rating: ratingOf(actor, trait),
    isBodily: isBodily(trait),
    ability: ability?.system.score ?? 0,
    hasSpecialty,
    accuracy,
    effects: actor.system.modifier("dice"),
    woundPenalty: actor.system.woundPenalty,
    split,
    modifier,
  });
  return parts.map(({ source, dice }) => ({ label: label(source), dice }));
}

/** The best pool among some of the game's own Abilities. An opponent who lacks one uses its one pool. */
export function pairingFor(actor: TrinityActor, keys: readonly AbilityKey[]): Pairing {
  const pairings = keys.map((key): Pairing => {
    const ability = itemsOf(actor, AbilityModel).find(({ system }) => system.identifier === key);
    return { trait: actor.system.isCharacter || ability ? attributeOf(key) : "pool", ability };
  });
  const dice = (pairing: Pairing): number => poolOf(partsFor(actor, pairing, { split: ONE_ACTION }));
  return pairings.reduce((best, pairing) => (dice(pairing) > dice(best) ? pairing : best));
}

/** During a fight, several actions that have been declared carry on until the round ends. */
export function nextAction({ uuid }: TrinityActor): Split {
  const last = taken.get(uuid);
  return last && now(uuid).combat && last.round === thisRound(uuid) ? nextOf(last.split) : ONE_ACTION;
}

export function noteAction({ uuid }: TrinityActor, split: Split): void {
  taken.set(uuid, { round: thisRound(uuid), split });
}

/** What an Ability is known by from one actor to another. */
export function skillOf({ name, system }: ItemOf<AbilityModel>): string {
  return system.identifier || name.trim().toLowerCase();
}

export function isBodily(trait: Trait): boolean {
  return trait !== "willpower" && trait !== "psi";
}

export function traitsOf({ system }: TrinityActor): Trait[] {
  return TRAITS.filter((trait) => trait !== "pool" || !system.isCharacter);
}

export function traitName(trait: Trait): string {
  if (trait === "pool") return t("Trinity.Actor.FIELDS.dice.label");
  return trait === "willpower" || trait === "psi" ? t(`Trinity.Meter.${trait}`) : t(`Trinity.Stat.${trait}`);
}

function ratingOf({ system }: TrinityActor, trait: Trait): number {
  if (trait === "pool") return system instanceof OpponentModel ? system.dice : 0;
  if (trait === "willpower") return system.willpower.max;
  return trait === "psi" ? system.psi : system.attribute(trait);
}

function thisRound(actor: string): string {
  const { combat, round } = now(actor);
  return `${combat} ${round}`;
}
