import { AmendmentModel, ReplyModel } from "../../data/messages.ts";
import { CastingModel } from "../../data/t20/messages.ts";
import { isMessageOf } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { answersOf } from "../../rules/cards/record.ts";
import type { Move } from "../../rules/t20/kind.ts";
import { type Point, squareBeside } from "../../rules/t20/squares.ts";
import { Card } from "../card.ts";
import { cardIdOf } from "../chat-index.ts";
import { answerCard } from "../post.ts";
import { tokenOf } from "../targets.ts";
import { findT20 } from "./actors.ts";
import { CASTING_RULES } from "./card-rules.ts";

/** Teleport and Apport on the map. A token's owner moves it by a reply, which notes where it stood. */

type Casting = Card<CastingModel>;
type Token = TokenDocument.Implementation;

/** The moves that the card calls for and that this user can make now. */
export function openMoves(card: Casting, moves: readonly Move[]): Move[] {
  return moves.filter((move) => card.canAnswer(stepOf(move), move.actor) && tokensOf(move));
}

export async function moveOwnTokens(card: Casting): Promise<void> {
  for (const { actor } of openMoves(card, card.resolve(CASTING_RULES).result.moves)) await moveToken(card, actor);
}

export async function moveToken(card: Casting, actor: string): Promise<void> {
  const move = card.resolve(CASTING_RULES).result.moves.find((each) => each.actor === actor);
  const [token, anchor] = (move && tokensOf(move)) ?? [];
  if (!move || !token?.parent || !anchor) throw new Refusal(t("T20.Move.noTokens"));
  const { grid, tokens } = token.parent;
  const [from, others] = [{ x: token.x, y: token.y }, tokens.filter((other) => other !== token && !other.hidden)];
  const to = squareBeside(token, anchor, others, grid.size);
  const data = { scene: token.parent.id ?? "", token: token.id ?? "", from, to };
  await answerCard(card, { name: stepOf(move), actor, type: "t20Move", data });
  await alignTokens(card.fresh());
}

/** The tokens of this user's that stand where the card no longer has them, each with where it belongs. */
export function misplaced(card: Casting): { actor: string; token: Token; to: Point }[] {
  const answers = answersOf(card.record, "t20Move");
  const wanted = answers.length === 0 || card.undone ? [] : card.resolve(CASTING_RULES).result.moves;
  return answers.flatMap(({ name, actor, data, undone }) => {
    const token = game.scenes.get(data.scene)?.tokens.get(data.token);
    const isWanted = !undone && wanted.some((move) => move.actor === actor && stepOf(move) === name);
    const [from, to] = isWanted ? [data.from, data.to] : [data.to, data.from];
    // One that has been moved since is left alone.
    const isThere = token?.x === from.x && token.y === from.y && (from.x !== to.x || from.y !== to.y);
    return token?.isOwner && token.actor?.uuid === actor && isThere ? { actor, token, to } : [];
  });
}

export async function alignTokens(card: Casting): Promise<void> {
  // "displace" is Foundry's own action for a jump, which no wall stops.
  for (const { token, to } of misplaced(card)) await token.move({ ...to, action: "displace" });
}

/** Undo, Redo, an override or a new target puts back the tokens that this user owns. */
export function followMoves(): void {
  Hooks.on("createChatMessage", (message) => {
    if (!isMessageOf(message, ReplyModel) || !message.author?.isSelf) return;
    const posted = game.messages.get(cardIdOf(message));
    const isCorrection = message.system instanceof AmendmentModel || message.system.step.revision > 0;
    if (isCorrection && isMessageOf(posted, CastingModel)) queueMicrotask(() => void alignTokens(new Card(posted)));
  });
}

function stepOf({ beside }: Move): string {
  return `move-${beside}`;
}

function tokensOf({ actor, beside }: Move): [Token, Token] | null {
  const [token, anchor] = [actor, beside].map(findT20).map((each) => (each ? tokenOf(each) : undefined));
  return token && anchor && token.parent === anchor.parent ? [token, anchor] : null;
}
