import type { CardModel } from "../../data/messages.ts";
import type { PsionActor } from "../../documents/actor.ts";
import { percent, t } from "../../platform/i18n.ts";
import type { CardRules } from "../../play/card-rules.ts";
import type { Card } from "../../play/card.ts";
import { knows, mayKnow } from "../../play/secrets.ts";
import { currentTargets, targetName } from "../../play/targets.ts";
import type { CardRecord } from "../../rules/cards/record.ts";
import {
  beats,
  chanceToWin,
  type Contest,
  OPPOSE,
  type Opposition,
  resolveOpposition,
} from "../../rules/contests/opposed.ts";
import { chanceOf, type Check, type Plan, type Plans, type Score } from "../../rules/contests/roll.ts";
import { GM_ONLY, partyOf, type Seen } from "../../rules/secrets.ts";
import type { Block, CardType, CardView } from "../cards/card-type.ts";
import { clause, sentences } from "../cards/story.ts";
import { Input } from "../dialog/input.ts";
import type { Note, Tone } from "../parts/views.ts";
import { answer, offerButtons, plansFor, rollBlock, throwLabel } from "./answering.ts";
import type { Contests } from "./contests.ts";
import { rowsBlock } from "./rows.ts";

type Rolled = CardModel & { readonly check: Check };

/** How a game scores the roll on one of its cards. Null for a roll that has an answer of its own, as an attack does. */
type Opening<Data> = (record: CardRecord<Data, unknown>) => Score | null;

interface Opposed<Result> {
  readonly own: Result;
  /** Null where the roll cannot be opposed. */
  readonly oppositions: readonly Opposition[] | null;
}

/** A game's card for ordinary rolls, with a way for its targets to oppose them. */
export function opposable<Data extends Rolled, Result, World>(
  type: CardType<Data, Result, World>,
  contests: Contests,
  opening: Opening<Data>,
): CardType<Data, Opposed<Result>, { own: World; plans: Plans }> {
  return {
    ...type,
    rules: opposableRules(type.rules, contests, opening),
    view({ own, oppositions }, card) {
      const view = type.view(own, card);
      return oppositions ? withOppositions(view, contests, card, oppositions) : view;
    },
    label: (figure, card) => throwLabel(contests, figure) ?? type.label?.(figure, card) ?? figure.term,
    actions: {
      ...type.actions,
      throw(card, data) {
        const score = mayKnow(partyOf(card.casterUuid)) && opening(card.record);
        const chance = (plan: Plan): number | null =>
          score ? chanceOf(contests.diceRules.spread(plan), (own) => beats(own, score)) : null;
        return answer(contests, card, { check: contests.counter(card.data.check), isFree: true, chance }, data);
      },
    },
  };
}

/** Those who may oppose a roll, so that its card does not call it won. A hidden token must not change a word of it. */
export function opponentsOn({ targets, casterUuid }: Card): string[] {
  return targets.flatMap(({ actor, concealed }) =>
    actor === casterUuid || (concealed && !mayKnow(GM_ONLY)) ? [] : actor,
  );
}

/** For a roll's dialog: who can oppose it, with the odds against those whose numbers this user may know. */
export function oppositionNotes(contests: Contests, roller: PsionActor, check: Check, plan: Plan): Note[] {
  const [{ diceRules }, counter] = [contests, contests.counter(check)];
  return currentTargets().flatMap((target) => {
    const [actor, name] = [contests.find(target.actor), targetName(target)];
    if (!actor || actor === roller) return [];
    if (!knows(actor)) return { text: t("Contest.Opposed.unknown", { name }) };
    const chance = chanceToWin(diceRules.spread(plan), diceRules.spread(contests.plan(actor, counter, new Input({}))));
    return { text: t("Contest.Opposed.known", { name, check: counter.label, chance: percent(chance) }) };
  });
}

function opposableRules<Data extends Rolled, Result, World>(
  rules: CardRules<Data, Result, World>,
  contests: Contests,
  opening: Opening<Data>,
): CardRules<Data, Opposed<Result>, { own: World; plans: Plans }> {
  return {
    ...rules,
    world(record) {
      const actors = record.targets.map(({ actor }) => actor);
      const plans =
        actors.length > 0 && opening(record) ? plansFor(contests, actors, contests.counter(record.data.check)) : {};
      return { own: rules.world(record), plans };
    },
    resolve(record) {
      const [own, score] = [rules.resolve({ ...record, world: record.world.own }), opening(record)];
      const opposed = score && resolveOpposition({ ...record, world: record.world.plans }, contests.diceRules, score);
      return {
        ...own,
        figures: [...own.figures, ...(opposed?.figures ?? [])],
        steps: [...own.steps, ...(opposed?.steps ?? [])],
        result: { own: own.result, oppositions: opposed?.result ?? null },
      };
    },
  };
}

