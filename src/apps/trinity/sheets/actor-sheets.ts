import type { TrinityModel } from "../../../data/trinity/actor.ts";
import type { CharacterModel } from "../../../data/trinity/character.ts";
import { aptitudeName } from "../../../data/trinity/names.ts";
import type { OpponentModel } from "../../../data/trinity/opponent.ts";
import { t } from "../../../platform/i18n.ts";
import type { Button } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import { browseButton, createButton, typeName } from "../../sheets/items.ts";
import type { ActorSheetKind, ActorTab } from "../../sheets/kind.ts";
import { plainText } from "../../sheets/texts.ts";
import { admit, SHEET_ACTIONS } from "./actions.ts";
import { ADVANCEMENT_ACTIONS, ADVANCEMENT_TAB } from "./advancement.ts";
import { aptitudeOptions, modeOffers } from "./aptitudes.ts";
import { effectList } from "./effect-list.ts";
import { frame } from "./frame.ts";
import { belongings, weaponList } from "./gear-lists.ts";
import { ladderViews } from "./ladders.ts";
import { recentRows } from "./recent.ts";
import { abilityList, lifePage, movementRows, traitsPage } from "./traits.ts";
import { warnings } from "./warnings.ts";

const PSI_TAB: ActorTab<TrinityModel> = {
  id: "psiTab",
  label: "Trinity.Sheet.psiTab",
  icon: "brain",
  view(actor, fields) {
    const { isCharacter, psi, aptitude } = actor.system;
    if (!isCharacter && psi === 0 && !fields.isEditing) return null;
    const ladders = ladderViews(actor, fields);
    return fragment("trinity/sheet/psi", {
      aptitudes: fields.isEditing ? aptitudeOptions(aptitude, "none") : [],
      aptitudeName: aptitudeName(aptitude),
      offers: actor.isOwner && (fields.isEditing || ladders.length === 0) ? modeOffers(actor) : [],
      modes: {
        title: t("Trinity.Sheet.modes"),
        tools: [browseButton("trinity-modes"), createButton("trinityMode")],
      },
      ladders,
      effects: effectList(actor),
      recent: recentRows(actor),
    });
  },
};

export const CHARACTER_SHEET: ActorSheetKind<CharacterModel> = {
  size: { width: 990, height: 710 },
  actions: { ...SHEET_ACTIONS, ...ADVANCEMENT_ACTIONS },
  admit,
  warnings,
  life: lifePage,
  frame(actor, fields) {
    const roll = rollButton("willpower", t("Trinity.Sheet.rollWillpower"));
    return frame(actor, fields, { concept: actor.system.concept, roll });
  },
  tabs: [
    PSI_TAB,
    { id: "traits", label: "Trinity.Sheet.traits", icon: "user", view: traitsPage },
    {
      id: "gear",
      label: "Trinity.Sheet.gear",
      icon: "suitcase",
      view: (actor, fields) =>
        fragment("trinity/sheet/gear", { weapons: weaponList(actor, fields), ...belongings(actor, fields) }),
    },
    ADVANCEMENT_TAB,
  ],
};

export const OPPONENT_SHEET: ActorSheetKind<OpponentModel> = {
  size: { width: 820, height: 660 },
  actions: SHEET_ACTIONS,
  admit,
  frame(actor, fields) {
    const roll = rollButton("pool", t("Trinity.Sheet.roll"));
    return frame(actor, fields, { concept: typeName("Actor", actor.type), roll });
  },
  tabs: [
    {
      id: "numbers",
      label: "Trinity.Sheet.numbers",
      icon: "user",
      view(actor, fields) {
        const kit = [abilityList(actor, fields), ...Object.values(belongings(actor, fields))];
        return fragment("trinity/sheet/numbers", {
          movement: movementRows(actor),
          blurb: plainText(actor.system.biography),
          weapons: weaponList(actor, fields),
          kit,
        });
      },
    },
    PSI_TAB,
  ],
  firstTab: (actor) => (actor.items.some(({ isPower }) => isPower) ? PSI_TAB.id : "numbers"),
};

function rollButton(trait: "willpower" | "pool", label: string): Button {
  return { action: "rollTrait", label, icon: "dice", data: { trait } };
}
