import type { CastingModel } from "../../../data/t20/messages.ts";
import { joined, listText, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { liftVeil, rollBreach, slam, takeEffects } from "../../../play/t20/answers.ts";
import { CASTING_RULES } from "../../../play/t20/card-rules.ts";
import { alignTokens, misplaced, moveToken, openMoves } from "../../../play/t20/moves.ts";
import { answersOf } from "../../../rules/cards/record.ts";
import { seconds } from "../../../rules/clock.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { alteration } from "../../../rules/t20/alteration.ts";
import type { CastingResult } from "../../../rules/t20/cards/casting.ts";
import { takesTargets } from "../../../rules/t20/casting.ts";
import type { World } from "../../../rules/t20/facts.ts";
import { isJourney, startsSecret } from "../../../rules/t20/kinds.ts";
import { targetsProblem } from "../../../rules/t20/legality.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
import { clause, nameIn, sentences } from "../../cards/story.ts";
import type { Button } from "../../parts/buttons.ts";
import { spanText } from "../../parts/time.ts";
import type { Note } from "../../parts/views.ts";
import { choicesText } from "../words.ts";
import { castingDetails } from "./casting-details.ts";
import {
  attemptClause,
  breachButtons,
  breachClauses,
  breachDetails,
  targetButtons,
  targetClauses,
  targetDetails,
  targetNotes,
} from "./casting-targets.ts";
import { hitActions } from "./hits.ts";
import { label } from "./labels.ts";
import { asideNotes, toldClauses } from "./story.ts";

type Casting = Card<CastingModel>;
type Result = Seen<CastingResult>;

const TONES = { success: "plain", failure: "bad", unfocused: "bad", undecided: "warning" } as const;

export const CASTING_CARD: CardType<CastingModel, CastingResult, World> = {
  rules: CASTING_RULES,
  label,
  view(result, card) {
    const { usage, choices, skill, works, title } = card.data;
    const { numbers, mirrors, targets, told } = result;
    // Once a reading is answered, that target's notes move under Details, to leave room for the answer.
    const isRead = ({ actor }: { actor: string }): boolean =>
      answersOf(card.record, "reading").some((answer) => answer.actor === actor);
    const cost = numbers && t("T20.Story.cost", { cost: numbers.cost });
    return {
      subtitle: numbers ? joined([skill !== title && skill, choicesText(usage, choices, works), cost]) : "",
      hue: talentOf(usage.discipline),
      story: storyOf(card, result),
      tone: TONES[result.result],
      intent: result.intent,
      blocks: [
        {
          notes: [...asideNotes(card, told), ...alterationNotes(result)],
          buttons: [...timeButtons(card, result), ...breachButtons(card, mirrors)],
        },
        ...targets.map((target): Block => {
          const line = targets.length > 1 && !isJourney(usage) ? sentences(...targetClauses(card, target)) : "";
          const buttons = targetButtons(card, target);
          const name = targets.length > 1 && !line && buttons.length > 0 ? card.nameOf(target.actor) : "";
          return {
            name,
            notes: [...(line ? [{ text: line }] : []), ...(isRead(target) ? [] : targetNotes(card, target))],
            buttons,
          };
        }),
        { buttons: moveButtons(card, result) },
      ],
      details: [
        ...castingDetails(card, result),
        ...breachDetails(card, mirrors),
        ...targets.flatMap((target) => targetDetails(card, target)),
        ...targets.filter(isRead).map((target) => ({ notes: targetNotes(card, target) })),
      ],
      takesTargets: takesTargets(usage),
      keepsSecret: startsSecret(usage),
    };
  },
  actions: {
    ...hitActions(),
    async breach(card, { actor = "", shield = "" }) {
      await rollBreach(card, actor, shield);
      await takeEffects(card.fresh());
    },
    takeEffect: (card, { actor = "" }) => takeEffects(card, actor),
    slam: (card, { actor = "" }) => slam(card, actor),
    liftVeil: (card, { actor = "", effect = "" }) => liftVeil(card, actor, effect),
    moveToken: (card, { actor = "" }) => moveToken(card, actor),
    alignTokens,
    passTime: (card) => game.time.advance(Math.max(card.resolve(CASTING_RULES).result.time - game.time.worldTime, 0)),
  },
  checkTargets({ data }, targets) {
    const problem = targetsProblem(data.usage, data.choices, targets.length);
    if (problem) throw problem;
  },
};

function storyOf(card: Casting, seen: Result): string {
  const [{ result }, { usage }] = [seen, card.data];
  if (result === "failure") {
    const target = isJourney(usage) ? [] : card.targets.map(({ actor }) => actor);
    return sentences(clause(card, target.length > 0 ? "T20.Story.failsOn" : "T20.Story.fails", { target }));
  }
  if (result !== "success") return sentences(clause(card, `T20.Story.${result}`));
  const clauses = successClauses(card, seen);
  // The kinds say all there is to say of the author's usages. One that was written or changed adds its own summary.
  const isWritten = !usage.key || !!alteration(usage);
  const stands = seen.targets.length === 0 || !seen.targets.every(isTakenBack);
  return sentences(
    ...clauses,
    seen.isUnveiled && clause(card, "T20.Story.unveils"),
    isWritten && stands && !clauses.includes(usage.summary) && usage.summary,
  );
}

function isTakenBack({ reach, hits: [blow] }: Result["targets"][number]): boolean {
  return blow?.taken?.isUndone ?? reach?.isUndone ?? false;
}

function successClauses(
  card: Casting,
  { told, mirrors, rebounds, targets, damage, isBroadcast, isFoiled }: Result,
): (string | false | null)[] {
  const mirror = [...breachClauses(card, mirrors), rebounds && clause(card, "T20.Story.rebounds")];
  const [own, [only, second]] = [toldClauses(card, told), targets];
  if (second && isJourney(card.data.usage)) {
    const goalFirst = targets.toSorted((one, other) => Number(one.reach?.isLifted) - Number(other.reach?.isLifted));
    const clauses = goalFirst.flatMap((target) => targetClauses(card, target));
    return [...mirror, ...(clauses.length > 0 ? clauses : [clause(card, "T20.Story.uses")]), ...own];
  }
  if (second)
    return [
      attemptClause(
        card,
        card.targets.map(({ actor }) => actor),
      ),
      ...mirror,
      ...own,
    ];
  if (only) {
    const clauses = targetClauses(card, only);
    const tried = [attemptClause(card, only.actor), isFoiled && t("T20.Story.foiled")];
    if (mirrors.at(-1)?.state === "waiting") return [...tried, ...mirror, ...own];
    return [...mirror, ...(clauses.length > 0 ? clauses : tried), ...own];
  }
  if (isBroadcast) return [clause(card, "T20.Story.broadcasts"), ...own, ...mirror];
  // With no target, and nothing that its kinds tell, the story is the usage's own summary.
  const dealt = damage.length > 0 && t("T20.Story.deals", { amounts: listText(damage.map(String)) });
  return [...(own.length > 0 ? own : [clause(card, "T20.Story.uses"), dealt || card.data.usage.summary]), ...mirror];
}

function alterationNotes({ forGm }: Result): Note[] {
  if (!forGm?.alteration) return [];
  const { editedBy: name, parts } = forGm.alteration;
  const differs =
    parts.length > 0 && t("T20.Story.differs", { parts: listText(parts.map((part) => t(`T20.Story.Part.${part}`))) });
  return [{ text: sentences(name && t("T20.Story.edited", { name }), differs), tone: "warning", isSecret: true }];
}

function timeButtons(card: Casting, { time }: Result): Button[] {
  const ahead = time - game.time.worldTime;
  if (!game.user.isGM || ahead <= 0 || card.undone || card.data.focus.dice.length === 0) return [];
  return [{ action: "passTime", label: t("T20.Focus.pass", { time: spanText(seconds(ahead)) }), icon: "forward" }];
}

function moveButtons(card: Casting, { moves }: Result): Button[] {
  const open = openMoves(card, moves).map(({ actor }): Button => {
    return {
      action: "moveToken",
      label: t("T20.Move.move", { name: nameIn(card, actor) }),
      icon: "location-dot",
      look: "primary",
      data: { actor },
    };
  });
  const names = listText(misplaced(card).map(({ actor }) => nameIn(card, actor)));
  return [
    ...open,
    ...(names ? [{ action: "alignTokens", label: t("T20.Move.align", { name: names }), icon: "location-dot" }] : []),
  ];
}
