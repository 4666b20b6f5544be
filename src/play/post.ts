import { CardModel } from "../data/messages.ts";
import { findPsion, type PsionActor } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import type { Used } from "../documents/handlers.ts";
import { isMessageOf } from "../documents/message.ts";
import type { Exactly, SubtypeOf, SystemData } from "../documents/written.ts";
import { currentRollMode, type Privacy, privacyOf, type RollMode } from "../platform/generation.ts";
import { paragraph, t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import type { LineKey } from "../rules/advancement.ts";
import { OWN_STEP, type Target } from "../rules/cards/record.ts";
import type { Changes } from "../rules/changes.ts";
import { readIntent } from "../rules/intent.ts";
import type { Step } from "../rules/ledger/state.ts";
import { CARD_RULES } from "./card-rules.ts";
import type { Card } from "./card.ts";
import { stepOf } from "./chat-index.ts";
import { type Addition, commit, unsavedMessage } from "./commit.ts";
import type { AnyRoll } from "./dice.ts";
import { whisperTo } from "./readers.ts";
import { secrecyOf } from "./secrets.ts";
import { actingFor, measured, tokenOf } from "./targets.ts";

/** Posts cards and their replies. A message changes only actors that its author owns. */

export type Subtype = SubtypeOf<"ChatMessage">;

export interface Draft<Type extends Subtype, Data> {
  /** The message subtype, and the fields that it adds. */
  readonly type: Type;
  readonly data?: Exactly<Data, SystemData<"ChatMessage", NoInfer<Type>>>;
  readonly rolls?: readonly AnyRoll[];
}

export interface CardDraft<Type extends Subtype, Data> extends Draft<Type, Data> {
  /** Its targets may answer it with a roll of their own. */
  readonly isOpposable?: boolean;
  readonly title: string;
  readonly img?: string;
  readonly intent?: string;
  readonly targets?: readonly Target[];
  readonly byHand?: boolean;
  /** Leaves an opponent unnamed, as a hidden token does. */
  readonly concealed?: boolean;
  /** The user's own mode unless given. */
  readonly mode?: RollMode;
}

export interface ReplyDraft<Type extends Subtype, Data = SystemData<"ChatMessage", Type>> extends Partial<
  Draft<Type, Data>
> {
  /** The step, which each actor takes once on a card: "resist", "damage". */
  readonly name: string;
  readonly actor: string;
  /** Keeps the reply, and so what follows from it, for the GM. */
  readonly secret?: boolean;
  /** Who sees its dice. The user's own mode unless given. */
  readonly mode?: RollMode | undefined;
  /** Adds the actor's players to those who see a private roll, whoever makes it. */
  readonly forOwners?: boolean;
  /** Replaces an earlier answer, where the game allows a change of mind. */
  readonly again?: boolean;
}

const PUBLIC: Privacy = { whisper: [], blind: false };

export async function postCard<Type extends Subtype, Data extends object>(
  speaker: PsionActor,
  draft: CardDraft<Type, Data>,
): Promise<Used> {
  const actor = actingFor(speaker);
  const { type, data, title, img = "", byHand = false, mode = currentRollMode(), rolls = [], targets = [] } = draft;
  requireOwner(actor.uuid);
  const privacy = privacyOf(mode);
  const token = tokenOf(actor);
  const concealed = (draft.concealed === true || !!token?.hidden) && !actor.hasPlayerOwner;
  // Dice So Nice would show the players what the card keeps from them.
  const isUntold = draft.isOpposable && mode === "public" && targets.length > 0 && !actor.hasPlayerOwner;
  const step = { name: OWN_STEP, actor: actor.uuid, label: title, ...secrecyOf(privacy, "") };
  const card = {
    ...privacy,
    type,
    system: { ...data, step, title, img, intent: readIntent(draft.intent ?? ""), byHand, concealed },
    speaker: concealed ? { alias: t("Card.someone") } : ChatMessage.getSpeaker({ actor, token }),
    rolls: isUntold ? [] : rolls,
  };
  return postAimed(card, targets);
}

export async function postAimed(
  card: Addition & { readonly system: { readonly title: string } },
  targets: readonly Target[],
): Promise<Used> {
  // Only exports show the content. The card itself is drawn from `system`.
  const shown = { ...card, content: paragraph(card.system.title) };
  const system = { ...card.system, targets: withFacts(targets, card) };
  const [posted] = await commit(null, [{ ...shown, system }]);
  return posted ?? null;
}

/** Targets with their distance, and with what the card's game wants to remember of them. */
export function withFacts(targets: readonly Target[], card: Addition | Card): Target[] {
  const message = "message" in card ? card.message : unsavedMessage(card);
  if (!isMessageOf(message, CardModel)) return [];
  const [rules, caster] = [CARD_RULES.get(message.type), message.system.step.actor];
  return targets
    .map((target) => measured(target, caster))
    .map((target) => ({
      ...target,
      facts: { ...rules?.facts?.(target, { caster, data: message.system }), ...target.facts },
    }));
}

interface NoteOptions {
  /** Who speaks. The user, unless given. */
  readonly actor?: PsionActor;
  readonly text?: string;
  readonly privacy?: Privacy;
  readonly type?: string;
  readonly lines?: readonly LineKey[];
}

/** Says something in chat for the table as a whole. */
export async function postNote(
  title: string,
  { text = "", privacy = PUBLIC, type = "note", lines = [], actor }: NoteOptions = {},
): Promise<void> {
  const system = { step: { name: OWN_STEP, label: title }, title, text, lines };
  const speaker = actor && { speaker: ChatMessage.getSpeaker({ actor }) };
  await createMessages([{ ...privacy, ...speaker, type, system, content: paragraph(title) }]);
}

/** Answers a card, in one request. Answers that somebody has given meanwhile are left out. */
export async function answerCard<Data extends object, Type extends Subtype = "reply">(
  asked: Card,
  ...drafts: ReplyDraft<Type, Data>[]
): Promise<void> {
  const card = asked.fresh();
  const open = drafts.filter(({ name, actor, again }) => again === true || !card.taken(name, actor));
  if (card.undone) throw new Refusal(t("Refusal.undone"));
  for (const { actor } of open) {
    requireOwner(actor);
    if (card.isClosedFor(actor)) throw new Refusal(t("Refusal.closed"));
  }
  if (open.length > 0)
    await commit(
      card,
      open.map((draft) => replyTo(card, draft)),
    );
}

function replyTo<Type extends Subtype, Data extends object>(card: Card, draft: ReplyDraft<Type, Data>): Addition {
  const { name, actor, type = "reply", data, rolls = [], secret = false } = draft;
  const mode = secret ? "blind" : (draft.mode ?? (rolls.length > 0 ? currentRollMode() : "public"));
  const forOwners = mode === "gm" && draft.forOwners === true;
  const own = forOwners ? { whisper: whisperTo([draft]), blind: false } : privacyOf(mode);
  const inherited = privacyOfCard(card);
  const open = own.whisper.length === 0;
  // An opponent's dice would tell its numbers to anybody who can count them as they fall.
  const behindTheScreen = rolls.length > 0 && !findPsion(actor)?.hasPlayerOwner;
  const privacy = !open
    ? { ...own, blind: own.blind || inherited.blind }
    : behindTheScreen
      ? privacyOf("gm")
      : inherited;

  const { opened, label } = stepOf(card.message);
  const revision = (card.taken(name, actor)?.step.revision ?? -1) + 1;
  const step = { card: card.id, name, actor, revision, opened, label };
  const system = { ...data, step, open, forOwners };
  return { ...privacy, type, system, rolls };
}

/** A step with no card to show, such as upkeep or a rest. It appears in the actor's ledger. */
export function silentStep(step: Pick<Step, "actor" | "label"> & Partial<Step>): Addition {
  if (step.actor) requireOwner(step.actor);
  return { type: "reply", system: { step: { name: OWN_STEP, ...step } } };
}

/** Changes an actor outside any card, with an entry that can be undone. */
export async function postStep(actor: PsionActor, label: string, changes: Changes): Promise<void> {
  await createMessages([silentStep({ actor: actor.uuid, label, changes })]);
}

export function requireOwner(uuid: string): PsionActor {
  const actor = findPsion(uuid);
  if (!actor) throw new Refusal(t("Refusal.gone"));
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYours"));
  return actor;
}

function privacyOfCard({ message: { whisper, blind, author } }: Card): Privacy {
  const readers = whisper.length > 0 && !blind && author?.id ? [...whisper, author.id] : whisper;
  return { whisper: [...new Set(readers)].filter((id) => id !== null), blind };
}
