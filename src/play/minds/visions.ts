import type { Vision } from "../../data/minds.ts";
import { isPsion, type PsionActor } from "../../documents/actor.ts";
import { edit } from "../../documents/edits.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../card.ts";
import { postNote } from "../post.ts";

export type KeptVision = Vision & { readonly id: string };

/** Newest first, without those that have been let go or whose casting has been undone. */
export function visionsOf({ system }: PsionActor): KeptVision[] {
  return Object.entries(system.visions)
    .filter(([id, { text }]) => text !== "" && Card.find(id)?.undone !== true)
    .map(([id, vision]) => ({ ...vision, id }))
    .sort((one, other) => other.seen - one.seen);
}

export async function letVisionGo(seer: PsionActor, id: string): Promise<void> {
  if (id in seer.system.visions) await edit(seer, { "system.visions": { [id]: { text: "", question: "" } } });
}

/** Reminds the GM, once, when world time reaches a moment that has been foreseen. */
export function watchVisions(): void {
  let reminding = Promise.resolve();
  const remindSoon = (): void => {
    reminding = reminding.then(remind).catch(console.warn);
  };
  Hooks.once("ready", remindSoon);
  Hooks.on("updateWorldTime", remindSoon);
}

async function remind(): Promise<void> {
  if (!game.users.activeGM?.isSelf) return;
  const actors: unknown[] = game.actors.contents;
  for (const seer of actors.filter(isPsion)) {
    for (const { id, text, moment, reminded } of visionsOf(seer)) {
      if (reminded || moment > game.time.worldTime) continue;
      await postNote(t("Mind.Vision.due", { name: seer.name }), { text, privacy: privacyOf("gm") });
      await edit(seer, { "system.visions": { [id]: { reminded: true } } });
    }
  }
}
