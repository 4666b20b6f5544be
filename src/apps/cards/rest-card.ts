import type { RestModel } from "../../data/rest.ts";
import { findPsion, shownName } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { seconds } from "../../rules/clock.ts";
import { resolveRest, REST_STEP, secondsOf } from "../../rules/rest.ts";
import type { Secret } from "../../rules/secrets.ts";
import { changesText } from "../parts/changes.ts";
import { spanText } from "../parts/time.ts";
import type { CardType } from "./card-type.ts";

export const REST_CARD: CardType<RestModel, Secret<RestModel["rested"][number]>[]> = {
  rules: { resolve: resolveRest, world: () => null },
  view(rested, card) {
    const { data } = card;
    const story = data.days === 0 ? "night" : data.inHospital ? "hospital" : "days";
    const notes = rested.flatMap((changed) => {
      const actor = findPsion(changed?.actor ?? "");
      if (!changed || !actor) return [];
      const isUndone = card.taken(REST_STEP, actor.uuid)?.step.undone;
      const [name, made] = [shownName(actor), changesText(actor, changed)];
      const line = {
        text: t("Rest.line", { name, changes: made && isUndone ? t("Rest.undone") : made || t("Rest.nothing") }),
      };
      if (!changed.isDying) return line;
      return [...(made ? [line] : []), { text: t("Rest.dying", { name }), tone: "warning" as const }];
    });
    return { story: t(`Rest.story.${story}`, { time: spanText(seconds(secondsOf(data))) }), blocks: [{ notes }] };
  },
};
