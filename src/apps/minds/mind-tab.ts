import { type PsionActor, shownName } from "../../documents/actor.ts";
import { joined, t } from "../../platform/i18n.ts";
import { giverOf, knownOnMind, type OnMind } from "../../play/minds/states.ts";
import { type KeptVision, letVisionGo, visionsOf } from "../../play/minds/visions.ts";
import { seconds } from "../../rules/clock.ts";
import { LAYERS } from "../../rules/minds.ts";
import { confirm } from "../dialog/prompts.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import { type RunningRow, runningRow } from "../parts/running.ts";
import { fragment } from "../parts/templates.ts";
import { spanText } from "../parts/time.ts";
import { ACTOR_SHEET_KINDS, type ActorTab } from "../sheets/kind.ts";

export const MIND_TAB: ActorTab = {
  id: "mind",
  label: "Mind.tab",
  icon: "comment-dots",
  view: (actor, fields) =>
    fragment("minds/tab", {
      layers: LAYERS.map((layer) => {
        const words = { label: t(`Mind.Layer.${layer}`), placeholder: t(`Mind.Prompt.${layer}`) };
        return fields.of(`system.mind.${layer}`, { ...words, kind: "textarea", look: "wide", isLive: actor.isOwner });
      }),
      tools: ACTOR_SHEET_KINDS.get(actor.type)?.mindTools?.(actor) ?? [],
      onMind: [...psiShieldRows(actor), ...knownOnMind(actor).map((found) => mindRow(found))],
      visions: visionsOf(actor).map((vision) => visionRow(vision, actor)),
    }),
};

export const MIND_ACTIONS: Actions<PsionActor> = {
  async letVisionGo(actor, { vision = "" }) {
    if (await confirm(t("Mind.Vision.letGo"), t("Mind.Vision.letGoQuestion"))) await letVisionGo(actor, vision);
  },
};

/** "Coerced by Ilen Sarr", with the order and the time left. */
export function mindRow(found: OnMind, { namesMind = false } = {}): RunningRow {
  const { actor, effect, mind, state } = found;
  const row = runningRow(found);
  const giver = giverOf(found);
  const by =
    effect.keeper === mind.uuid
      ? t("Mind.ownShield")
      : t(`Mind.State.${state}`, { giver: giver ?? t("Mind.forgotten") });
  const details = [
    effect.note && t("Mind.quoted", { text: effect.note }),
    effect.name,
    giver && effect.anonymous && t("Mind.hasForgotten"),
    game.user.isGM && effect.audience === "gm" && t("Effect.secret"),
  ];
  return {
    ...row,
    name: namesMind ? t("Mind.whose", { name: shownName(mind), state: by }) : by,
    details: joined(details),
    ...(actor !== mind && !game.user.isGM && { due: "", buttons: [] }),
  };
}

/** A row for the psi-shield that an actor wears, if any. */
export function psiShieldRows(mind: PsionActor, { namesMind = false } = {}): RunningRow[] {
  const [item, state] = [mind.system.psiShield, t("Mind.psiShield")];
  if (!item) return [];
  const name = namesMind ? t("Mind.whose", { name: shownName(mind), state }) : state;
  return [{ name, img: item.img ?? "", details: item.name, timeLeft: t("Mind.whileWorn"), due: "", buttons: [] }];
}

function visionRow({ id, power, question, text, moment }: KeptVision, seer: PsionActor): object {
  const ahead = moment - game.time.worldTime;
  const time = spanText(seconds(Math.abs(ahead)));
  const button: Button = {
    action: "letVisionGo",
    label: t("Mind.Vision.letGo"),
    icon: "xmark",
    look: "icon",
    data: { vision: id },
  };
  return {
    power,
    question,
    text,
    when: ahead === 0 ? t("Mind.Vision.now") : t(ahead > 0 ? "Mind.Vision.ahead" : "Mind.Vision.past", { time }),
    button: seer.isOwner && button,
  };
}
