import type { NoteModel, WelcomeModel } from "../../data/messages.ts";
import { isPsion } from "../../documents/actor.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { requireGm } from "../../platform/refusal.ts";
import { playedGame } from "../../platform/settings.ts";
import { GAME_IDS, type GameId, SYSTEM } from "../../platform/system.ts";
import { adventureName, importAdventure } from "../../play/adventure.ts";
import { inForce, undoLines } from "../../play/advancement.ts";
import { NO_RULES } from "../../play/card-rules.ts";
import { postNote } from "../../play/post.ts";
import { oneOf } from "../../rules/input.ts";
import { confirm } from "../dialog/prompts.ts";
import type { Button } from "../parts/buttons.ts";
import { openSheet } from "../sheets/open.ts";
import type { CardType } from "./card-type.ts";

/** The cards that belong to neither game. */

export const NOTE_CARD: CardType<NoteModel> = {
  rules: NO_RULES,
  view(_result, { data: { text, lines } }) {
    const undo: Button = { action: "undoLines", label: t("Card.undo"), icon: "rotate-left", look: "quiet" };
    const isOpen = inForce(lines).length > 0;
    const story = lines.length > 0 && !isOpen ? `${text} ${t("Advance.undone")}` : text;
    return { story, blocks: [{ buttons: game.user.isGM && isOpen ? [undo] : [] }] };
  },
  actions: { undoLines: ({ data }) => undoLines(data.lines) },
};

export const WELCOME_CARD: CardType<WelcomeModel> = {
  rules: NO_RULES,
  view: () => ({
    story: t("Welcome.choose"),
    blocks: [
      {
        buttons: GAME_IDS.map((id) => ({
          action: "start",
          label: t(`Games.${id}`),
          look: "primary",
          data: { game: id },
        })),
      },
      {
        notes: [{ text: t("Welcome.cast") }, { text: t("Welcome.adventure") }],
        buttons: [{ action: "adventure", label: t("Welcome.play", { name: adventureName(playedGame()) }) }],
      },
      { notes: [{ text: t("Welcome.more") }] },
    ],
  }),
  actions: {
    start: (_card, data) => start(oneOf("game", data.game, GAME_IDS)),
    adventure: async () => openSheet(await importAdventure(playedGame())),
  },
};

export async function welcome(): Promise<void> {
  if (!game.users.activeGM?.isSelf || game.settings.get(SYSTEM, "welcomed")) return;
  await game.settings.set(SYSTEM, "welcomed", true);
  await postNote(t("Welcome.title"), { type: "welcome", privacy: privacyOf("gm") });
}

/** Chooses the game, and opens a character who is ready to cast: one of the world's, or else a sample. */
async function start(id: GameId): Promise<void> {
  requireGm();
  if (id !== playedGame()) {
    const question = t("Welcome.switch", { played: t(`Games.${playedGame()}`), chosen: t(`Games.${id}`) });
    // A world with nobody in it has yet to choose, and has nothing to lose.
    if (game.actors.size > 0 && !(await confirm(t("Welcome.switchTitle"), question))) return;
    await game.settings.set(SYSTEM, "game", id);
  }
  const canCast = (actor: unknown): boolean =>
    isPsion(actor) &&
    actor.system.game === id &&
    actor.system.isCharacter &&
    actor.items.some(({ isPower }) => isPower);
  const own = game.actors.find(canCast);
  if (own) return openSheet(own);
  const samples: unknown[] = (await game.packs.get(`${SYSTEM}.${id}-characters`)?.getDocuments()) ?? [];
  const sample = samples.find(canCast);
  if (isPsion(sample)) await openSheet(await Actor.create({ ...sample.toObject(), folder: null }));
}
