import { type Changes, combine, gain, lose, POOL } from "../../changes.ts";
import { type Moment, type Span, UNTIL_ENDED } from "../../clock.ts";
import { type Effect, effectFrom, modifierTo } from "../../effects.ts";
import { type Formula, readFormula } from "../../formula.ts";
import type { Contact } from "../../minds.ts";
import { EVERYONE, type Secret, secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { type Hit, PLAIN_HIT } from "../blow.ts";
import type { Facts } from "../facts.ts";
import type { Kind, Telling, Use } from "../kind.ts";
import { type EffectKind, KINDS, type KindTerm } from "../kinds.ts";
import { PSI, REFUND } from "../running.ts";
import type { Choices, EffectPart } from "../usage.ts";
import { keyed, type T20Figures, type Whose } from "./rolls.ts";

/** Turns rows of effects into changes. Usages, weapons, drugs and amplifiers all pass through here. */

export interface Thrown {
  readonly faces: readonly number[];
  readonly sides: number;
  readonly bonus: number;
}

/** A row of effects with its dice as they fell. */
export interface Row extends Thrown {
  readonly part: EffectPart;
  readonly kind: Kind<KindTerm>;
}

/** What all the rows of one card share. */
export interface Context extends Pick<
  Use,
  "choices" | "subject" | "source" | "intent" | "user" | "isOpen" | "isRevealed"
> {
  readonly figures: T20Figures;
  readonly start: Moment;
  /** Null for an instant, which leaves nothing running. */
  readonly lasts: Span | null;
  /** The running effect that rows add to. `isKeptUp` says that it ends when the user's own does. */
  readonly main: { readonly kind: string; readonly subject: string; readonly isKeptUp: boolean };
}

export interface Recipient {
  readonly actor: string;
  readonly facts: Facts;
  readonly hit?: Hit;
  readonly isLifted?: boolean;
  readonly whose?: Whose;
}

export interface Told extends Omit<Telling, "secrecy"> {
  readonly kind: EffectKind;
  readonly actor: string;
}

export interface Landed {
  readonly changes: Changes;
  /** The one effect that the rows add to, if any do. It is not among `changes`. */
  readonly main: Effect[];
  /** What a boost puts into the pool. */
  readonly fresh: number;
  readonly told: Secret<Told>[];
}

/** The part of a context that is the same for all weapons, drugs and amplifiers. */
export const FROM_GEAR = { choices: {}, subject: "", intent: "", isOpen: true } as const;

const NO_DICE: Formula = { count: 0, sides: 0, bonus: 0 };

/** One for each row, in the order in which they are rolled. */
export function formulasOf(effects: readonly EffectPart[], choices: Choices): Formula[] {
  return effects.map(({ kind, dice }) => {
    const { rolls, parameters } = KINDS[kind];
    return rolls || parameters?.dice ? readFormula("dice", rolls?.formula(choices) ?? dice) : NO_DICE;
  });
}

/** `rolled` holds the faces of all the rows, one after another. */
export function rowsOf(
  effects: readonly EffectPart[],
  choices: Choices,
  rolled: readonly number[],
  figures: T20Figures,
): Row[] {
  const [formulas, unread, terms] = [formulasOf(effects, choices), [...rolled], new Set<string>()];
  return effects.map((part, index) => {
    const [kind, { count, sides, bonus }] = [KINDS[part.kind], formulas[index] ?? NO_DICE];
    const term = kind.rolls?.term ?? kind.parameters?.dice;
    if (!term || count === 0) return { part, kind, faces: [], sides, bonus };
    const key = terms.has(term) ? `${term}-${index}` : term;
    terms.add(term);
    return { part, kind, faces: figures.dice(term, unread.splice(0, count), sides, { key }), sides, bonus };
  });
}

/** The dice of the rows, as a card shows them. A row that tells of its own roll is left out. */
export function thrownIn(rows: readonly Row[]): (Thrown & { term: KindTerm })[] {
  return rows.flatMap(({ kind, faces, sides, bonus }) => {
    const term = kind.parameters?.dice ?? (kind.asks && kind.rolls?.term);
    return term && faces.length > 0 ? { term, faces, sides, bonus } : [];
  });
}

export function land(context: Context, rows: readonly Row[], recipient: Recipient): Landed {
  // A critical hit's extra dice belong to the weapon's own damage, which is the first row.
  const later = { ...recipient, hit: { ...(recipient.hit ?? PLAIN_HIT), extra: 0 } };
  const uses = rows.map((row, index) => ({ row, use: useOf(context, row, index === 0 ? recipient : later) }));
  const changes = uses.map(({ row, use }) => row.kind.changes?.(use) ?? {});
  const told = uses.flatMap(({ row, use }) => {
    const telling = row.kind.tells ? row.kind.tells(use) : {};
    // What could only run on does nothing in an instant.
    const isIdle = !context.lasts && !!(row.kind.adds ?? row.kind.keeps) && !row.kind.changes;
    if (!telling || isIdle) return [];
    const { secrecy = EVERYONE, ...slots } = telling;
    return secret({ ...slots, kind: row.part.kind, actor: use.actor }, secrecy);
  });

  const adding = context.lasts ? uses.filter(({ row }) => row.kind.adds) : [];
  const [first] = adding;
  if (!first) return { changes: combine(...changes), main: [], fresh: 0, told };
  const parts = adding.map(({ row, use }) => row.kind.adds?.(use) ?? {});
  const subject = adding.every(({ row }) => row.kind.stacks) ? "" : context.main.subject;
  const base = first.use.borne({ kind: context.main.kind, subject });
  const effect = parts.reduce<Effect>(
    (whole, part) => ({ ...whole, ...part, modifiers: [...whole.modifiers, ...(part.modifiers ?? [])] }),
    base,
  );

  const { fresh, taken } = poolChange(modifierTo(PSI, [effect]), recipient.facts);
  const main = {
    ...effect,
    modifiers: [...effect.modifiers, ...(taken === null ? [] : [{ stat: REFUND, amount: taken }])],
  };
  return { changes: combine(...changes, gain(POOL, fresh), lose(POOL, taken ?? 0)), main: [main], fresh, told };
}

/** What passes between the user's mind and the recipient's. */
export function contactsOf(context: Context, rows: readonly Row[], recipient: Recipient): Contact[] {
  const isNoticed = rows.some(({ kind }) => kind.isNoticedBy?.(recipient.facts));
  return rows.flatMap((row) => {
    const contact = row.kind.contacts?.(useOf(context, row, recipient));
    return contact ? { ...contact, mind: recipient.actor, isNoticed } : [];
  });
}

/** The running effect that a row leaves on its user, if it leaves one. */
export function keptBy(context: Context, row: Row, user: Recipient, targets: readonly string[] = []): Effect[] {
  if (!row.kind.keeps || !context.lasts) return [];
  const use = useOf(context, row, user);
  const draft = row.kind.keeps(use);
  const subject = [context.source, row.part.kind, ...targets, draft.note ?? ""].join(":");
  return [use.effect({ kind: row.part.kind, lasts: context.lasts, subject, targets, ...draft })];
}

/** A boost reaches the pool only where it exceeds what has been drawn before. A loss takes what no longer fits. */
function poolChange(psi: number, { drawn, pool, poolMax }: Facts): { fresh: number; taken: number | null } {
  if (psi >= 0) return { fresh: Math.max(psi - drawn, 0), taken: null };
  return { fresh: 0, taken: Math.max(pool - Math.max(poolMax + psi, 0), 0) };
}

function useOf(context: Context, { part, faces, bonus }: Row, recipient: Recipient): Use<KindTerm> {
  const { figures, start, user, source, main } = context;
  const { actor, facts, hit = PLAIN_HIT, isLifted = false, whose = {} } = recipient;
  const lasts = context.lasts ?? UNTIL_ENDED;
  const effect: Use["effect"] = (draft) => effectFrom({ keeper: actor, start, ...draft });
  return {
    ...context,
    part,
    faces,
    bonus,
    total: sum(faces) + bonus,
    actor,
    facts,
    hit,
    isLifted,
    time: start.time,
    lasts,
    effect,
    figure: (term, computed, min = 0) => figures.number(term, computed, { min, ...keyed(term, whose) }),
    borne(draft) {
      const subject = [user, source, draft.kind, draft.note ?? ""].join(":");
      return effect({ lasts, subject, ...(main.isKeptUp && { keeper: user, tethered: true }), ...draft });
    },
  };
}
