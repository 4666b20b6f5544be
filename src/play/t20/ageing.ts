import type { CharacterModel } from "../../data/t20/character.ts";
import { UsageModel } from "../../data/t20/usage.ts";
import { edit } from "../../documents/edits.ts";
import { itemsOf } from "../../documents/item.ts";
import { YEAR } from "../../rules/t20/age.ts";
import { type Character, isCharacter } from "./actors.ts";

type Pause = CharacterModel["age"]["pauses"][number];

/** Copies Unaging and suspended animation into the age's own record, which outlives their effects and the chat log. */
export function watchAgeing(): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => {
    if (userId !== game.user.id || !isCharacter(actor)) return;
    const pauses = pausesOf(actor);
    if (JSON.stringify(pauses) !== JSON.stringify(actor.system.age.pauses))
      void edit(actor, { "system.age.pauses": pauses });
  });
}

function pausesOf(actor: Character): Pause[] {
  const { age, books } = actor.system;
  const running = books.effects.flatMap(({ id, card, name, keeper, start, lasts }): Pause[] => {
    const key = keeper === actor.uuid && itemsOf(actor, UsageModel).find((item) => item.name === name)?.system.key;
    if (key !== "unaging" && key !== "suspendAnimation") return [];
    const isSleep = key === "suspendAnimation";
    return [{ effect: id, card, from: start.time, to: start.time + (isSleep ? lasts.count : YEAR), isSleep }];
  });
  const earlier = age.pauses.flatMap((pause) => {
    if (running.some(({ effect }) => effect === pause.effect)) return [];
    if (books.effects.some(({ id }) => id === pause.effect)) return pause;
    const entries = books.ledger.filter(({ card }) => card === pause.card);
    const isUndone =
      entries.length > 0 && !entries.some(({ undone, started }) => !undone && started.includes(pause.effect));
    if (isUndone) return [];
    // Unaging is permanent, but a sleeper who is woken early starts to age again.
    return pause.isSleep ? { ...pause, to: Math.min(pause.to, game.time.worldTime) } : pause;
  });
  return [...earlier, ...running];
}
