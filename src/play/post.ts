import type { CardModel, Target } from "../data/messages.ts";
import { findPsion, type PsionActor } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import type { Used } from "../documents/handlers.ts";
import { currentRollMode, type Privacy, privacyOf, type RollMode } from "../platform/generation.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { type Changes, NO_CHANGES } from "../rules/changes.ts";
import { type Audience, narrowest } from "../rules/effects.ts";
import type { Step } from "../rules/ledger/state.ts";
import { type Card, OWN_STEP } from "./card.ts";
import type { AnyRoll } from "./dice.ts";
import { stepOf } from "./chat-index.ts";
import { tokenOf } from "./targets.ts";

/** The only way that play changes an actor: post a message that asks for the change. */

interface Draft {
  /** The message subtype, and the fields that it adds. */
  readonly type: string;
  readonly data?: object;
  readonly changes?: Changes;
  readonly rolls?: readonly AnyRoll[];
}

export interface CardDraft extends Draft {
  readonly title: string;
  readonly img?: string;
  readonly targets?: readonly Target[];
  readonly byHand?: boolean;
  /** The user's own mode unless given. */
  readonly mode?: RollMode;
}

export interface ReplyDraft extends Partial<Draft> {
  /** The step, which each actor takes once on a card: "resist", "damage". */
  readonly name: string;
  readonly actor: string;
  /** Keeps the reply, and so what follows from it, for the GM. */
  readonly secret?: boolean;
}

const PUBLIC: Privacy = { whisper: [], blind: false };

export async function postCard(actor: PsionActor, draft: CardDraft): Promise<Used> {
  const { type, data, title, img = "", targets = [], byHand = false, mode = currentRollMode() } = draft;
  requireOwner(actor.uuid);
  const privacy = privacyOf(mode);
  const token = tokenOf(actor);
  const concealed = !!token?.hidden && !actor.hasPlayerOwner;
  const changes = keptFor(audienceOf(privacy), draft.changes);
  const step = { name: OWN_STEP, actor: actor.uuid, label: title, changes };
  const [card] = await createMessages([
    {
      ...privacy,
      type,
      system: { ...data, step, title, img, targets, byHand, concealed },
      speaker: concealed ? { alias: t("Card.someone") } : ChatMessage.getSpeaker({ actor, token }),
      rolls: draft.rolls ?? [],
      // Only exports show this. The card itself is drawn from `system`.
      content: `<p>${foundry.utils.escapeHTML(title)}</p>`,
    },
  ]);
  return card ?? null;
}

/** Says something in chat for the table as a whole. */
export async function postNote(title: string, { text = "", privacy = PUBLIC, type = "note" } = {}): Promise<void> {
  const system = { step: { name: OWN_STEP, label: title }, title, text };
  await createMessages([{ ...privacy, type, system, content: `<p>${foundry.utils.escapeHTML(title)}</p>` }]);
}

/** Takes steps on a card, in one request. Those that somebody has taken meanwhile are left out. */
export async function answerCard<Data extends CardModel>(asked: Card<Data>, ...drafts: ReplyDraft[]): Promise<void> {
  const card = asked.fresh();
  const open = drafts.filter(({ name, actor }) => !card.taken(name, actor));
  if (card.undone) throw new Refusal(t("Refusal.undone"));
  for (const { actor } of open) {
    requireOwner(actor);
    if (card.isClosedFor(actor)) throw new Refusal(t("Refusal.closed"));
  }
  await createMessages(open.map((draft) => replyTo(card, draft)));
}

export function replyTo(card: Card, draft: ReplyDraft, revision = 0): object {
  const { name, actor, type = "reply", data, rolls = [], secret = false } = draft;
  const own = secret ? privacyOf("blind") : rolls.length > 0 ? privacyOf(currentRollMode()) : PUBLIC;
  const inherited = privacyOfCard(card);
  const audience = narrowest(audienceOf(own), audienceOf(inherited));
  const open = own.whisper.length === 0;
  // An opponent's dice would tell its numbers to anybody who can count them as they fall.
  const behindTheScreen = rolls.length > 0 && !findPsion(actor)?.hasPlayerOwner;
  const privacy = !open
    ? { ...own, blind: own.blind || inherited.blind }
    : behindTheScreen
      ? privacyOf("gm")
      : inherited;

  const { opened, label } = stepOf(card.message);
  const step = { card: card.id, name, actor, revision, opened, label, changes: keptFor(audience, draft.changes) };
  return { ...privacy, type, system: { ...data, step, open }, rolls };
}

/** A step with no card to show, such as upkeep or a rest. It appears in the actor's ledger. */
export function silentStep(step: Pick<Step, "actor" | "label"> & Partial<Step>): object {
  requireOwner(step.actor);
  return { type: "reply", system: { step: { name: OWN_STEP, ...step } } };
}

/** Changes an actor outside any card, with an entry that can be undone. */
export async function record(actor: PsionActor, label: string, changes: Changes): Promise<void> {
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

function audienceOf({ whisper, blind }: Privacy): Audience {
  if (blind) return "gm";
  return whisper.length > 0 ? "owners" : "all";
}

/** An effect that showed on a sheet or a token would give away how a private roll went. */
function keptFor(audience: Audience, changes = NO_CHANGES): Changes {
  const start = changes.start.map((effect) => ({ ...effect, audience: narrowest(effect.audience, audience) }));
  return { ...changes, start };
}

/** The audience of a step that is already on a card, for its revisions. */
export function keptLike(card: Card, name: string, actor: string, changes: Changes): Changes {
  const first = card.taken(name, actor)?.messages[0];
  const own = first && !first.system.open ? audienceOf({ whisper: [""], blind: first.blind }) : "all";
  return keptFor(narrowest(own, audienceOf(privacyOfCard(card))), changes);
}
