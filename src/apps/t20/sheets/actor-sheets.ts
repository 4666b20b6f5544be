import type { CharacterModel } from "../../../data/t20/character.ts";
import type { OpponentModel } from "../../../data/t20/opponent.ts";
import { ruling } from "../../../data/t20/settings.ts";
import { joined, signed, t } from "../../../platform/i18n.ts";
import type { Character, T20Actor } from "../../../play/t20/actors.ts";
import { hasAwakened, isAwakeningUndone } from "../../../play/t20/awakening.ts";
import { seconds } from "../../../rules/clock.ts";
import { ABILITIES, type Ability } from "../../../rules/t20/abilities.ts";
import { pausedFor } from "../../../rules/t20/age.ts";
import { awakens } from "../../../rules/t20/feats.ts";
import type { Button } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import { spanText } from "../../parts/time.ts";
import type { Figure } from "../../parts/views.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, typeName } from "../../sheets/items.ts";
import type { ActorSheetKind } from "../../sheets/kind.ts";
import { plainText } from "../../sheets/texts.ts";
import { mindTools } from "../murmur.ts";
import { massText } from "../quantities.ts";
import { admit } from "./admit.ts";
import { ADVANCEMENT_ACTIONS, ADVANCEMENT_TAB } from "./advancement.ts";
import { classesText, classesView } from "./classes.ts";
import { disciplineViews } from "./disciplines.ts";
import { frame } from "./frame.ts";
import { armourList, gearList, skillList, weaponList } from "./gear-lists.ts";
import { aidLists, featList } from "./power-lists.ts";
import { CHARACTER_ACTIONS, SHEET_ACTIONS } from "./sheet-actions.ts";
import { warnings } from "./warnings.ts";

export const CHARACTER_SHEET: ActorSheetKind<CharacterModel> = {
  size: { width: 880, height: 710 },
  actions: { ...CHARACTER_ACTIONS, ...ADVANCEMENT_ACTIONS },
  mindTools,
  admit,
  warnings,
  frame(actor, fields) {
    const { species, level } = actor.system;
    return frame(actor, fields, joined([species, classesText(actor), t("T20.Sheet.level", { level })]));
  },
  life({ system }) {
    const paused = pausedFor(game.time.worldTime, system.age.pauses);
    const halted = paused > 0 && t("T20.Advance.halted", { time: spanText(seconds(paused)) });
    return fragment("t20/sheet/life", { age: system.currentAge, halted });
  },
  tabs: [
    {
      id: "psionics",
      label: "T20.Tab.psionics",
      icon: "brain",
      view: (actor, fields) =>
        fragment("t20/sheet/powers", {
          ...disciplineViews(actor, fields),
          buttons: psionicButtons(actor, fields),
          isAwakeningUndone: isAwakeningUndone(actor),
          lists: aidLists(actor, fields),
          hearsBabble: actor.system.skillsIn("commune").length > 0,
        }),
    },
    {
      id: "character",
      label: "T20.Tab.character",
      icon: "user",
      view: (actor, fields) =>
        fragment("t20/sheet/abilities", {
          scores: scores(actor, fields),
          classes: classesView(actor, fields),
          attacks: attackFigures(actor),
          skills: skillList(actor, fields),
          feats: featList(actor),
        }),
    },
    {
      id: "gear",
      label: "T20.Tab.gear",
      icon: "suitcase",
      view: (actor, fields) =>
        fragment("t20/sheet/gear", {
          weapons: weaponList(actor, fields),
          armour: armourList(actor, fields),
          gear: gearList(actor, fields),
        }),
    },
    ADVANCEMENT_TAB,
  ],
};

