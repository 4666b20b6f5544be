import { AbilityModel } from "../../data/trinity/gear.ts";
import { ActionModel, DefenceModel } from "../../data/trinity/messages.ts";
import { OpponentModel } from "../../data/trinity/opponent.ts";
import { type ItemOf, itemsOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import type { PoolRoll } from "../../rules/trinity/cards/records.ts";
import { nextOf, ONE_ACTION, partsOf, poolOf, type Source, type Split } from "../../rules/trinity/pool.ts";
import { type AbilityKey, attributeOf, ATTRIBUTES } from "../../rules/trinity/traits.ts";
import { isAuthorised } from "../authority.ts";
import { Card } from "../card.ts";
import { cardIdOf, newestMessagesOf } from "../chat-index.ts";
import { now } from "../clock.ts";
import { actingFor } from "../targets.ts";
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

/** How far back an actor's messages are searched for their last action. */
const RECENT_MESSAGES = 50;

export function partsFor(actor: TrinityActor, { trait, ability }: Pairing, extras: Extras = {}): PoolRoll["parts"] {
  const { hasSpecialty = false, accuracy = 0, split = ONE_ACTION, modifier = 0 } = extras;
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
  const dice = (pairing: Pairing): number => poolOf(partsFor(actor, pairing));
  return pairings.reduce((best, pairing) => (dice(pairing) > dice(best) ? pairing : best));
}

/** During a fight, several actions that have been declared carry on until the round ends. One that is undone was not taken. */
export function nextAction(actor: TrinityActor): Split {
  const { uuid } = actingFor(actor);
  const { combat, round } = now(uuid);
  const splits = newestMessagesOf(uuid, RECENT_MESSAGES).flatMap((message) => {
    const { system } = message;
    if (!combat || system.at?.combat !== combat || system.at.round !== round) return [];
    if (!(system instanceof ActionModel || system instanceof DefenceModel) || !isAuthorised(message)) return [];
    const card = Card.find(cardIdOf(message));
    return card?.undone || card?.taken(system.step.name, uuid)?.answer.undone ? [] : system.split;
  });
  return nextOf(splits.at(-1) ?? ONE_ACTION);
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
