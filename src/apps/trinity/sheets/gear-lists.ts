import { ArmourModel, EnhancerModel, GearModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { aptitudeName } from "../../../data/trinity/names.ts";
import { itemsOf } from "../../../documents/item.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, itemRow, type ItemRow } from "../../sheets/items.ts";
import { clipParts } from "../../sheets/weapons.ts";

/** The lists of weapons and other gear on a character's sheet and on an opponent's. */

export function weaponList(actor: TrinityActor, fields: Fields): ItemList {
  const rows = itemsOf(actor, WeaponModel).map((item) => {
    const { ability, accuracy, damage, damageType, addsStrength, range } = item.system;
    const levels = addsStrength ? t("Trinity.Sheet.plusStrength", { damage }) : damage;
    const skill = `${t(`Trinity.Ability.${ability}`)} ${accuracy === 0 ? "" : signed(accuracy)}`;
    const { tags, ...clip } = clipParts(item, fields);
    return itemRow(item, {
      detail: range > 0 ? `${skill} · ${t("Sheet.metres", { range })}` : skill,
      tags: [t(`Trinity.Result.${damageType}`, { levels }), ...tags],
      ...clip,
    });
  });
  return equipment("weapons", "trinityWeapon", rows);
}

export function belongings(actor: TrinityActor, fields: Fields): Record<"armour" | "enhancers" | "gear", ItemList> {
  const worn = (item: Item.Implementation, tag: string, detail = ""): ItemRow => {
    const label = t("Trinity.Item.FIELDS.equipped.label");
    const control = fields.ofItem(item, "system.equipped", { label, isLive: true });
    return itemRow(item, { click: "open", detail, tags: [tag], controls: [control] });
  };
  const armour = itemsOf(actor, ArmourModel).map((item) => {
    const { bashing, lethal } = item.system;
    return worn(item, t("Trinity.Sheet.protects", { bashing, lethal }));
  });
  const enhancers = itemsOf(actor, EnhancerModel).map((item) =>
    worn(item, signed(item.system.rating), aptitudeName(item.system.aptitude)),
  );
  const gear = itemsOf(actor, GearModel).map((item) =>
    itemRow(item, {
      click: "open",
      controls: [fields.ofItem(item, "system.quantity", { look: "bare", isLive: true })],
    }),
  );
  return {
    armour: equipment("armour", "trinityArmour", armour),
    enhancers: equipment("enhancers", "trinityEnhancer", enhancers),
    gear: equipment("gear", "trinityGear", gear),
  };
}

function equipment(title: "weapons" | "armour" | "enhancers" | "gear", type: string, rows: ItemRow[]): ItemList {
  const tools = [browseButton("trinity-gear"), createButton(type)];
  return { title: t(`Trinity.Sheet.${title}`), rows, tools };
}
