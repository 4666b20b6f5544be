import { TalentModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { effectsOf, type T20Actor } from "../../../play/t20/actors.ts";
import { SAVES } from "../../../rules/t20/abilities.ts";
import { LIFEBLOOD, STAMINA } from "../../../rules/t20/running.ts";
import type { Button } from "../../parts/buttons.ts";
import { type Fragment, fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import { meterView } from "../../sheets/meters.ts";

/** The header: the portrait, the meters, the defences and the saves. */
export function frame(actor: T20Actor, fields: Fields, subtitle: string): Fragment {
  const { system } = actor;
  const { ac, touchAc, armour } = system.defence;
  const dying = effectsOf(actor, "steadied").length > 0 ? t("T20.FirstAid.steadied") : t("T20.Sheet.dying");
  return fragment("t20/sheet/frame", {
    subtitle,
    talent: itemsOf(actor, TalentModel)[0]?.system.talent,
    warnings: [system.health === "dying" && dying, system.score("con") === 0 && t("T20.Sheet.cannotMove")].filter(
      Boolean,
    ),
    stamina: meterView(actor, STAMINA, fields),
    lifeblood: meterView(actor, LIFEBLOOD, fields),
    figures: [
      { label: t("T20.Sheet.ac"), value: ac },
      { label: t("T20.Sheet.touch"), value: touchAc },
      { label: t("T20.Sheet.ar"), value: armour },
      { label: t("T20.Sheet.initiative"), value: signed(system.initiative) },
    ],
    saves: saveButtons(actor),
  });
}

function saveButtons({ system }: T20Actor): Button[] {
  return [
    ...SAVES.map((save) => ({
      action: "rollSave",
      label: t(`T20.Save.${save}`),
      detail: signed(system.save(save)),
      data: { save },
    })),
    { action: "rollConcentration", label: t("T20.Check.concentration"), detail: signed(system.concentrationBonus) },
    { action: "firstAid", label: t("T20.FirstAid.title"), detail: signed(system.firstAidBonus) },
  ];
}
