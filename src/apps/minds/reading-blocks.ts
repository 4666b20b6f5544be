import type { NoticeModel } from "../../data/minds.ts";
import { findPsion } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { amountText, vocabulary } from "../../platform/quantities.ts";
import { NO_RULES } from "../../play/card-rules.ts";
import { Card } from "../../play/card.ts";
import { exchangeOn, exchangesOn, tell } from "../../play/minds/readings.ts";
import { giverOf, knownOnMind } from "../../play/minds/states.ts";
import { THIS_USER } from "../../play/secrets.ts";
import { type Exchange, isLayer, readingStep } from "../../rules/minds.ts";
import { readQuantity } from "../../rules/quantities/quantity.ts";
import { disclose, type Seen } from "../../rules/secrets.ts";
import type { Block, CardType } from "../cards/card-type.ts";
import { nameIn } from "../cards/story.ts";
import type { Actions, ButtonData } from "../parts/buttons.ts";
import { fragment } from "../parts/templates.ts";
import { whenSaid } from "../parts/time.ts";
import { words } from "../parts/views.ts";

/** What a card shows of the minds that it touches: a box for whoever answers, and the answer for the reader. */

/** The answers that a GM has opened again on this client. */
const reopened = new Set<string>();

export function readingBlocks(card: Card): Block[] {
  return disclose(exchangesOn(card), THIS_USER).map((exchange) => blockOf(card, exchange));
}

export const READING_ACTIONS: Actions<Card> = {
  async tell(card, data) {
    const exchange = exchangeOn(card, data);
    if (!exchange) return;
    const moment = exchange.kind === "vision" ? momentFrom(card, data) : null;
    await tell(card, exchange, { text: (data.text ?? "").trim(), moment });
    reopened.delete(keyOf(card, exchange));
  },
  editReading(card, data) {
    const exchange = exchangeOn(card, data);
    if (exchange) reopened.add(keyOf(card, exchange));
  },
};

/** A notice of a reading offers the same box as its card, and nothing else of it. */
export const NOTICE_CARD: CardType<NoticeModel> = {
  rules: NO_RULES,
  view(_result, { data }) {
    if (data.about === "") return { story: data.text, blocks: [] };
    const about = Card.find(data.about);
    const exchange = about && disclose(exchangeOn(about, data), THIS_USER);
    const isAsked = about && exchange && !exchange.isSending && exchange.mind !== about.casterUuid;
    const blocks = isAsked && !game.user.isGM ? [blockOf(about, exchange, t("Mind.theReader"))] : [];
    return { story: "", intent: data.text, blocks };
  },
  actions: {
    async tell({ data: { about } }, data) {
      const card = Card.find(about);
      if (card) await READING_ACTIONS.tell?.(card, data);
    },
  },
};

function blockOf(card: Card, exchange: Seen<Exchange>, reader = readerOf(card)): Block {
  const { kind, mind, told, answers, waits } = exchange;
  const [name, data] = [nameIn(card, mind), { kind, mind }];
  const heading = t(`Mind.Heading.${kind}`, { name });
  if (exchange.isSending) {
    // The caster and the GM see the words above, as the card's intent.
    const hears = told && mind !== card.casterUuid && card.isReader(mind) && !card.caster?.isOwner;
    return hears ? { notes: [{ text: t(kind === "feeling" ? "Mind.Notice.feeling" : "Mind.Notice.message") }] } : {};
  }

  const findings = kind === "memories" ? findingsIn(mind) : [];
  // A player who answers for their own character cannot tell what is hidden from them.
  const lacks = game.user.isGM && told?.byGm === false && findings.some((line) => !told.text.includes(line));
  if (told && !lacks && !reopened.has(keyOf(card, exchange))) {
    const edit = game.user.isGM && { action: "editReading", label: t("Mind.edit"), icon: "pen", look: "icon", data };
    return { fragment: fragment("minds/told", { heading, text: words(told.text, card.data.intent ? 1 : 2), edit }) };
  }
  if (!answers || !findPsion(mind)?.isOwner) return waits && !told ? { notes: [{ text: t("Mind.waiting") }] } : {};
  if (!game.user.isGM && !card.canAnswer(readingStep(exchange), mind)) return {};

  const written = told?.text ?? (isLayer(kind) ? findPsion(mind)?.system.mind[kind] : "") ?? "";
  const text = [written, ...findings.filter((line) => !written.includes(line))].filter(Boolean).join("\n");
  return {
    fragment: fragment("minds/answer", {
      heading,
      hint: game.user.isGM ? "" : t("Mind.noticed"),
      text,
      lines: text.split("\n"),
      when: kind === "vision" && whenBox(card, told?.moment ?? exchange.moment),
      button: { action: "tell", label: t("Mind.tell", { name: reader }), icon: "comment", look: "primary", data },
    }),
  };
}

function readerOf(card: Card): string {
  const name = card.nameOf(card.casterUuid);
  return name === t("Card.someone") ? t("Mind.theReader") : name;
}

/** What a search of the memory turns up beside memories, as far as this user knows of it. */
function findingsIn(uuid: string): string[] {
  const mind = findPsion(uuid);
  return (mind ? knownOnMind(mind) : []).flatMap((found) => {
    const { state, effect } = found;
    if (state === "shielded") return [];
    const slots = { giver: giverOf(found) ?? t("Mind.forgotten"), note: effect.note || effect.name };
    return t(state === "veiled" ? "Mind.Found.veil" : "Mind.Found.order", slots);
  });
}

function whenBox({ record: { at } }: Card, moment = at.time): object {
  return { amount: amountText("time", Math.abs(moment - at.time)), isFuture: moment > at.time };
}

function momentFrom({ record: { at } }: Card, { amount = "", direction }: ButtonData): number {
  const length = readQuantity("when", amount, vocabulary(), { measure: "time", example: t("Quantity.Example.day") });
  // The words outrank the list beside them, which may just have been left as it was.
  return at.time + ((whenSaid(amount) ?? direction) === "future" ? length : -length);
}

function keyOf({ id }: Card, { kind, mind }: Pick<Exchange, "kind" | "mind">): string {
  return [id, kind, mind].join();
}
