import type { CastingModel } from "../../../data/t20/messages.ts";
import { joined, listText, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { liftVeil, rollBreach, slam, takeEffects } from "../../../play/t20/answers.ts";
import { CASTING_RULES } from "../../../play/t20/card-rules.ts";
import { alignTokens, misplaced, moveToken, openMoves } from "../../../play/t20/moves.ts";
import { answersOf } from "../../../rules/cards/record.ts";
import { seconds } from "../../../rules/clock.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { CastingResult } from "../../../rules/t20/cards/casting.ts";
import { takesTargets } from "../../../rules/t20/casting.ts";
import type { World } from "../../../rules/t20/facts.ts";
import { startsSecret } from "../../../rules/t20/kinds.ts";
import { targetsProblem } from "../../../rules/t20/legality.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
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
import { clause, sentences } from "../../cards/story.ts";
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
          const line = targets.length > 1 ? sentences(...targetClauses(card, target)) : "";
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

function storyOf(
  card: Casting,
  { result, told, mirrors, rebounds, targets, damage, isBroadcast, isFoiled }: Result,
): string {
  const aimedAt = card.targets.map(({ actor }) => actor);
  if (result === "failure")
    return sentences(clause(card, aimedAt.length > 0 ? "T20.Story.failsOn" : "T20.Story.fails", { target: aimedAt }));
  if (result !== "success") return sentences(clause(card, `T20.Story.${result}`));

  const mirror = [...breachClauses(card, mirrors), rebounds && clause(card, "T20.Story.rebounds")];
  const [own, [only, second]] = [toldClauses(card, told), targets];
  if (only && second) return sentences(attemptClause(card, aimedAt), ...mirror, ...own);
  if (only) {
    const clauses = targetClauses(card, only);
    return sentences(
      ...mirror,
      ...(clauses.length > 0 ? clauses : [attemptClause(card, only.actor), isFoiled && t("T20.Story.foiled")]),
      ...own,
    );
  }
  if (isBroadcast) return sentences(clause(card, "T20.Story.broadcasts"), ...own, ...mirror);
  // With no target, and nothing that its kinds tell, the story is the usage's own summary.
  const dealt = damage.length > 0 && t("T20.Story.deals", { amounts: listText(damage.map(String)) });
  return sentences(
    ...(own.length > 0 ? own : [clause(card, "T20.Story.uses"), dealt || card.data.usage.summary]),
    ...mirror,
  );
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
      label: t("T20.Move.move", { name: card.nameOf(actor) }),
      icon: "location-dot",
      look: "primary",
      data: { actor },
    };
  });
  const names = listText(misplaced(card).map(({ actor }) => card.nameOf(actor)));
  return [
    ...open,
    ...(names ? [{ action: "alignTokens", label: t("T20.Move.align", { name: names }), icon: "location-dot" }] : []),
  ];
}
