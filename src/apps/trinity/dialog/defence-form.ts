import { shownName } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import type { Attempt } from "../../../play/trinity/action.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { pairingFor } from "../../../play/trinity/pool.ts";
import { type Defence, DEFENCES, poolOf } from "../../../rules/trinity/pool.ts";
import { ask } from "../../dialog/form-dialog.ts";
import { Input, type Values } from "../../dialog/input.ts";
import { optionsOf } from "../../parts/controls.ts";
import { poolLines } from "../rolls.ts";
import { effortControls, followActions, readAttempt, startValues } from "./attempt.ts";

export interface Defending {
  readonly defence: Defence;
  readonly attempt: Attempt;
}

/** A defence as one click rolls it. */
export function plainDefence(actor: TrinityActor, defence: Defence): Defending {
  return { defence, attempt: readAttempt(actor, undefined, new Input(valuesFor(actor, defence))) };
}

export function askDefence(actor: TrinityActor, defences: readonly Defence[]): Promise<Defending | null> {
  const options = optionsOf(defences, (value) => t(`Trinity.Defence.${value}`));
  const choice = { name: "defence", label: t("Trinity.Defence.how"), kind: "segments", options } as const;
  return ask({
    title: t("Trinity.Action.title", { name: shownName(actor) }),
    game: "trinity",
    width: 640,
    submit: { label: t("Trinity.Dialog.roll"), icon: "dice" },
    start: { ...valuesFor(actor, "dodge"), defence: "dodge" },
    groups: (values) => [{ controls: [choice, ...effortControls(actor, values)] }],
    follow(name, values) {
      if (name !== "defence") return followActions(name, values);
      const { trait = "", ability = "" } = valuesFor(actor, new Input(values).choice("defence", defences));
      return { trait, ability };
    },
    read: (input) => ({ defence: input.choice("defence", defences), attempt: readAttempt(actor, undefined, input) }),
    quote: ({ attempt: { parts } }) => ({
      figures: [{ label: t("Trinity.Card.dice"), value: poolOf(parts) }],
      lines: poolLines(parts),
    }),
  });
}

function valuesFor(actor: TrinityActor, defence: Defence): Values {
  return startValues(actor, pairingFor(actor, DEFENCES[defence]));
}
