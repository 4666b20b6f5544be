import type { GestaltModel } from "../../../data/t20/messages.ts";
import { disciplineName } from "../../../data/t20/names.ts";
import { percent, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { findT20 } from "../../../play/t20/actors.ts";
import { GESTALT_RULES } from "../../../play/t20/card-rules.ts";
import { join, leave, link } from "../../../play/t20/gestalt.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { type GestaltResult, type GestaltWorld, JOIN, LINK } from "../../../rules/t20/cards/gestalt.ts";
import { LINK_COST } from "../../../rules/t20/gestalt.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import type { Button } from "../../parts/buttons.ts";
import { rollText } from "../words.ts";
import { label } from "./labels.ts";

type GestaltCard = Card<GestaltModel>;
type Result = Seen<GestaltResult>;

export const GESTALT_CARD: CardType<GestaltModel, GestaltResult, GestaltWorld> = {
  rules: GESTALT_RULES,
  label,
  view(result, card) {
    const { stage, dc, members, pooled, checks } = result;
    const others = (stage === "standing" ? members : checks.map(({ actor }) => actor)).filter(
      (actor) => actor !== card.casterUuid,
    );
    const offered = pooled
      ? [
          { label: t("T20.Boost.pool"), value: pooled.pool },
          { label: t("T20.Gestalt.rank"), value: pooled.rank },
        ]
      : [];
    // The figures are those of the first link, so they leave the face once a member has.
    const isWhole = stage === "standing" && members.length === checks.filter(({ joined }) => joined?.isMade).length;
    const figures = [{ label: t("T20.Price.dc"), value: dc }, ...(isWhole ? [] : offered)];
    const rolls = checks.flatMap(({ actor, joined }) =>
      joined?.roll ? { name: card.nameOf(actor), ...rollText(joined.roll, dc) } : [],
    );
    return {
      subtitle: disciplineName(card.data.discipline),
      hue: "telepathy",
      story: sentences(clause(card, `T20.Story.Gestalt.${stage}`, { target: others })),
      blocks: [
        ...(stage === "calling" ? checks.map((check) => memberBlock(card, check)) : []),
        { figures: isWhole ? offered : [], buttons: buttonsOf(card, result) },
      ],
      details: [{ figures }, ...rolls],
    };
  },
  actions: {
    join: (card, { actor = "" }) => join(card, actor),
    link,
    leave: (card, { actor = "" }) => leave(card, actor),
  },
};

function memberBlock(card: GestaltCard, { actor, chance, joined }: Result["checks"][number]): Block {
  const name = card.nameOf(actor);
  if (joined)
    return {
      name,
      outcome: joined.isMade
        ? { text: t("T20.Gestalt.joined"), tone: "good" }
        : { text: t("T20.Gestalt.out"), tone: "bad" },
    };
  if (chance === null || !card.canAnswer(JOIN, actor)) return { name };
  const detail = t("T20.Gestalt.joinDetail", { cost: LINK_COST, chance: percent(chance) });
  return {
    name,
    buttons: [{ action: "join", label: t("T20.Gestalt.join"), detail, look: "primary", data: { actor } }],
  };
}

function buttonsOf(card: GestaltCard, { stage, members }: Result): Button[] {
  if (stage === "calling" && members.length > 1 && card.canAnswer(LINK, card.casterUuid)) {
    return [{ action: "link", label: t("T20.Gestalt.link"), icon: "link", look: "primary" }];
  }
  // The leader's button comes first, and is all that a GM needs.
  const actor = stage === "standing" ? members.find((member) => findT20(member)?.isOwner) : undefined;
  const text = t(actor === card.casterUuid ? "T20.Gestalt.end" : "T20.Gestalt.leave");
  return actor ? [{ action: "leave", label: text, icon: "link-slash", data: { actor } }] : [];
}
