import type { HarmModel } from "../../data/contests.ts";
import { joined, listText, signed, t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Card } from "../../play/card.ts";
import { type Harmed, type HarmResult, resolveHarm, type Toll } from "../../rules/contests/harm.ts";
import type { Seen } from "../../rules/secrets.ts";
import type { CardType, CardView } from "../cards/card-type.ts";
import { clause, sentences } from "../cards/story.ts";
import { diceOf, type Outcome } from "../parts/views.ts";
import type { Contests } from "./contests.ts";
import { rowsBlock } from "./rows.ts";

type Way = "Damage" | "Healing";

const OWN_TERMS = ["dice", "bonus", "amount"] as const;

/** The card that a GM's damage or healing leaves, so that it can be read, corrected and undone like any other. */
export function harmCard(contests: Contests): CardType<HarmModel, HarmResult, null> {
  return {
    rules: {
      resolve: (record) => resolveHarm(record, contests.harm.kinds),
      world: () => null,
      facts({ actor }) {
        const found = contests.find(actor);
        return found ? contests.harm.facts(found) : {};
      },
    },
    view: (result, card) => viewOf(contests, card, result),
    label({ term }) {
      const own = OWN_TERMS.find((each) => each === term);
      return own ? t(`Contest.Harm.${own}`) : contests.harm.name(term);
    },
    checkTargets: (_card, targets) => requirePlayed(contests, targets),
  };
}

/** "7 Stamina and 3 Lifeblood". */
export function amountsText({ harm }: Contests, amounts: Toll["amounts"]): string {
  const felt = Object.entries(amounts).filter(([, amount]) => amount > 0);
  return listText(felt.map(([type, amount]) => `${amount} ${harm.name(type)}`));
}

function viewOf(
  contests: Contests,
  card: Card<HarmModel>,
  { heals, dice, bonus, total, targets }: Seen<HarmResult>,
): CardView {
  const way = heals ? "Healing" : "Damage";
  const all = targets.filter((target) => target !== null);
  const own = all.filter(({ actor }) => all.length === 1 || card.isReader(actor));
  const clauses =
    own.length > 0 ? own.flatMap((each) => clausesOf(contests, card, way, each)) : [summaryOf(card, way, all)];
  const rows = all.map((each) => ({ name: card.nameOf(each.actor), outcome: outcomeOf(contests, way, each) }));
  const sum = `${bonus === 0 ? "" : signed(bonus)} = ${total}`;
  return {
    story: sentences(...clauses),
    tone: heals ? "good" : "bad",
    intent: card.data.intent,
    blocks: [rowsBlock(rows.length > 1 ? rows : [])],
    details: dice.length > 0 ? [{ dice: diceOf(dice, card.data.sides), sum }] : [],
    takesTargets: true,
    keepsSecret: card.targets.some(({ concealed }) => concealed),
  };
}

function clausesOf(
  contests: Contests,
  card: Card<HarmModel>,
  way: Way,
  { actor, state, amounts, leaves }: Seen<Harmed>,
): string[] {
  const cast = { target: actor };
  if (state !== "changed") return [clause(card, `Contest.${way}.${state}`, cast)];
  const { isNoWound } = contests.harm.kinds.find(({ key }) => key === card.data.kind) ?? {};
  const told = amounts
    ? clause(card, isNoWound ? "Contest.Healing.regains" : `Contest.${way}.known`, cast, {
        amounts: amountsText(contests, amounts),
      })
    : clause(card, `Contest.${way}.changed`, cast);
  return leaves ? [told, clause(card, `Contest.Harm.Leaves.${leaves}`, cast)] : [told];
}

function summaryOf(card: Card, way: Way, all: readonly Seen<Harmed>[]): string {
  const target = all.filter(({ state }) => state === "changed").map(({ actor }) => actor);
  if (target.length === 0) return t(`Contest.${way}.nobody`);
  const hasNamesakes = new Set(target.map((actor) => card.nameOf(actor))).size < target.length;
  return target.length > 3 || hasNamesakes
    ? t(`Contest.${way}.many`, { count: target.length })
    : clause(card, `Contest.${way}.changed`, { target });
}

function outcomeOf(contests: Contests, way: Way, { state, amounts, leaves }: Seen<Harmed>): Outcome {
  if (state === "undone") return { text: t("Card.undone"), tone: "plain" };
  const left = leaves && t(`Contest.Harm.Left.${leaves}`);
  if (state === "unchanged") return { text: joined([t("Contest.Harm.noChange"), left]), tone: "plain" };
  const text = [amounts ? amountsText(contests, amounts) : t(`Contest.${way}.short`), left];
  return { text: joined(text), tone: way === "Healing" ? "good" : "bad" };
}

function requirePlayed(contests: Contests, targets: readonly { actor: string; name: string }[]): void {
  const stranger = targets.find(({ actor }) => !contests.find(actor));
  if (stranger) throw new Refusal(t("Contest.otherGame", { name: stranger.name }));
}