function withOppositions(
  view: CardView,
  contests: Contests,
  card: Card,
  oppositions: readonly Seen<Opposition>[],
): CardView {
  const fought = oppositions.flatMap(({ actor, contest }) => (contest ? { actor, ...contest } : []));
  const decided = fought.filter(({ winner }) => winner !== "withdrawn");
  const rolls = fought.flatMap(({ actor, roll }) => (roll ? rollBlock(contests, card.nameOf(actor), roll) : []));
  const target = opponentsOn(card).filter(
    (actor) => contests.find(actor) && !fought.some((each) => each.actor === actor),
  );
  const isOpen = target.length > 0 && view.tone !== "bad";
  const shown: CardView = untoldRoll(card) ?? {
    ...view,
    ...(isOpen && { story: sentences(view.story, clause(card, "Contest.Opposed.open", { target })), tone: "plain" }),
  };
  return {
    ...shown,
    ...(decided.length > 0 && { subtitle: "", story: storyOf(contests, card, decided), tone: toneOf(card, decided) }),
    blocks: [...shown.blocks, offersBlock(contests, card, oppositions)],
    details: [...(shown.details ?? []), ...rolls],
    takesTargets: true,
  };
}

/** It replaces the game's whole view: an opponent's dice, total or verdict would each give the margin away. */
function untoldRoll(card: Card): CardView | null {
  const target = opponentsOn(card);
  if (target.length === 0 || mayKnow(partyOf(card.casterUuid))) return null;
  return { story: sentences(clause(card, "Contest.Opposed.rolls", { target })), tone: "plain", blocks: [] };
}

type Fought = Seen<Contest> & { readonly actor: string };

/** Several who fared alike with the same roll share a sentence, without their margins. */
function storyOf({ words }: Contests, card: Card, fought: readonly Fought[]): string {
  const fateOf = ({ winner, label }: Fought): string => `${winner} ${label}`;
  const clauses = [...new Set(fought.map(fateOf))].map((fate) => {
    const [first, ...others] = fought.filter((each) => fateOf(each) === fate);
    if (!first || first.winner === "withdrawn") return "";
    const { winner, label, margin } = first;
    const cast = { target: [first, ...others].map(({ actor }) => actor) };
    const [name, check] = [spoken(card.data.title), spoken(label)];
    const told = clause(card, `Contest.Opposed.${name === check ? "Same." : ""}${winner}`, cast, { name, check });
    if (winner === "neither" || margin === null || others.length > 0) return told;
    return t(margin === 0 ? "Contest.Opposed.onTie" : "Contest.Opposed.by", { told, margin: words.total(margin) });
  });
  return sentences(...clauses);
}

/** People call a roll of "Wits + Rapport" by its Ability. */
function spoken(label: string): string {
  return label.split(" + ").at(-1) ?? label;
}

function toneOf(card: Card, fought: readonly Fought[]): Tone {
  const own = fought.filter(({ actor }) => card.isReader(actor));
  const side = own.length > 0 ? "target" : "roller";
  const winners = (own.length > 0 ? own : fought).map(({ winner }) => winner);
  return winners.every((winner) => winner === side) ? "good" : winners.includes("neither") ? "plain" : "bad";
}

function offersBlock(contests: Contests, card: Card, oppositions: readonly Seen<Opposition>[]): Block {
  const rows = oppositions.flatMap(({ actor, offer }) => {
    if (!offer) return [];
    const { plan, chance } = offer;
    const label = t("Contest.Opposed.oppose", { check: plan.label });
    const odds = chance !== null && t("Contest.Opposed.toWin", { chance: percent(chance) });
    const buttons = offerButtons(contests, card, { step: OPPOSE, actor, label, plan, odds });
    return buttons.length > 0 ? { actor, name: card.nameOf(actor), buttons } : [];
  });
  const [only, ...others] = rows;
  return only && others.length === 0 && card.isReader(only.actor) ? { buttons: only.buttons } : rowsBlock(rows);
}
