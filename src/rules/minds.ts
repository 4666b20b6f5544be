import { answerTo, type CardRecord } from "./cards/record.ts";
import { EVERYONE, GM_ONLY, ownersOf, type Secrecy, type Secret, secret } from "./secrets.ts";

/** What passes between minds. A game says which contacts a casting makes, and the rest is the same in both. */

/** What an actor's Mind tab holds, from the shallowest to the deepest. */
export const LAYERS = ["mood", "thoughts", "memories"] as const;
export type Layer = (typeof LAYERS)[number];

/** These send the caster's intent. The others ask a question, which somebody has to answer. */
const SENDINGS = ["feeling", "message"] as const;
export const CONTACT_KINDS = [...LAYERS, "senses", "vision", ...SENDINGS] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];

/** What a running effect is to the mind that it is on. */
export type MindState = "shielded" | "coerced" | "controlled" | "veiled";

/** A casting has got through to a mind, past any shield. */
export interface Contact {
  readonly kind: ContactKind;
  /** Whose mind. The caster stands in where there is none, as for a vision or a broadcast. */
  readonly mind: string;
  /** Who may know that it got through, where that is not everybody who reads the card. */
  readonly secrecy?: Secrecy;
  /** The character knows of the reading, so their player may answer it. */
  readonly isNoticed?: boolean;
  /** The world time that a vision shows. */
  readonly moment?: number;
}

export interface Reading {
  readonly text: string;
  /** The world time that a vision shows. */
  readonly moment: number | null;
}

declare module "./cards/record.ts" {
  interface ReplyData {
    reading: Reading;
  }
}

/** A contact as it stands on its card. */
export interface Exchange extends Contact {
  readonly isSending: boolean;
  /** The answer, or the words that were sent. */
  readonly told: Secret<Reading & { readonly byGm: boolean }> | null;
  /** Those who may answer a reading. */
  readonly answers: Secret<true>;
  /** Those who may know that it is waiting for an answer. */
  readonly waits: Secret<true>;
}

export function readingStep({ kind }: Pick<Contact, "kind">): string {
  return `reading-${kind}`;
}

export function isLayer(kind: ContactKind): kind is Layer {
  return LAYERS.some((layer) => layer === kind);
}

export function exchangeOf(record: CardRecord, contact: Contact): Exchange {
  const { caster } = record;
  const { mind, secrecy = EVERYONE, isNoticed = false } = contact;
  const isSending = SENDINGS.some((kind) => kind === contact.kind);
  const mayAnswer = isNoticed && mind !== caster;
  const exchange = {
    ...contact,
    isSending,
    answers: secret(true as const, mayAnswer ? ownersOf(mind) : GM_ONLY),
    waits: secret(true as const, ownersOf(caster), secrecy),
  };
  if (isSending) {
    const sent = { text: record.intent, moment: null, byGm: false };
    return { ...exchange, told: secret(sent, mind === caster ? EVERYONE : ownersOf(mind)) };
  }

  // A seer must not write their own vision, nor a player the thoughts of a character who noticed nothing.
  const answer = answerTo(record, readingStep(contact), mind, "reading");
  if (!answer || !(answer.byGm || mayAnswer)) return { ...exchange, told: null };
  const told = { text: answer.data.text, moment: answer.data.moment, byGm: answer.byGm };
  return { ...exchange, told: secret(told, answer.byGm ? ownersOf(caster) : [ownersOf(caster), ownersOf(mind)]) };
}
