import { createMessages } from "../../documents/edits.ts";
import { idFor } from "../../documents/ids.ts";
import { paragraph } from "../../platform/i18n.ts";
import { OWN_STEP } from "../../rules/cards/record.ts";
import type { Effect } from "../../rules/effects.ts";
import { onSettled } from "../floating-text.ts";
import { whisperTo } from "../readers.ts";
import { asTarget } from "../targets.ts";
import { effectsOf, isT20, type T20Actor } from "./actors.ts";

/** However a drug ends, the client that writes its crash tells of it. */
export function watchCrashes(): void {
  onSettled((actor, { started }, isOwn) => {
    if (!isOwn || !isT20(actor)) return;
    const crashes = effectsOf(actor, "crash").filter(({ id }) => started.includes(id));
    const cards = crashes.map((crash) => cardFor(actor, crash)).filter(({ _id }) => !game.messages.has(_id));
    // Two tabs can write one crash, and the second card is then refused for its id.
    createMessages(cards).catch(console.warn);
  });
}

/** As secret as the dose was, and an opponent's is for the GM alone. A whisper is blind too, since any client may post it. */
function cardFor(
  actor: T20Actor,
  { id, name, img, modifiers, audience }: Effect,
): { _id: string; [field: string]: unknown } {
  const isOpen = actor.hasPlayerOwner && (audience === "all" || audience === "party");
  const whisper = whisperTo(audience === "gm" ? [] : [{ actor: actor.uuid }]);
  const system = { step: { name: OWN_STEP, label: name }, title: name, img, targets: [asTarget(actor)] };
  return {
    _id: idFor(actor.uuid + id),
    type: "t20Crash",
    system: { ...system, effect: id, modifiers },
    speaker: ChatMessage.getSpeaker({ actor }),
    content: paragraph(name),
    ...(!isOpen && { whisper, blind: true }),
  };
}
