import { WOUNDS } from "../../../data/trinity/actor.ts";
import { woundPenalties } from "../../../data/trinity/settings.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { isIn } from "../../../play/secrets.ts";
import type { TrinityActor } from "../../../play/trinity/psion.ts";
import type { Effect } from "../../../rules/effects.ts";
import { boxes, HEALTH_LEVELS } from "../../../rules/trinity/health.ts";
import { type Fragment, fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";

/** A secret effect must not show through in a total. */
export function knownEffects(actor: TrinityActor): Effect[] {
  return actor.system.books.effects.filter(({ audience }) => isIn(audience, actor));
}

/** The health track, the soak and the initiative. */
export function header(actor: TrinityActor, fields: Fields): Fragment {
  const { system } = actor;
  const effects = knownEffects(actor);
  const soak = system.soak(effects);
  const [wounds, penalties] = [boxes(system.health), woundPenalties()];
  return fragment("trinity/header", {
    boxes: HEALTH_LEVELS.map((name, box) => {
      const penalty = penalties[box];
      const wound = wounds[box] ?? "clear";
      return {
        box,
        wound,
        penalty: penalty === undefined ? t("Trinity.Sheet.out") : penalty === 0 ? "0" : signed(-penalty),
        label: `${t(`Trinity.Health.${name}`)}: ${t(`Trinity.Sheet.Box.${wound}`)}`,
      };
    }),
    level: healthText(wounds.filter(Boolean).length),
    wounds: Object.values(WOUNDS).map((meter) => fields.of(`system.${meter}`)),
    figures: [
      { label: t("Trinity.Sheet.soakBashing"), value: soak.bashing },
      { label: t("Trinity.Sheet.soakLethal"), value: soak.lethal },
      { label: t("Trinity.Sheet.initiative"), value: signed(system.initiative(effects)) },
    ],
  });
}

function healthText(levels: number): string {
  const level = HEALTH_LEVELS[levels - 1];
  return t(level ? `Trinity.Health.${level}` : "Trinity.Sheet.unhurt");
}
