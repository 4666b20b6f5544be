import { ArmourModel, GearModel, WeaponModel } from "../../../data/t20/gear.ts";
import { SkillModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { joined, signed, t } from "../../../platform/i18n.ts";
import { isCharacter, type T20Actor } from "../../../play/t20/actors.ts";
import { weaponBonuses } from "../../../rules/t20/bonuses.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";
import { clipParts } from "../../sheets/weapons.ts";
import { damageText } from "../dialog/attack-dialog.ts";
import { massText } from "../quantities.ts";
import { limitText, ranksText } from "./ranks.ts";

function list(title: string, type: string, rows: readonly ItemRow[]): ItemList {
  return { title, rows, tools: [browseButton("t20-equipment"), createButton(type)] };
}

export function skillList(actor: T20Actor, fields: Fields): ItemList {
  const rows = itemsOf(actor, SkillModel).map((item) =>
    itemRow(item, {
      detail: joined([
        t(`T20.Ability.${item.system.ability}`),
        fields.isEditing ? limitText(item.system) : ranksText(item.system),
      ]),
      tags: [signed(actor.system.skillBonus(item.system))],
      controls: fields.isEditing
        ? [
            ...(isCharacter(actor)
              ? [fields.ofItem(item, "system.classSkill", { label: t("T20.Item.FIELDS.classSkill.label") })]
              : []),
            fields.ofItem(item, "system.ranks", { look: "bare", label: t("T20.Sheet.ranksIn", { name: item.name }) }),
          ]
        : [],
    }),
  );
  const left = isCharacter(actor) && fields.isEditing ? actor.system.pointsLeft : null;
  return list(left === null ? t("T20.Sheet.skills") : t("T20.Advance.skillsLeft", { left }), "t20Skill", rows);
}

export function weaponList(actor: T20Actor, fields: Fields): ItemList {
  const rows = itemsOf(actor, WeaponModel).map((item) => {
    const { threat, multiplier, increment } = item.system;
    const { tags, ...clip } = clipParts(item, fields);
    const critical = t("T20.Sheet.critical", { threat: threat < 20 ? `${threat}–20` : threat, multiplier });
    return itemRow(item, {
      detail: joined([critical, increment > 0 && t("Sheet.metres", { range: increment })]),
      tags: [
        t("T20.Sheet.toHit", { bonus: signed(weaponBonuses(actor.system, item.system).attack) }),
        damageText(actor, item.system),
        ...tags,
      ],
      ...clip,
    });
  });
  return list(t("T20.Sheet.weapons"), "t20Weapon", rows);
}

export function armourList(actor: T20Actor, fields: Fields): ItemList {
  const rows = itemsOf(actor, ArmourModel).map((item) =>
    itemRow(item, {
      click: "open",
      detail: item.system.psiShield ? t("T20.Item.FIELDS.psiShield.label") : "",
      tags: [t("T20.Attack.armour", { count: item.system.rating })],
      controls: [
        fields.ofItem(item, "system.equipped", {
          isLive: true,
          label: t("T20.Item.FIELDS.equipped.label"),
        }),
      ],
    }),
  );
  return list(t("T20.Sheet.armour"), "t20Armour", rows);
}

export function gearList(actor: T20Actor, fields: Fields): ItemList {
  const plain = itemsOf(actor, GearModel).filter(({ system }) => system.piles);
  const rows = plain.map((item) =>
    itemRow(item, {
      click: "open",
      detail: massText(item.system.kg),
      controls: [
        fields.ofItem(item, "system.quantity", {
          look: "bare",
          isLive: true,
          label: t("T20.Sheet.howMany", { name: item.name }),
        }),
      ],
    }),
  );
  return list(t("T20.Sheet.carrying", { mass: massText(actor.system.carried) }), "t20Gear", rows);
}
