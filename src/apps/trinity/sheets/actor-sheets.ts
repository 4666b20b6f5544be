import { WILLPOWER } from "../../../data/trinity/actor.ts";
import type { CharacterModel } from "../../../data/trinity/character.ts";
import { AbilityModel } from "../../../data/trinity/gear.ts";
import type { OpponentModel } from "../../../data/trinity/opponent.ts";
import type { PsionActor } from "../../../documents/actor.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { TrinityActor } from "../../../play/trinity/psion.ts";
import { ATTRIBUTES, poolOf } from "../../../rules/trinity/traits.ts";
import type { Button } from "../../parts/buttons.ts";
import type { DrawnControl, Group } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, itemRow } from "../../sheets/items.ts";
import type { ActorSheetKind, Tab } from "../../sheets/kind.ts";
import type { Trait } from "../dialog/attempt.ts";
import { aptitudeOptions } from "../options.ts";
import { admit, missingAbilities, SHEET_ACTIONS } from "./actions.ts";
import { header, knownEffects } from "./header.ts";
import { belongings, effectList, modeList, weaponList } from "./lists.ts";

export const CHARACTER_SHEET: ActorSheetKind<CharacterModel> = {
  size: { width: 760, height: 660 },
  actions: SHEET_ACTIONS,
  admit,
  view(actor, fields) {
    const { aptitude, concept, psi } = actor.system;
    const kinds = [concept, aptitude !== "none" && t(`Trinity.Aptitude.${aptitude}`), t("Trinity.Sheet.psi", { psi })];
    return {
      subtitle: kinds.filter(Boolean).join(" · "),
      meters: [WILLPOWER],
      header: header(actor, fields),
      buttons: [improviseButton(), rollButton("willpower", t("Trinity.Sheet.rollWillpower"))],
      tabs: [
        psiTab(actor, fields),
        traitsTab(actor, fields),
        page("gear", "suitcase", [], [weaponList(actor), ...belongings(actor, fields)]),
      ],
    };
  },
};

export const OPPONENT_SHEET: ActorSheetKind<OpponentModel> = {
  size: { width: 700, height: 560 },
  actions: SHEET_ACTIONS,
  admit,
  view(actor, fields) {
    const numbers = ["dice", "willpower.max", "armour"].map((path) => fields.of(`system.${path}`));
    const kit = [abilityList(actor, fields), ...belongings(actor, fields)].filter(({ rows }) => rows.length > 0);
    const tabs = [page("numbers", "user", [{ controls: numbers }], [weaponList(actor), ...kit]), psiTab(actor, fields)];
    return {
      meters: [WILLPOWER],
      header: header(actor, fields),
      buttons: [rollButton("pool", t("Trinity.Dialog.roll")), ...(actor.system.psi > 0 ? [improviseButton()] : [])],
      // A psion opens at its powers.
      tabs: actor.items.some(({ isPower }) => isPower) ? tabs.toReversed() : tabs,
    };
  },
};

function page(id: "psiTab" | "gear" | "numbers", icon: string, groups: Group<DrawnControl>[], lists: ItemList[]): Tab {
  return { id, label: t(`Trinity.Sheet.${id}`), icon, fragment: fragment("trinity/page", { groups, lists }) };
}

function psiTab(actor: TrinityActor, fields: Fields): Tab {
  const controls = [
    fields.of("system.psi", { kind: "dots" }),
    fields.of("system.aptitude", { options: aptitudeOptions("none") }),
    fields.of("system.poolSize", { placeholder: t("Trinity.Sheet.usualPool") }),
  ];
  return page("psiTab", "brain", [{ controls }], [modeList(actor, fields), effectList(actor)]);
}

function traitsTab(actor: PsionActor<CharacterModel>, fields: Fields): Tab {
  const { system } = actor;
  const effects = knownEffects(actor);
  const abilities = itemsOf(actor, AbilityModel);
  const attributes = ATTRIBUTES.map((trait) => {
    const name = t(`Trinity.Stat.${trait}`);
    const rating = system.attribute(trait, effects);
    const rows = abilities
      .filter((item) => item.system.attribute === trait)
      .map((item) => ({
        ...itemRow(item, { controls: [fields.ofItem(item, "system.score", { kind: "dots", look: "bare" })] }),
        pool: t("Trinity.Sheet.pool", { dice: poolOf([rating, item.system.score, -system.woundPenalty]) }),
      }));
    const control = fields.of(`system.attributes.${trait}`, { kind: "dots", look: "bare", label: name });
    return { trait, name, control, rows, raised: rating === system.attributes[trait] ? null : rating };
  });

  const addAll: Button = { action: "addAbilities", label: t("Trinity.Sheet.addAbilities"), look: "quiet" };
  const xp = t("Trinity.Sheet.xpLeft", { left: system.xpLeft, mastery: system.masteryXp });
  const controls = [
    fields.of("system.concept"),
    fields.of("system.willpower.max", { kind: "dots" }),
    fields.of("system.xp.earned"),
    fields.of("system.xp.spent", { hint: xp }),
  ];
  const buttons = [...(missingAbilities(actor).length > 0 ? [addAll] : []), ...abilityButtons()];
  return {
    id: "traits",
    label: t("Trinity.Sheet.traits"),
    icon: "user",
    fragment: fragment("trinity/traits", { attributes, buttons, group: { controls } }),
  };
}

function abilityList(actor: TrinityActor, fields: Fields): ItemList {
  const rows = itemsOf(actor, AbilityModel).map((item) =>
    itemRow(item, { controls: [fields.ofItem(item, "system.score", { kind: "dots", look: "bare" })] }),
  );
  return { title: t("Trinity.Sheet.abilities"), rows, buttons: abilityButtons() };
}

function abilityButtons(): Button[] {
  return [browseButton("trinity-abilities"), createButton("trinityAbility")];
}

function improviseButton(): Button {
  return { action: "improvise", label: t("Trinity.Sheet.improvise"), icon: "wand-magic-sparkles", look: "primary" };
}

function rollButton(trait: Trait, label: string): Button {
  return { action: "rollTrait", label, icon: "dice", data: { trait } };
}
