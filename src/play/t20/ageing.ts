import { UsageModel } from "../../data/t20/usage.ts";
import { edit } from "../../documents/edits.ts";
import { itemsOf } from "../../documents/item.ts";
import type { Effect } from "../../rules/effects.ts";
import { pausesAfter } from "../../rules/t20/age.ts";
import { type Character, isCharacter } from "./actors.ts";

/** Copies Unaging and suspended animation into the age's own record, which outlives their effects and the chat log. */
export function watchAgeing(): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => {
    if (userId !== game.user.id || !isCharacter(actor)) return;
    const { age, books } = actor.system;
    const pauses = pausesAfter(age.pauses, books, (effect) => usageBehind(effect, actor), game.time.worldTime);
    if (JSON.stringify(pauses) !== JSON.stringify(age.pauses)) void edit(actor, { "system.age.pauses": pauses });
  });
}

/** A subject starts with its usage's key. An effect of data format 1 has none, and only its name is left to go by. */
function usageBehind({ keeper, subject, name }: Effect, actor: Character): string {
  if (keeper !== actor.uuid) return "";
  if (subject) return subject.split(":")[0] ?? "";
  return itemsOf(actor, UsageModel).find((item) => item.name === name)?.system.key ?? "";
}
