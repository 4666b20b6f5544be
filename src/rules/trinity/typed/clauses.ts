import { type Text, wordAt } from "../../quantities/numbers.ts";
import { type Quantity, quantityAt } from "../../quantities/quantity.ts";
import { tokensOf } from "../../quantities/tokens.ts";
import { type Sense, type Speech, TRINITY_UNITS } from "./speech.ts";

/** Cuts a typed aim into clauses, and each clause into quantities, known phrases and other words. */

/** A quantity, a known phrase or any other word. */
export interface Piece extends Omit<Sense, "kind"> {
  readonly kind: Sense["kind"] | "quantity" | "word";
  readonly quantity?: Quantity;
  /** Its first token, and the one after its last. */
  readonly at: number;
  readonly next: number;
}

export interface Clause {
  readonly pieces: readonly Piece[];
  /** Whether it has words of the player's own, so that only what is unmistakable in it counts as aim. */
  readonly isProse: boolean;
}

export const AIM = "aim";
const OWN_WORDS = new Set(["word", "hedge", "relays", "vague"]);
const LONGEST_PHRASE = 8;
const STOPS = /^[,;.!?|/·…]$/;

interface Scanned {
  readonly text: Text;
  readonly clauses: readonly Clause[];
}

/** A dialog reads one text several times for each keystroke. */
let last: { readonly typed: string; readonly speech: Speech; readonly scanned: Scanned } | undefined;

export function scan(typed: string, speech: Speech): Scanned {
  if (last?.typed !== typed || last.speech !== speech) last = { typed, speech, scanned: scanAfresh(typed, speech) };
  return last.scanned;
}

function scanAfresh(typed: string, speech: Speech): Scanned {
  const text = { tokens: tokensOf(AIM, typed.replace(/[\n\r]/g, ";")), words: speech.words };
  const parts: { pieces: Piece[]; isAnd: boolean }[] = [{ pieces: [], isAnd: false }];
  for (let at = 0; at < text.tokens.length;) {
    const piece = pieceAt(text, at, speech);
    if (piece.kind === "and" || STOPS.test(wordAt(text, at))) parts.push({ pieces: [], isAnd: piece.kind === "and" });
    else parts.at(-1)?.pieces.push(piece);
    at = piece.next;
  }

  const filled = parts.filter(({ pieces }) => pieces.length > 0);
  const hasSentence = filled.some(({ pieces }) => hasWords(pieces));
  const clauses = filled.map(({ pieces, isAnd }, index) => {
    const [before, after] = [filled[index - 1], filled[index + 1]];
    const isTied = (isAnd && before && hasWords(before.pieces)) || (after?.isAnd && hasWords(after.pieces));
    // Beside a sentence, a lone word is more of it: "let Ana and me through", "sit down, rest", "then turn around".
    const [first, ...more] = meaningful(pieces);
    const isLone = first === pieces[0] && more.length === 0 && !!first && first.next === first.at + 1;
    const isVerb =
      first?.kind === "rest" || (first?.quantity?.hasNumber === false && first.quantity.unit?.name !== "scene");
    // So is one that only a particle follows: "turn around".
    const isOrder = isVerb && (hasSentence || (!!first.quantity && !first.table && pieces.length > 1));
    const isMore = isLone && !first.quantity?.hasNumber && (!!isTied || isOrder);
    return { pieces, isProse: hasWords(pieces) || isMore };
  });
  return { text, clauses };
}

/** The pieces that carry meaning. */
export function meaningful(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ kind }) => kind !== "filler" && kind !== "cue" && kind !== "heads");
}

function hasWords(pieces: readonly Piece[]): boolean {
  const kinds = meaningful(pieces).map(({ kind }) => kind);
  const isEmpty = kinds.every((kind) => kind === "heal" || kind === "dots" || kind === "levels");
  const isHealAll = kinds.length === 2 && kinds.includes("heal") && kinds.includes("rest");
  return isEmpty || isHealAll || kinds.some((kind) => OWN_WORDS.has(kind));
}

/** The longer of the quantity and the phrase that start at a token. A phrase wins a tie: "targets" names a table. */
function pieceAt(text: Text, at: number, speech: Speech): Piece {
  const phrase = phraseAt(text, at, speech);
  const moment = phrase?.kind === "moment" && quantityAt(text, phrase.next - 1);
  if (moment) return { ...phrase, kind: "quantity", quantity: moment };

  if (phrase?.kind === "scene") {
    const [, unit] = TRINITY_UNITS;
    return { ...phrase, kind: "quantity", quantity: { value: unit.size, unit, hasNumber: false, next: phrase.next } };
  }

  const found = quantityAt(text, at, (further) => hasOwnTable(text, further, speech));
  const quantity = found && (describedHeads(text, found, speech) ?? found);
  if (quantity && quantity.next > (phrase?.next ?? at) && isAmount(quantity)) {
    return { kind: "quantity", quantity, at, next: quantity.next };
  }
  return phrase ?? { kind: "word", at, next: at + 1 };
}

/** "Two armed guards": one word of the player's own may stand between a number and whom it counts. */
function describedHeads(text: Text, count: Quantity, speech: Speech): Quantity | null {
  const unit = text.words.units.get(wordAt(text, count.next + 1));
  const isOwnWord = text.tokens[count.next]?.kind === "word" && !phraseAt(text, count.next, speech);
  const isHeads = !count.unit && count.value > 1 && isOwnWord && unit?.measure === "count";
  return isHeads ? { ...count, unit, next: count.next + 2 } : null;
}

/** "The guards" and "the third guard" say who, and not how many. */
function isAmount({ unit, value, hasNumber }: Quantity): boolean {
  return unit?.measure !== "count" || (hasNumber && Number.isInteger(value));
}

/** In "1 km and 20 m across", the second distance is not part of the first. */
function hasOwnTable(text: Text, { next, unit }: Quantity, speech: Speech): boolean {
  const phrase = phraseAt(text, next, speech);
  return phrase?.kind === "name" || (phrase?.kind === "cue" && unit?.measure === "distance" && phrase.table === "area");
}

function phraseAt(text: Text, at: number, { phrases }: Speech): Piece | null {
  const before = text.tokens[at - 1];
  const isJoined = before?.kind === "numeral" && before.end === text.tokens[at]?.start;
  let [key, found]: [string, Piece | null] = ["", null];
  for (const [index, token] of text.tokens.slice(at, at + LONGEST_PHRASE).entries()) {
    key += index === 0 ? token.text : ` ${token.text}`;
    const sense = phrases.get(key);
    if (sense && (sense.place !== "joined" || isJoined)) found = { ...sense, at, next: at + index + 1 };
  }
  return found;
}
