import { aptitudeName } from "../../../data/trinity/names.ts";
import { woundPenalties } from "../../../data/trinity/settings.ts";
import { joined, signed, t } from "../../../platform/i18n.ts";
import { knownEffects } from "../../../play/known-effects.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { psiWeapons } from "../../../play/trinity/weapons.ts";
import { boxes, HEALTH_LEVELS, onTrack } from "../../../rules/trinity/health.ts";
import { WILLPOWER } from "../../../rules/trinity/meters.ts";
import type { Button } from "../../parts/buttons.ts";
import { fragment, type Fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import { meterView } from "../../sheets/meters.ts";
import { strikeButton } from "../meaning.ts";

interface Banner {
  /** What to say of them before their Aptitude and Psi. */
  readonly concept: string;
  readonly roll: Button;
}

/** The banner, and the side with the portrait, the meters and the health track. */
export function frame(actor: TrinityActor, fields: Fields, { concept, roll }: Banner): Fragment {
  const { system } = actor;
  const { aptitude, psi } = system;
  const effects = knownEffects(actor);
  const soak = system.soak(effects);
  const kinds = [concept, aptitude !== "none" && aptitudeName(aptitude), psi > 0 && t("Trinity.Sheet.psi", { psi })];
  const improvise: Button = {
    action: "improvise",
    label: t("Trinity.Sheet.improvise"),
    icon: "wand-magic-sparkles",
    look: "primary",
  };
  return fragment("trinity/sheet/frame", {
    aptitude,
    subtitle: joined(kinds),
    buttons: [...psiWeapons(actor).map(strikeButton), roll, ...(psi > 0 ? [improvise] : [])],
    willpower: meterView(actor, WILLPOWER, fields),
    ...healthTrack(actor),
    figures: [
      { label: t("Trinity.Sheet.soakBashing"), value: soak.bashing },
      { label: t("Trinity.Sheet.soakLethal"), value: soak.lethal },
      { label: t("Trinity.Sheet.initiative"), value: signed(system.initiative(effects)) },
    ],
  });
}

function healthTrack({ system }: TrinityActor): object {
  const [wounds, penalties] = [boxes(system.health), woundPenalties()];
  const level = HEALTH_LEVELS[wounds.filter(Boolean).length - 1];
  const worst = t(level ? `Trinity.Health.${level}` : "Trinity.Sheet.unhurt");
  return {
    healthLevel: system.conditions.includes("dead") ? t("Condition.dead") : worst,
    shown: onTrack(system.health),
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
  };
}
