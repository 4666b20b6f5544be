import { BackgroundModel } from "../../../data/trinity/background.ts";
import type { CharacterModel } from "../../../data/trinity/character.ts";
import { AbilityModel } from "../../../data/trinity/gear.ts";
import type { PsionActor } from "../../../documents/actor.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { knownEffects } from "../../../play/known-effects.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { movement, PACES } from "../../../rules/trinity/movement.ts";
import { poolOf } from "../../../rules/trinity/pool.ts";
import { ATTRIBUTES } from "../../../rules/trinity/traits.ts";
import type { Button } from "../../parts/buttons.ts";
import { type Fragment, fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";
import { missingAbilities, missingBackgrounds, untrainedAbilities } from "./missing.ts";

/** Each Attribute with its Abilities below it. */
export function traitsPage(actor: PsionActor<CharacterModel>, fields: Fields): Fragment {
  const { system } = actor;
  const effects = knownEffects(actor);
  const abilities = itemsOf(actor, AbilityModel);
  const adjustment = system.modifier("dice", effects) - system.woundPenalty;
  const attributes = ATTRIBUTES.map((trait) => {
    const name = t(`Trinity.Stat.${trait}`);
    const rating = system.attribute(trait, effects);
    const pool = (score: number): string =>
      t("Trinity.Sheet.pool", { dice: poolOf([rating, score, adjustment].map((dice) => ({ dice }))) });
    const rows = abilities
      .filter((item) => item.system.attribute === trait)
      .map((item) => ({ ...abilityRow(item, fields), pool: pool(item.system.score) }));
    const unlearned = untrainedAbilities(actor, [trait]).map((key) => ({
      key,
      name: t(`Trinity.Ability.${key}`),
      pool: pool(0),
    }));
    const control = fields.of(`system.attributes.${trait}`, { kind: "dots", look: "bare", label: name });
    return { trait, name, control, rows, unlearned, raised: rating === system.attributes[trait] ? null : rating };
  });
  const addAll: Button = { action: "addAbilities", label: t("Trinity.Sheet.addAbilities"), look: "quiet" };
  return fragment("trinity/sheet/traits", {
    attributes,
    tools: [...(missingAbilities(actor).length > 0 ? [addAll] : []), ...abilityTools()],
    movement: movementRows(actor),
  });
}

export function movementRows(actor: TrinityActor): object[] {
  const speeds = movement(actor.system.attribute("dexterity", knownEffects(actor)));
  return PACES.map((pace) => ({ label: t(`Trinity.Pace.${pace}`), metres: speeds[pace] }));
}

/** Who the character is, and their Backgrounds. */
export function lifePage(actor: TrinityActor, fields: Fields): Fragment {
  const rows = itemsOf(actor, BackgroundModel).map((item) =>
    itemRow(item, { click: "open", controls: [fields.ofItem(item, "system.score", { kind: "dots", look: "bare" })] }),
  );
  const tools = [browseButton("trinity-abilities"), createButton("trinityBackground")];
  return fragment("trinity/sheet/life", {
    backgrounds: { title: t("Trinity.Sheet.backgrounds"), rows, tools },
    missing: missingBackgrounds(actor).map(({ name }): Button => ({
      action: "addBackground",
      label: name,
      icon: "plus",
      look: "quiet",
      data: { name },
    })),
  });
}

/** An opponent has no Attributes to list them under. */
export function abilityList(actor: TrinityActor, fields: Fields): ItemList {
  const rows = itemsOf(actor, AbilityModel).map((item) => abilityRow(item, fields));
  return { title: t("Trinity.Sheet.abilities"), rows, tools: abilityTools() };
}

function abilityRow(item: ItemOf<AbilityModel>, fields: Fields): ItemRow {
  const score = fields.ofItem(item, "system.score", { kind: "dots", look: "bare" });
  return itemRow(item, { detail: item.system.specialties, controls: [score] });
}

function abilityTools(): Button[] {
  return [browseButton("trinity-abilities"), createButton("trinityAbility")];
}
