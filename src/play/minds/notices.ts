import type { NoticeModel } from "../../data/minds.ts";
import { findPsion } from "../../documents/actor.ts";
import { createMessages } from "../../documents/edits.ts";
import { idFor } from "../../documents/ids.ts";
import { t } from "../../platform/i18n.ts";
import { answerTo, OWN_STEP } from "../../rules/cards/record.ts";
import { type Exchange, readingStep } from "../../rules/minds.ts";
import type { Card } from "../card.ts";
import { onCardChange } from "../follow.ts";
import { playersOf } from "../readers.ts";
import { exchangesOn } from "./readings.ts";

/** A private roll does not keep a character from hearing a thought or an order, or noticing a reading, so their player gets a notice. */

interface Notice {
  /** Whose players it is for. Blank for everybody. */
  readonly to: string;
  readonly title: string;
  readonly text: string;
  /** Its speaker, where that is no secret. */
  readonly from?: string | undefined;
}

/** The client that adds to a card posts the notices that follow from it. */
export function watchContacts(): void {
  onCardChange("self", async (card) => card.secrecy.audience === "all" || createMessages(noticesFor(card)));
}

/** A notice is sent blind, since Foundry shows an ordinary whisper to its author too. */
export function noticeTo(
  users: readonly string[],
  data: Pick<NoticeModel, "title"> & Partial<NoticeModel>,
  from = t("Card.someone"),
): object {
  const system = { ...data, step: { name: OWN_STEP, label: data.title } };
  return { type: "notice", system, whisper: users, blind: true, speaker: { alias: from } };
}

function noticesFor(card: Card): object[] {
  const { blind, whisper, author } = card.message;
  const readers = blind ? whisper : [...whisper, author?.id];
  const contacts = exchangesOn(card).flatMap((exchange) =>
    noticesOf(card, exchange).map((notice) => ({ ...notice, kind: exchange.kind, mind: exchange.mind })),
  );
  return [...contacts, ...ordersOn(card)].flatMap(({ to, from, kind, mind, ...words }) => {
    const users = playersOf(to).filter((user) => !readers.includes(user));
    const _id = idFor([card.id, kind, mind, to, words.text].join());
    const data = { ...words, about: card.id, kind, mind: to === mind ? to : "" };
    return users.length === 0 || game.messages.has(_id) ? [] : { ...noticeTo(users, data, from), _id };
  });
}

/** A Coerce reaches its victim as a message does, once it has taken hold. */
function ordersOn(card: Card): (Notice & Pick<Exchange, "kind" | "mind">)[] {
  const borne = card.steps.map(({ step }) => step).filter(({ actor, undone }) => actor !== card.casterUuid && !undone);
  return borne.flatMap(({ actor, changes }) =>
    changes.start
      .filter((effect) => findPsion(actor)?.system.mindState(effect) === "coerced")
      .map(({ note }) => ({ to: actor, mind: actor, kind: "message", title: t("Mind.Notice.order"), text: note })),
  );
}

function noticesOf(card: Card, exchange: Exchange): Notice[] {
  const { kind, mind, isSending, isNoticed = false } = exchange;
  const { casterUuid: caster, record } = card;
  if (isSending) {
    const title = t(kind === "feeling" ? "Mind.Notice.feeling" : "Mind.Notice.message");
    return [{ to: mind === caster ? "" : mind, title, text: record.intent }];
  }
  const answer = exchange.told && answerTo(record, readingStep(exchange), mind, "reading");
  const told = answer ? [{ to: caster, title: record.title, text: answer.data.text, from: card.caster?.name }] : [];
  return isNoticed ? [{ to: mind, title: t("Mind.Notice.noticed"), text: "" }, ...told] : told;
}
