import { isPsion, type PsionActor } from "../documents/actor.ts";
import { markOf } from "../documents/ledger.ts";
import { signed } from "../platform/i18n.ts";
import { POOL } from "../rules/changes.ts";
import type { News } from "../rules/ledger/news.ts";
import { knows, mayKnow } from "./secrets.ts";

const COLOURS = { psi: "#c9a7ff", harm: "#ff6b5e", healing: "#7be08a" };

/** Calls `listener` on every client as a settling write arrives. `isOwn` is true on the one that made it. */
export function onSettled(listener: (actor: PsionActor, news: News, isOwn: boolean) => void): void {
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const news = markOf(options)?.news;
    if (news && isPsion(actor)) listener(actor, news, userId === game.user.id);
  });
}

/** Damage, healing and spent psi rise from the actor's tokens, for those who may know both its numbers and the cause. */
export function floatChanges(actor: PsionActor, news: News): void {
  if (!knows(actor) || !mayKnow(news, actor)) return;
  const { meterLabels, healthMeters } = actor.system;
  const lines = news.deltas.flatMap(({ meter, amount }) => {
    const healthy = healthMeters[meter];
    if (meter !== POOL && !healthy) return [];
    const fill = healthy ? COLOURS[healthy * amount > 0 ? "healing" : "harm"] : COLOURS.psi;
    return { text: `${signed(amount)} ${meterLabels[meter]}`, fill };
  });
  const [first] = lines;
  if (!first) return;

  // One text of several lines, since separate ones would rise on top of each other.
  const text = lines.map((line) => line.text).join("\n");
  const style = {
    fill: lines.at(-1)?.fill ?? first.fill,
    fontSize: 28,
    stroke: 0x000000,
    strokeThickness: 4,
    jitter: 0.25,
  };
  // A base actor's own numbers are not those of its unlinked tokens.
  for (const token of actor.getActiveTokens(!actor.isToken)) {
    if (token.visible) void canvas?.interface?.createScrollingText(token.center, text, style);
  }
}
