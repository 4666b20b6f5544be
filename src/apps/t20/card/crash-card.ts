import type { CrashModel } from "../../../data/t20/messages.ts";
import { listText, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { findT20, idsOf, type T20Actor } from "../../../play/t20/actors.ts";
import { type CrashResult, resolveCrash, type Sufferer } from "../../../rules/t20/cards/crash.ts";
import type { CardType } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import type { Button } from "../../parts/buttons.ts";
import { RUNNING_ACTIONS } from "../../parts/running.ts";

export const CRASH_CARD: CardType<CrashModel, CrashResult, Sufferer | null> = {
  rules: {
    resolve: resolveCrash,
    world(record) {
      const system = suffererOf(record)?.system;
      return system ? { running: idsOf(system.books.effects), con: system.score("con") } : null;
    },
  },
  view({ losses, isOver, cannotMove }, card) {
    const cast = { target: card.targets.map(({ actor }) => actor) };
    const label = (stat: string): string => suffererOf(card)?.system.statLabel(stat) ?? "";
    const amounts = listText(losses.map(({ stat, amount }) => `${amount} ${label(stat)}`));
    const data = { actor: cast.target[0] ?? "", effect: card.data.effect };
    const lift: Button = { action: "endEffect", label: t("T20.Crash.lift"), icon: "bed-pulse", data };
    return {
      story: sentences(
        clause(card, isOver ? "T20.Crash.lost" : "T20.Crash.loses", cast, { amounts }),
        cannotMove && clause(card, "T20.Crash.cannotMove", cast),
      ),
      tone: isOver ? "plain" : "bad",
      isNews: true,
      isLive: true,
      blocks: [{ buttons: game.user.isGM && !isOver ? [lift] : [] }],
    };
  },
  actions: RUNNING_ACTIONS,
};

function suffererOf({ targets }: Pick<Card, "targets">): T20Actor | null {
  return findT20(targets[0]?.actor ?? "");
}
