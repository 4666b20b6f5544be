import { ArmourModel, GearModel, WeaponModel } from "../../../data/t20/gear.ts";
import { SkillModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { weaponBonuses } from "../../../play/t20/checks.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";
import { damageText } from "../dialog/check-dialog.ts";
import { limitText } from "./power-lists.ts";
import { massText } from "../dialog/quantities.ts";
import { joined } from "../words.ts";

function list(title: string, type: string, rows: readonly ItemRow[]): ItemList {
  return { title, rows, empty: t("T20.Sheet.none"), buttons: [browseButton("t20-equipment"), createButton(type)] };
}

export function skillList(actor: T20Actor, fields: Fields): ItemList {
  const rows = itemsOf(actor, SkillModel).map((item) =>
    itemRow(item, {
      detail: joined([t(`T20.Ability.${item.system.ability}`), limitText(item.system)]),
      tags: [signed(actor.system.skillBonus(item.system))],
      controls: [
        fields.ofItem(item, "system.ranks", { look: "bare", label: t("T20.Sheet.ranksIn", { name: item.name }) }),
      ],
    }),
  );
  return list(t("T20.Sheet.skills"), "t20Skill", rows);
}

export function weaponList(actor: T20Actor): ItemList {
  const rows = itemsOf(actor, WeaponModel).map((item) =>
    itemRow(item, { tags: [signed(weaponBonuses(actor, item.system).attack), damageText(actor, item.system)] }),
  );
  return list(t("T20.Sheet.weapons"), "t20Weapon", rows);
}

export function armourList(actor: T20Actor, fields: Fields): ItemList {
  const rows = itemsOf(actor, ArmourModel).map((item) =>
    itemRow(item, {
      click: "open",
      tags: [t("T20.Attack.armour", { count: item.system.rating })],
      controls: [
        fields.ofItem(item, "system.equipped", { look: "bare", label: t("T20.Sheet.worn", { name: item.name }) }),
      ],
    }),
  );
  return list(t("T20.Sheet.armour"), "t20Armour", rows);
}

export function gearList(actor: T20Actor, fields: Fields): ItemList {
  const plain = itemsOf(actor, GearModel).filter(({ system }) => system.constructor === GearModel);
  const rows = plain.map((item) =>
    itemRow(item, {
      click: "open",
      detail: massText(item.system.kg),
      controls: [
        fields.ofItem(item, "system.quantity", { look: "bare", label: t("T20.Sheet.howMany", { name: item.name }) }),
      ],
    }),
  );
  return list(t("T20.Sheet.carrying", { mass: massText(actor.system.carried) }), "t20Gear", rows);
}
