import { isPsion } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import { privacyOf } from "../platform/generation.ts";
import { t } from "../platform/i18n.ts";
import { attempt, Refusal, requireGm } from "../platform/refusal.ts";
import { GAME_IDS, type GameId, SYSTEM } from "../platform/system.ts";
import { HOUR, secondsUntil } from "../rules/clock.ts";
import { type Opening, startsOf } from "../rules/opening.ts";
import { GM_ONLY } from "../rules/secrets.ts";
import { now } from "./clock.ts";
import { silentStep } from "./post.ts";
import { allRunning } from "./running.ts";

/** Where the party stands on the stage, in squares: just below the cast. */
const PARTY_AT = { x: 5, y: 6, width: 8 };

const packOf = (id: GameId): string => `${SYSTEM}.${id}-adventure`;

export function adventureName(id: GameId): string {
  return game.packs.get(packOf(id))?.index.contents[0]?.name ?? "";
}

export function watchAdventures(): void {
  Hooks.on("preImportAdventure", keepWhatWasPlayed);
  Hooks.on("importAdventure", (adventure, _options, created) => {
    const opening = adventure.getFlag(SYSTEM, "opening");
    const arrived = (created.Actor ?? []).map(({ uuid }) => uuid);
    if (opening) void attempt(() => open(opening, arrived, !!created.Scene?.length));
  });
}

/** Sets the clock, and starts what the cast has running. Those of the cast who were in the world already are left alone. */
async function open({ hour, underway }: Opening, arrived: readonly string[], isFirst: boolean): Promise<void> {
  // A jump in time would end what the party has running, and that cannot be undone.
  if (isFirst && allRunning().length === 0) await game.time.advance(secondsUntil(hour * HOUR, game.time.worldTime));
  const steps = underway.flatMap((each) => {
    const [starts, card] = [startsOf(each, now()), foundry.utils.randomID()];
    if (!starts.every(({ actor }) => arrived.includes(actor))) return [];
    return starts.map((start, index) =>
      silentStep({ ...start, ...GM_ONLY, card, name: `opening${index}`, label: each.name }),
    );
  });
  if (steps.length > 0) await createMessages(steps.map((step) => ({ ...step, ...privacyOf("gm") })));
}

/** Foundry overwrites what an earlier import made. Ours only bring back what is missing, by whichever route they come. */
function keepWhatWasPlayed(
  adventure: Adventure.Implementation,
  _options: object,
  _toCreate: object,
  toUpdate: object,
): void {
  if (!GAME_IDS.some((id) => adventure.pack === packOf(id))) return;
  for (const documentName of Object.keys(toUpdate)) Reflect.deleteProperty(toUpdate, documentName);
}

/** Imports a game's adventure, and resolves the GM's guide to it. The first time, everybody is taken to its stage. */
export async function importAdventure(id: GameId): Promise<JournalEntry.Implementation | undefined> {
  requireGm();
  const [adventure]: unknown[] = (await game.packs.get(packOf(id))?.getDocuments()) ?? [];
  if (!(adventure instanceof CONFIG.Adventure.documentClass)) throw new Refusal(t("Welcome.noAdventure"));

  const { created } = await adventure.import();
  const [stage] = created.Scene ?? [];
  if (stage) await enter(stage, id);
  return game.journal.get(adventure.toObject().journal[0]?._id ?? "");
}

async function enter(stage: Scene.Implementation, id: GameId): Promise<void> {
  const { size } = stage.grid;
  const party = game.actors.filter((actor) => isPsion(actor) && actor.system.game === id && actor.system.isCharacter);
  const tokens = await Promise.all(
    party.map((actor, at) =>
      actor.getTokenDocument({
        x: (PARTY_AT.x + (at % PARTY_AT.width)) * size,
        y: (PARTY_AT.y + Math.floor(at / PARTY_AT.width)) * size,
      }),
    ),
  );
  await stage.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
  await stage.activate();
}
