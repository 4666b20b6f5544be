import { ArmourModel, EnhancerModel, GearModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { EffectModel, ModeModel } from "../../../data/trinity/powers.ts";
import { rulingsInForce, tablesInForce } from "../../../data/trinity/settings.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import { tableName } from "../../../play/trinity/casting.ts";
import { knownModes, modeFor, modesText, type TrinityActor } from "../../../play/trinity/psion.ts";
import { declare, type ModeUse } from "../../../rules/trinity/declaration.ts";
import { MAX_DOTS } from "../../../rules/trinity/input.ts";
import type { Mode } from "../../../rules/trinity/modes.ts";
import { odds } from "../../../rules/trinity/odds.ts";
import { fullPrice } from "../../../rules/trinity/resolve.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";

/** The lists of Items on a character's sheet and on an opponent's. */

export function modeList(actor: TrinityActor, fields: Fields): ItemList {
  const rows = itemsOf(actor, ModeModel).map((item) => {
    const { aptitude, auxiliary, score } = item.system;
    const levels = Array.from({ length: MAX_DOTS }, (_, at): Button => {
      const chance = chanceOf(actor, [{ level: at + 1, score }]);
      const data = { item: item.id ?? "", level: at + 1 };
      return { action: "castAt", label: t("Trinity.Sheet.level", data), detail: percent(chance), data };
    });
    return itemRow(item, {
      detail: [t(`Trinity.Aptitude.${aptitude}`), ...(auxiliary ? [t("Trinity.Sheet.auxiliary")] : [])].join(", "),
      controls: [fields.ofItem(item, "system.score", { kind: "dots", look: "bare" })],
      buttons: levels,
    });
  });
  const buttons = [browseButton("trinity-modes"), createButton("trinityMode")];
  return { title: t("Trinity.Sheet.modes"), rows, empty: t("Trinity.Sheet.noModes"), buttons };
}

export function effectList(actor: TrinityActor): ItemList {
  const rows = itemsOf(actor, EffectModel).map((item) => effectRow(actor, item));
  const buttons = [browseButton("trinity-effects"), createButton("trinityEffect")];
  return { title: t("Trinity.Sheet.effects"), rows, empty: t("Trinity.Sheet.noEffects"), buttons };
}

export function usesOf(actor: TrinityActor, { system }: ItemOf<EffectModel>): (Mode & ModeUse)[] {
  const known = knownModes(actor);
  return system.modes.map(({ key, level }) => ({ ...modeFor(key, known), level }));
}

function effectRow(actor: TrinityActor, item: ItemOf<EffectModel>): ItemRow {
  const { name, system } = item;
  const modes = usesOf(actor, item);
  if (modes.length === 0) return itemRow(item, { click: "open", detail: t("Error.noMode") });

  const data = { item: item.id ?? "" };
  const master: Button = {
    action: "master",
    label: t("Trinity.Sheet.master", { xp: system.level }),
    look: "quiet",
    data,
  };
  return itemRow(item, {
    detail: `${modesText(modes)} · ${tableName(system.aim.result, tablesInForce())}`,
    tags: [
      ...(system.mastered ? [t("Trinity.Item.FIELDS.mastered.label")] : []),
      t("Trinity.Cost.psi", { psi: fullPrice(system, rulingsInForce()) }),
      percent(chanceOf(actor, modes, system.mastered)),
    ],
    buttons: [
      ...(system.mastered ? [] : [master]),
      { action: "adjustItem", label: t("Trinity.Sheet.adjust", { name }), icon: "sliders", look: "icon", data },
    ],
  });
}

function chanceOf({ system: { psi } }: TrinityActor, modes: readonly ModeUse[], mastered = false): number {
  const rulings = rulingsInForce();
  return psi === 0 ? 0 : odds(declare({ psi, modes, mastered }, rulings), rulings).success;
}

export function weaponList(actor: TrinityActor): ItemList {
  const rows = itemsOf(actor, WeaponModel).map((item) => {
    const { ability, accuracy, damage, damageType, addsStrength } = item.system;
    const levels = addsStrength ? t("Trinity.Sheet.plusStrength", { damage }) : damage;
    return itemRow(item, {
      detail: `${t(`Trinity.Ability.${ability}`)} ${accuracy === 0 ? "" : signed(accuracy)}`,
      tags: [t(`Trinity.Result.${damageType}`, { levels })],
    });
  });
  return equipment("weapons", "trinityWeapon", rows);
}

export function belongings(actor: TrinityActor, fields: Fields): ItemList[] {
  const worn = (item: Item.Implementation, tag: string, detail = ""): ItemRow => {
    const control = fields.ofItem(item, "system.equipped", { label: t("Trinity.Item.FIELDS.equipped.label") });
    return itemRow(item, { click: "open", detail, tags: [tag], controls: [control] });
  };
  const armour = itemsOf(actor, ArmourModel).map((item) => {
    const { bashing, lethal } = item.system;
    return worn(item, t("Trinity.Sheet.protects", { bashing, lethal }));
  });
  const enhancers = itemsOf(actor, EnhancerModel).map((item) =>
    worn(item, signed(item.system.rating), t(`Trinity.Aptitude.${item.system.aptitude}`)),
  );
  const gear = itemsOf(actor, GearModel).map((item) =>
    itemRow(item, { click: "open", controls: [fields.ofItem(item, "system.quantity", { look: "bare" })] }),
  );
  return [
    equipment("armour", "trinityArmour", armour),
    equipment("enhancers", "trinityEnhancer", enhancers),
    equipment("gear", "trinityGear", gear),
  ];
}

function equipment(title: "weapons" | "armour" | "enhancers" | "gear", type: string, rows: ItemRow[]): ItemList {
  const buttons = [browseButton("trinity-gear"), createButton(type)];
  return { title: t(`Trinity.Sheet.${title}`), rows, empty: t("Trinity.Dialog.none"), buttons };
}