/** A few numbers make an opponent. The rest is on a second page, for those who need it. */
export const OPPONENT_SHEET: ActorSheetKind<OpponentModel> = {
  size: { width: 860, height: 680 },
  actions: SHEET_ACTIONS,
  mindTools,
  admit,
  frame: (actor, fields) => frame(actor, fields, typeName("Actor", actor.type)),
  tabs: [
    {
      id: "fight",
      label: "T20.Tab.fight",
      icon: "crosshairs",
      view: (actor, fields) =>
        fragment("t20/sheet/fight", {
          ...disciplineViews(actor, fields),
          buttons: powerButtons(actor, fields),
          blurb: plainText(actor.system.biography),
          weapons: weaponList(actor, fields),
          lists: aidLists(actor, fields),
        }),
    },
    {
      id: "character",
      label: "T20.Tab.character",
      icon: "user",
      view: (actor, fields) =>
        fragment("t20/sheet/opponent", {
          scores: scores(actor, fields, fields.isEditing ? ["con", "psi"] : []),
          lists: [skillList(actor, fields), featList(actor), armourList(actor, fields), gearList(actor, fields)],
        }),
    },
  ],
};

function attackFigures({ system }: T20Actor): Figure[] {
  return [
    { label: t("T20.Actor.FIELDS.baseAttack.label"), value: signed(system.baseAttack) },
    { label: t("T20.FeatStat.attack.ranged"), value: signed(system.attack("dex")) },
    { label: t("T20.FeatStat.attack.melee"), value: signed(system.attack("str")) },
    { label: t("T20.Sheet.mass"), value: massText(system.mass) },
  ];
}

/** The input holds the real score, and the button rolls with every boost. */
function scores({ system }: T20Actor, fields: Fields, typedElsewhere: readonly Ability[] = []): object[] {
  return ABILITIES.map((ability) => {
    const [name, score] = [t(`T20.Ability.${ability}`), system.score(ability)];
    const button: Button = {
      action: "rollAbility",
      label: name,
      detail: signed(system.modifier(ability)),
      data: { ability },
      skipsTab: fields.isEditing,
    };
    return {
      button,
      control:
        !typedElsewhere.includes(ability) && fields.of(`system.abilities.${ability}`, { label: name, look: "bare" }),
      now: score === system.abilities[ability] ? "" : t("Sheet.now", { value: score }),
    };
  });
}

function powerButtons({ system }: T20Actor, { isEditing }: Fields): Button[] {
  const buttons: (Button | false)[] = [
    ruling("gestalts") && system.isPsionic && { action: "gestalt", label: t("T20.Gestalt.form"), icon: "link" },
    isEditing && { ...browseButton("t20-powers"), label: t("T20.Sheet.browse"), look: "quiet" },
    ...(isEditing && game.user.isGM ? writingButtons() : []),
  ];
  return buttons.filter((button) => button !== false);
}

function writingButtons(): Button[] {
  return [
    { action: "addTalent", label: t("T20.Own.talent"), icon: "plus", look: "quiet" },
    { action: "addDiscipline", label: t("T20.Own.discipline"), icon: "plus", look: "quiet" },
    { ...createButton("t20Usage"), look: "quiet" },
  ];
}

function psionicButtons(actor: Character, fields: Fields): Button[] {
  const [isAwake, owed] = [hasAwakened(actor), actor.system.growthOwed];
  const canTrain = fields.isEditing && actor.system.psionic.feats.some(awakens);
  const dice = owed.map((sides) => `d${sides}`).join(" + ");
  const buttons: (Button | false)[] = [
    !isAwake && { action: "awaken", label: t("T20.Awakening.title"), icon: "wand-magic-sparkles", look: "primary" },
    isAwake &&
      owed.length > 0 && { action: "rollGrowth", label: t("T20.Growth.roll", { dice }), icon: "dice", look: "primary" },
    canTrain && { action: "train", label: t("T20.Sheet.train"), icon: "graduation-cap" },
    ...powerButtons(actor, fields),
    isAwake &&
      (fields.isEditing || isAwakeningUndone(actor)) &&
      game.user.isGM && { action: "rollAgain", label: t("T20.Awakening.again"), icon: "rotate-left", look: "quiet" },
  ];
  return buttons.filter((button) => button !== false);
}
