import type { RequestModel } from "../../data/contests.ts";
import { joined, percent, t } from "../../platform/i18n.ts";
import type { Card } from "../../play/card.ts";
import { whisperTo } from "../../play/readers.ts";
import { retarget } from "../../play/revise.ts";
import { THIS_USER } from "../../play/secrets.ts";
import { requireTargets } from "../../play/targets.ts";
import { type RequestResult, resolveRequest, type Response, ROLL } from "../../rules/contests/request.ts";
import { chanceToPass, type Plans } from "../../rules/contests/roll.ts";
import { disclose, type Seen } from "../../rules/secrets.ts";
import type { CardType, CardView } from "../cards/card-type.ts";
import { clause, sentences } from "../cards/story.ts";
import type { Button, ButtonData } from "../parts/buttons.ts";
import type { Outcome } from "../parts/views.ts";
import { answer, offerButtons, plansFor, rollBlock, throwLabel } from "./answering.ts";
import type { Contests } from "./contests.ts";
import { rowsBlock } from "./rows.ts";

type Answer = Seen<Response>;

/** The card on which the GM asks for a roll, and everybody answers. */
export function requestCard(contests: Contests): CardType<RequestModel, RequestResult, Plans> {
  const rules: CardType<RequestModel, RequestResult, Plans>["rules"] = {
    resolve: (record) => resolveRequest(record, contests.diceRules),
    world: ({ targets, data }) =>
      plansFor(
        contests,
        targets.map(({ actor }) => actor),
        data.check,
      ),
  };
  const roll = (card: Card<RequestModel>, ...answers: ButtonData[]): Promise<void> => {
    const { check, privacy } = card.data;
    const difficulty = disclose(card.resolve(rules).result.difficulty, THIS_USER);
    const mode = privacy === "public" || card.thread.revealed ? undefined : privacy;
    return answer(
      contests,
      card,
      {
        check,
        mode,
        chance: (plan) => (difficulty === null ? null : chanceToPass(contests.diceRules, plan, difficulty)),
      },
      ...answers,
    );
  };
  return {
    rules,
    view: (result, card) => viewOf(contests, card, result),
    label: (figure) => throwLabel(contests, figure) ?? contests.words.labels().difficulty,
    actions: {
      throw: roll,
      throwAll: (card) => roll(card, ...card.outcome.awaits.map(({ name, actor }) => ({ step: name, actor }))),
      retarget: askOthers,
    },
  };
}

/** A private request is whispered to those whom it asks, so its readers follow its targets. */
export async function askOthers(card: Card): Promise<void> {
  const targets = requireTargets();
  await retarget(card, targets);
  if (card.message.whisper.length > 0) await card.message.update({ whisper: whisperTo(targets) });
}

export function keepsSecret({ data, targets }: Card<RequestModel>): boolean {
  return data.hidesDifficulty || targets.some(({ concealed }) => concealed);
}

function viewOf(
  contests: Contests,
  card: Card<RequestModel>,
  { difficulty, responses }: Seen<RequestResult>,
): CardView {
  const answers = responses.filter((response) => response !== null);
  const rows = answers.map((each) => ({
    name: card.nameOf(each.actor),
    outcome: outcomeOf(contests, each),
    buttons: buttonsFor(contests, card, each),
  }));
  const open = rows.filter(({ buttons }) => buttons.length > 0);
  const all: Button = { action: "throwAll", label: t("Contest.Request.all"), icon: "dice" };
  const own = answers.filter(({ actor }) => answers.length === 1 || card.isReader(actor));
  return {
    subtitle: difficulty ? `${contests.words.labels().difficulty} ${difficulty}` : "",
    story: own.length > 0 ? storyOf(contests, card, own) : summaryOf(card, answers),
    tone: own.length === 1 && own[0] ? outcomeOf(contests, own[0]).tone : "plain",
    intent: card.data.intent,
    blocks: [
      rows.length > 1
        ? { ...rowsBlock(rows), buttons: game.user.isGM && open.length > 1 ? [all] : [] }
        : { buttons: open[0]?.buttons },
    ],
    details: answers.flatMap(({ actor, roll }) => (roll ? rollBlock(contests, card.nameOf(actor), roll) : [])),
    takesTargets: true,
    keepsSecret: keepsSecret(card),
  };
}

function buttonsFor(contests: Contests, card: Card, { actor, offer }: Answer): Button[] {
  if (!offer) return [];
  const odds = offer.chance !== null && percent(offer.chance);
  return offerButtons(contests, card, { step: ROLL, actor, label: t("Contest.roll"), plan: offer.plan, odds });
}

/** Those of the reader's characters who have yet to roll share a sentence. */
function storyOf(contests: Contests, card: Card, own: readonly Answer[]): string {
  const waiting = own.filter(({ state }) => state === "waiting");
  const others = own.filter((each) => !waiting.includes(each)).map((each) => clauseOf(contests, card, each));
  return sentences(...others, waiting.length > 0 && summaryOf(card, waiting));
}

function clauseOf({ words }: Contests, card: Card, { actor, state, verdict, roll }: Answer): string {
  const cast = { target: actor };
  if (state !== "rolled") return clause(card, `Contest.Request.${state}`, cast);
  const total = roll ? words.total(roll.total) : "";
  if (!verdict) return clause(card, roll ? "Contest.Request.total" : "Contest.Request.rolled", cast, { total });
  const told = clause(card, `Contest.Request.${verdict}`, cast);
  return roll && verdict !== "botch" ? t("Contest.Request.with", { told, total }) : told;
}

/** For a reader who is not asked. The rows say the rest. */
function summaryOf(card: Card, answers: readonly Answer[]): string {
  const actorsIn = (some: readonly Answer[]): { target: string[] } => ({ target: some.map(({ actor }) => actor) });
  const waiting = answers.filter(({ state }) => state === "waiting");
  if (answers.length === 0) return t("Contest.Request.nobody");
  if (waiting.length > 0) return sentences(clause(card, "Contest.Request.waiting", actorsIn(waiting)));
  if (answers.some(({ verdict }) => verdict === null)) return t("Contest.Request.allRolled");
  const passed = answers.filter(({ state, verdict }) => state === "rolled" && verdict === "success");
  if (passed.length === 0) return t("Contest.Request.noneSucceed");
  if (passed.length === answers.length) return t("Contest.Request.allSucceed");
  return sentences(clause(card, "Contest.Request.onlySome", actorsIn(passed)));
}

function outcomeOf({ words }: Contests, { state, verdict, roll }: Answer): Outcome {
  if (state !== "rolled" || !(verdict ?? roll)) return { text: t(`Contest.State.${state}`), tone: "plain" };
  const text = [verdict && t(`Contest.State.${verdict}`), roll && verdict !== "botch" && words.total(roll.total)];
  return {
    text: joined(text),
    tone: verdict === null ? "plain" : verdict === "success" ? "good" : "bad",
  };
}
