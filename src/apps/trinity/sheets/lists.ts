import { ArmourModel, EnhancerModel, GearModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { EffectModel, type Plan } from "../../../data/trinity/powers.ts";
import { rulingsInForce, tablesInForce } from "../../../data/trinity/settings.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { tableName } from "../../../play/trinity/casting.ts";
import { knownModes, modeFor, modesText } from "../../../play/trinity/modes.ts";
import { declare, levelOf, type ModeUse } from "../../../rules/trinity/declaration.ts";
import type { Mode } from "../../../rules/trinity/modes.ts";
import { odds } from "../../../rules/trinity/odds.ts";
import { fullPrice } from "../../../rules/trinity/resolve.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";
import { clipParts } from "../../sheets/weapons.ts";
import { aptitudeName } from "./aptitudes.ts";

/** The lists of Items on a character's sheet and on an opponent's. */

/** A saved effect or a remembered one. */
type Planned = Plan & Pick<EffectModel, "modes">;

export function effectList(actor: TrinityActor): ItemList {
  const rows = itemsOf(actor, EffectModel).map((item) => effectRow(actor, item));
  const tools = [browseButton("trinity-effects"), createButton("trinityEffect")];
  return { title: t("Trinity.Sheet.effects"), rows, empty: t("Trinity.Sheet.noEffects"), tools };
}

export function usesOf(actor: TrinityActor, { modes }: Planned): (Mode & ModeUse)[] {
  const known = knownModes(actor);
  return modes.map(({ key, level }) => ({ ...modeFor(key, known), level }));
}

/** What an effect is made of, its price and its odds. */
export function effectFacts(actor: TrinityActor, plan: Planned): { detail: string; tags: string[] } {
  const [{ psi }, { mastered, aim }] = [actor.system, plan];
  const [modes, rulings] = [usesOf(actor, plan), rulingsInForce()];
  const chance = psi === 0 ? 0 : odds(declare({ psi, modes, mastered }, rulings), rulings).success;
  const price = fullPrice({ ...plan, level: levelOf(modes) }, rulings);
  return {
    detail: `${modesText(modes)} · ${tableName(aim.result, tablesInForce())}`,
    tags: [t("Trinity.Ladder.price", { psi: price }), percent(chance)],
  };
}

function effectRow(actor: TrinityActor, item: ItemOf<EffectModel>): ItemRow {
  const { name, system } = item;
  if (system.modes.length === 0) return itemRow(item, { click: "open", detail: t("Error.noMode") });

  const data = { item: item.id ?? "" };
  const { detail, tags } = effectFacts(actor, system);
  const isAbove = usesOf(actor, system).some(({ level, score }) => level > score);
  const master: Button = {
    action: "master",
    label: t("Trinity.Sheet.master", { xp: system.level }),
    look: "quiet",
    data,
  };
  return itemRow(item, {
    detail,
    tags: system.mastered ? [t(isAbove ? "Trinity.Ladder.masteredAbove" : "Trinity.Ladder.mastered"), ...tags] : tags,
    buttons: [
      ...(system.mastered ? [] : [master]),
      { action: "adjustItem", label: t("Trinity.Sheet.adjust", { name }), icon: "sliders", look: "icon", data },
    ],
  });
}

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
