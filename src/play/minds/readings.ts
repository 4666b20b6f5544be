import { findPsion } from "../../documents/actor.ts";
import { edit } from "../../documents/edits.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { type Contact, type Exchange, exchangeOf, type Reading, readingStep } from "../../rules/minds.ts";
import { disclose } from "../../rules/secrets.ts";
import type { Card } from "../card.ts";
import { answerCard } from "../post.ts";
import { THIS_USER } from "../secrets.ts";

/** Answering a card that reads a mind or sees a moment. */

/** None on a card of data format 1, whose readings were answered aloud long ago. */
export function exchangesOn(card: Card): Exchange[] {
  const { contacts = [] } = card.outcome;
  if (contacts.length === 0 || card.undone || card.data.at === null) return [];
  const { record } = card;
  return contacts.filter(({ mind }) => findPsion(mind)).map((contact) => exchangeOf(record, contact));
}

export function exchangeOn(
  card: Card,
  { kind, mind }: { kind?: string | undefined; mind?: string | undefined },
): Exchange | undefined {
  return exchangesOn(card).find((exchange) => exchange.kind === kind && exchange.mind === mind);
}

/** Tells the reader alone. A GM can answer again, to correct an answer or to add to it. */
export async function tell(card: Card, exchange: Exchange, reading: Reading): Promise<void> {
  if (!disclose(exchange.answers, THIS_USER)) throw new Refusal(t("Refusal.gmOnly"));
  if (reading.text === "") throw new Refusal(t("Mind.sayIt"));
  const step = { name: readingStep(exchange), actor: exchange.mind };
  await answerCard(card, { ...step, type: "reading", data: reading, again: game.user.isGM });
  if (exchange.kind === "vision") await keepVision(card, exchange, reading);
}

async function keepVision({ id, caster, data }: Card, contact: Contact, { text, moment }: Reading): Promise<void> {
  const seen = data.at?.time ?? game.time.worldTime;
  const shows = moment ?? contact.moment ?? seen;
  const vision = { power: data.title, question: data.intent, text, seen, moment: shows, reminded: shows <= seen };
  if (caster) await edit(caster, { "system.visions": { [id]: vision } });
}
