import type { CharacterModel, OpponentModel } from "../../../data/t20/actor.ts";
import { ruling } from "../../../data/t20/settings.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { type Character, hasAwakened } from "../../../play/t20/awakening.ts";
import { ABILITIES, type Ability, SAVES } from "../../../rules/t20/abilities.ts";
import { health } from "../../../rules/t20/damage.ts";
import { LIFEBLOOD, STAMINA } from "../../../rules/t20/running.ts";
import type { Button } from "../../parts/buttons.ts";
import type { DrawnControl } from "../../parts/controls.ts";
import { type Fragment, fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList } from "../../sheets/items.ts";
import type { ActorSheetKind, ActorView, Tab } from "../../sheets/kind.ts";
import { armourList, gearList, skillList, weaponList } from "./gear-lists.ts";
import { aidLists, disciplineLists, featList } from "./power-lists.ts";
import { admit, CHARACTER_ACTIONS, SHEET_ACTIONS } from "./sheet-actions.ts";
import { joined } from "../words.ts";

/** What `t20/page` draws, from the top down. */
interface Page {
  readonly buttons?: readonly Button[];
  readonly hint?: string;
  readonly scores?: readonly object[];
  readonly controls?: readonly DrawnControl[];
  readonly disciplines?: readonly ItemList[];
  readonly lists?: readonly ItemList[];
  /** Inputs that are seldom needed in play. */
  readonly numbers?: readonly DrawnControl[];
}

const ICONS = { psionics: "brain", character: "user", gear: "suitcase", fight: "crosshairs" } as const;

export const CHARACTER_SHEET: ActorSheetKind<CharacterModel> = {
  size: { width: 820, height: 700 },
  actions: CHARACTER_ACTIONS,
  admit,
  view(actor, fields) {
    const { career, level } = actor.system;
    const disciplines = disciplineLists(actor, fields);
    const numbers = ["career", "level", ...(ruling("growth") === "off" ? [] : ["psionicLevels"])];
    const babble = actor.system.skillsIn("commune").length > 0 ? t("T20.Sheet.babble") : "";
    const hint = disciplines.length > 0 ? `${t("T20.Sheet.legend")} ${babble}` : t("T20.Sheet.noPowers");
    return {
      ...head(actor),
      subtitle: joined([career, t("T20.Sheet.level", { level })]),
      tabs: [
        tab("psionics", { buttons: psionicButtons(actor), hint, disciplines, lists: aidLists(actor) }),
        tab("character", {
          scores: scores(actor, fields),
          controls: [...numbers.map((name) => fields.of(`system.${name}`)), ...bodyControls(fields)],
          lists: [skillList(actor, fields), featList(actor)],
        }),
        tab("gear", { lists: [weaponList(actor), armourList(actor, fields), gearList(actor, fields)] }),
      ],
    };
  },
};

/** A few numbers make an opponent. The rest is on a second page, for those who need it. */
export const OPPONENT_SHEET: ActorSheetKind<OpponentModel> = {
  size: { width: 560, height: 620 },
  actions: SHEET_ACTIONS,
  admit,
  view(actor, fields) {
    const upFront = ["con", "psi"] as const;
    const abilities = upFront.map((name) => fields.of(`system.abilities.${name}`, { label: t(`T20.Sheet.${name}`) }));
    const disciplines = disciplineLists(actor, fields);
    const numbers = [...abilities, fields.of("system.ranks"), ...bodyControls(fields)];
    const lists = [weaponList(actor), ...aidLists(actor)];
    const more = [skillList(actor, fields), featList(actor), armourList(actor, fields), gearList(actor, fields)];
    return {
      ...head(actor),
      tabs: [
        tab("fight", { buttons: powerButtons(actor), disciplines, lists, numbers }),
        tab("character", { scores: scores(actor, fields, upFront), lists: more }),
      ],
    };
  },
};

function tab(id: keyof typeof ICONS, page: Page): Tab {
  return { id, label: t(`T20.Tab.${id}`), icon: ICONS[id], fragment: fragment("t20/page", page) };
}

function head(actor: T20Actor): Pick<ActorView, "meters" | "header"> {
  return { meters: [STAMINA, LIFEBLOOD], header: facts(actor) };
}

function facts({ system }: T20Actor): Fragment {
  const { ac, touchAc, armour } = system.defence;
  const saves = SAVES.map((save) => ({
    action: "rollSave",
    label: `${t(`T20.Save.${save}`)} ${signed(system.save(save))}`,
    data: { save },
  }));
  const concentration = {
    action: "rollConcentration",
    label: `${t("T20.Check.concentration")} ${signed(system.concentrationBonus)}`,
  };
  const isDying = health({ stamina: system.stamina.value, lifeblood: system.lifeblood.value }) === "dying";
  return fragment("t20/facts", {
    buttons: [...saves, concentration],
    text: t("T20.Sheet.defence", { ac, touchAc, armour, initiative: signed(system.initiative) }),
    warnings: [isDying && t("T20.Sheet.dying"), system.score("con") === 0 && t("T20.Sheet.cannotMove")].filter(Boolean),
  });
}

/** The input holds the real score, and the button rolls with every boost. */
function scores({ system }: T20Actor, fields: Fields, typedElsewhere: readonly Ability[] = []): object[] {
  return ABILITIES.map((ability) => {
    const [name, score] = [t(`T20.Ability.${ability}`), system.score(ability)];
    return {
      button: { action: "rollAbility", label: name, detail: signed(system.modifier(ability)), data: { ability } },
      control:
        !typedElsewhere.includes(ability) && fields.of(`system.abilities.${ability}`, { label: name, look: "bare" }),
      now: score === system.abilities[ability] ? "" : t("T20.Sheet.now", { score }),
    };
  });
}

function bodyControls(fields: Fields): DrawnControl[] {
  return [
    ...["stamina.max", "baseAttack", "armour"].map((name) => fields.of(`system.${name}`)),
    ...SAVES.map((save) =>
      fields.of(`system.saves.${save}`, { label: t("T20.Sheet.base", { name: t(`T20.Save.${save}`) }) }),
    ),
    fields.of("system.concentration", { label: t("T20.Check.concentration") }),
  ];
}

function powerButtons({ system }: T20Actor): Button[] {
  const canLink = ruling("gestalts") && system.isPsionic;
  return [
    ...(canLink ? [{ action: "gestalt", label: t("T20.Gestalt.form"), icon: "link" }] : []),
    { ...browseButton("t20-powers"), label: t("T20.Sheet.browse"), look: "quiet" },
    ...(game.user.isGM ? [{ ...createButton("t20Usage"), look: "quiet" } as const] : []),
  ];
}

function psionicButtons(actor: Character): Button[] {
  const [isAwake, owed] = [hasAwakened(actor), actor.system.growthOwed];
  const dice = owed.map((sides) => `d${sides}`).join(" + ");
  const buttons: (Button | false)[] = [
    !isAwake && { action: "awaken", label: t("T20.Awakening.title"), icon: "wand-magic-sparkles", look: "primary" },
    isAwake &&
      owed.length > 0 && { action: "rollGrowth", label: t("T20.Growth.roll", { dice }), icon: "dice", look: "primary" },
    isAwake && { action: "train", label: t("T20.Sheet.train"), icon: "graduation-cap" },
    ...powerButtons(actor),
    isAwake &&
      game.user.isGM && { action: "rollAgain", label: t("T20.Awakening.again"), icon: "rotate-left", look: "quiet" },
  ];
  return buttons.filter((button) => button !== false);
}
