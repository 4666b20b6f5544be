import type { ExtendedModel } from "../../../data/trinity/extended.ts";
import { joined, percent, t } from "../../../platform/i18n.ts";
import type { CardRules } from "../../../play/card-rules.ts";
import type { Card } from "../../../play/card.ts";
import { THIS_USER } from "../../../play/secrets.ts";
import type { Plan, Plans } from "../../../rules/contests/roll.ts";
import { disclose, type Seen } from "../../../rules/secrets.ts";
import {
  chanceWithin,
  type ExtendedResult,
  resolveExtended,
  type Worker,
  workersOn,
} from "../../../rules/trinity/cards/extended.ts";
import type { Block, CardType, CardView } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import { answer, offerButtons, plansFor, rollBlock, throwLabel } from "../../contests/answering.ts";
import { askOthers, keepsSecret } from "../../contests/request-card.ts";
import { rowsBlock } from "../../contests/rows.ts";
import type { Values } from "../../dialog/input.ts";
import type { Button, ButtonData } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import { gauge } from "../../parts/views.ts";
import { CONTESTS } from "../contests.ts";
import { counted } from "../meaning.ts";

type Result = Seen<ExtendedResult>;

const TONES = { working: "plain", botched: "warning", done: "good", failed: "bad" } as const;

const RULES: CardRules<ExtendedModel, ExtendedResult, Plans> = {
  resolve: resolveExtended,
  world: (record) => plansFor(CONTESTS, workersOn(record), record.data.check, startOf(record.data)),
};

export const EXTENDED_CARD: CardType<ExtendedModel, ExtendedResult, Plans> = {
  rules: RULES,
  view,
  label: (figure) =>
    throwLabel(CONTESTS, figure) ??
    t(
      figure.term === "goal" || figure.term === "tries" ? `Trinity.Extended.${figure.term}` : "Trinity.Stat.difficulty",
    ),
  actions: {
    throw: roll,
    throwAll(card) {
      const { workers } = disclose(card.resolve(RULES).result, THIS_USER);
      return roll(card, ...workers.filter(canRoll).map(({ actor, offer }) => ({ actor, step: offer?.step })));
    },
    retarget: askOthers,
  },
};

function roll(card: Card<ExtendedModel>, ...answers: ButtonData[]): Promise<void> {
  const { check, privacy } = card.data;
  const { goal, progress, difficulty } = disclose(card.resolve(RULES).result, THIS_USER);
  const chance = (plan: Plan): number | null =>
    goal === null || progress === null
      ? null
      : chanceWithin([plan], { goal: goal - progress, tries: 1, difficulty: difficulty ?? 0 });
  const mode = privacy === "blind" && !card.thread.revealed ? privacy : undefined;
  return answer(CONTESTS, card, { check, mode, chance, start: startOf(card.data) }, ...answers);
}

/** With no dice, only a point of Willpower or a modifier makes a roll worth one of the tries. */
function canRoll(worker: Seen<Worker> | null): worker is Seen<Worker> {
  return !!worker?.offer && worker.offer.plan.count > 0;
}

function startOf({ modifier, specialty }: ExtendedModel): Values {
  return { modifier: String(modifier), specialty: String(specialty) };
}

function view(result: Result, card: Card<ExtendedModel>): CardView {
  const { goal, progress, state, tries, difficulty } = result;
  const workers = result.workers.filter((worker) => worker !== null);
  const terms = [
    t("Trinity.Extended.name"),
    !!difficulty && t("Trinity.Action.difficulty", { difficulty }),
    tries !== null &&
      t(workers.length > 1 ? "Trinity.Extended.limitEach" : "Trinity.Extended.limit", { rolls: rollsText(tries) }),
  ];
  const bar = goal !== null && progress !== null && gauge(progress, goal);
  return {
    subtitle: joined(terms),
    story: storyOf(card, result, workers),
    tone: TONES[state ?? "working"],
    intent: card.data.intent,
    blocks: [
      {
        ...offersBlock(card, workers),
        ...(bar && workers.length === 1 && { fragment: fragment("shared/gauge", bar) }),
      },
    ],
    details: workers.flatMap(({ actor, rolls }) =>
      rolls.flatMap((made) => (made ? rollBlock(CONTESTS, card.nameOf(actor), made) : [])),
    ),
    takesTargets: !card.casterUuid,
    keepsSecret: keepsSecret(card),
  };
}

function storyOf(card: Card, { rolls, goal, progress, state }: Result, workers: readonly Seen<Worker>[]): string {
  const cast = { target: workers.map(({ actor }) => actor) };
  const slots = { rolls: rollsText(rolls), goal: counted("successes", goal ?? 0), progress: progress ?? 0 };
  if (workers.length === 0) return t("Contest.Request.nobody");
  if (rolls === 0)
    return sentences(clause(card, goal === null ? "Contest.Request.waiting" : "Trinity.Extended.asks", cast, slots));
  if (state === null) return sentences(clause(card, "Trinity.Extended.unknown", cast, slots));
  const stage = state === "botched" ? "working" : state;
  const told = clause(card, `Trinity.Extended.${progress === null ? "Vague" : "Exact"}.${stage}`, cast, slots);
  return sentences(told, state === "botched" && t("Trinity.Extended.botched"));
}

function offersBlock(card: Card, workers: readonly Seen<Worker>[]): Block {
  const rows = workers.map((worker) => ({ name: card.nameOf(worker.actor), buttons: buttonsFor(card, worker) }));
  const open = rows.filter(({ buttons }) => buttons.length > 0);
  const all: Button = { action: "throwAll", label: t("Trinity.Extended.all"), icon: "dice" };
  const buttons = game.user.isGM && open.length > 1 ? [all] : [];
  return workers.length > 1 ? { ...rowsBlock(open), buttons } : { buttons: open[0]?.buttons };
}

function buttonsFor(card: Card, { actor, offer, rolls }: Seen<Worker>): Button[] {
  if (!offer) return [];
  const { step, plan, chance } = offer;
  const label = t(rolls.length > 0 ? "Trinity.Extended.again" : "Contest.roll");
  const odds = !!chance && t("Trinity.Extended.toFinish", { chance: percent(chance) });
  const buttons = offerButtons(CONTESTS, card, { step, actor, label, plan, odds });
  return buttons.map((button) => ({ ...button, isDisabled: button.look === "primary" && plan.count === 0 }));
}

function rollsText(count: number): string {
  return t(count === 1 ? "Trinity.Extended.oneRoll" : "Trinity.Extended.rolls", { count });
}
