import { CharacterModel, type Remembered } from "../../data/trinity/character.ts";
import { CastingModel } from "../../data/trinity/messages.ts";
import { EffectModel } from "../../data/trinity/powers.ts";
import { edit } from "../../documents/edits.ts";
import { isItemOf } from "../../documents/item.ts";
import { isMessageOf } from "../../documents/message.ts";
import { declare } from "../../rules/trinity/declaration.ts";
import { tally } from "../../rules/trinity/dice.ts";
import { isNearMiss, keyOf, remember } from "../../rules/trinity/recent.ts";
import { isTrinity, type TrinityActor } from "./actors.ts";

/** The list is saved whole, so castings that a macro makes in a row have to wait for each other. */
const saving = new foundry.utils.Semaphore(1);

/** Opponents keep none. */
export function recentOf({ system }: TrinityActor): readonly Remembered[] {
  return system instanceof CharacterModel ? system.recent : [];
}

/** Notes an improvised casting on its caster, where it outlives the chat log. */
export async function rememberCasting(
  actor: Actor.Implementation,
  item: Item.Implementation | null,
  card: ChatMessage.Implementation,
): Promise<void> {
  if (!isTrinity(actor) || !actor.system.isCharacter || !isMessageOf(card, CastingModel)) return;
  if (isItemOf(item, EffectModel) || isKeptFromPlayer(actor, card)) return;
  const { title, img, modes, aim, extraPsi, willpower, impressive, dice, rulings } = card.system;
  const casting = {
    name: title,
    img,
    modes: modes.map(({ key, level }) => ({ key, level })),
    aim,
    extraPsi,
    willpower,
    impressive,
    mastered: false,
    nearMiss: isNearMiss(tally(dice, rulings), declare(card.system, rulings).difficulty),
  };
  await saving.add(() => edit(actor, { "system.recent": remember(recentOf(actor), casting) }));
}

export function forget(actor: TrinityActor, key: string): Promise<void> {
  return saving.add(() => edit(actor, { "system.recent": recentOf(actor).filter((each) => keyOf(each) !== key) }));
}

/** The sheet must not tell of a blind roll, nor of one that the GM made in private for a player's character. */
function isKeptFromPlayer(actor: TrinityActor, card: ChatMessage.Implementation): boolean {
  return card.blind || (card.whisper.length > 0 && game.user.isGM && actor.hasPlayerOwner);
}
