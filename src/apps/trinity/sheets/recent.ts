import type { Remembered } from "../../../data/trinity/character.ts";
import { EffectModel } from "../../../data/trinity/powers.ts";
import { rulingsInForce } from "../../../data/trinity/settings.ts";
import { addItems } from "../../../documents/edits.ts";
import { isItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { forget, recentOf } from "../../../play/trinity/recent.ts";
import { levelOf } from "../../../rules/trinity/declaration.ts";
import { isHabit, keyOf } from "../../../rules/trinity/recent.ts";
import { worstPrice } from "../../../rules/trinity/resolve.ts";
import type { Actions, Button, ButtonData } from "../../parts/buttons.ts";
import { choicesFor } from "../dialog/subject.ts";
import { effectFacts } from "./effect-list.ts";
import { master } from "./mastery.ts";

/** Recent improvisations, without those that have since been saved. Only an owner sees them: some were private. */
export function recentRows(actor: TrinityActor): object[] {
  const saved = itemsOf(actor, EffectModel).map(({ name, system: { modes, aim } }) => keyOf({ name, modes, aim }));
  const shown = actor.isOwner ? recentOf(actor).filter((each) => !saved.includes(keyOf(each))) : [];
  return shown.map((casting) => {
    const { name, img, count, nearMiss, modes } = casting;
    const data = { item: keyOf(casting) };
    const offer: Button = {
      action: "masterRecent",
      label: t("Trinity.Sheet.master", { xp: levelOf(modes) }),
      icon: "star",
      data,
    };
    const { detail, tags } = effectFacts(actor, casting);
    return {
      key: data.item,
      name,
      img,
      detail: count > 1 ? `${detail} · ${t("Trinity.Recent.times", { count })}` : detail,
      tags,
      isNearMiss: nearMiss,
      buttons: [
        ...(isHabit(casting) ? [offer] : []),
        { action: "adjustRecent", label: t("Trinity.Sheet.adjust", { name }), icon: "sliders", look: "icon", data },
      ],
    };
  });
}

export const RECENT_ACTIONS: Actions<TrinityActor> = {
  /** One click, unless it could overdraw: the dialog warns of that first. */
  repeat: onRecent((actor, casting) => {
    const price = worstPrice({ ...casting, level: levelOf(casting.modes) }, rulingsInForce());
    return actor.usePower(null, { dialog: price > actor.system.pool.value, choices: choicesFor(actor, casting) });
  }),
  adjustRecent: onRecent((actor, casting) =>
    actor.usePower(null, { dialog: true, choices: choicesFor(actor, casting) }),
  ),
  /** The effect stays saved even where the XP is short or the player thinks again. */
  masterRecent: onRecent(async (actor, { name, img, count: _count, nearMiss: _nearMiss, ...system }) => {
    const [item] = await addItems(actor, [{ name, img, type: "trinityEffect", system }]);
    if (isItemOf(item, EffectModel)) await master(item);
  }),
  forget: (actor, { item = "" }) => forget(actor, item),
};

function onRecent(act: (actor: TrinityActor, casting: Remembered) => unknown) {
  return (actor: TrinityActor, { item }: ButtonData): unknown => {
    const casting = recentOf(actor).find((each) => keyOf(each) === item);
    return casting && act(actor, casting);
  };
}
