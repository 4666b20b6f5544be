import type { ItemModel } from "../../../data/item.ts";
import { BoosterModel } from "../../../data/t20/gear.ts";
import { rulings } from "../../../data/t20/settings.ts";
import { DisciplineModel, FeatModel, RankedModel, TalentModel } from "../../../data/t20/training.ts";
import { addItems, addItemsUnchecked, type ItemData } from "../../../documents/edits.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { icon } from "../../../platform/system.ts";
import { type Character, idsOf, isCharacter, type T20Actor } from "../../../play/t20/actors.ts";
import { allowAnotherRoll, rollGrowth } from "../../../play/t20/awakening.ts";
import { runningFrom } from "../../../play/t20/boosts.ts";
import { learn } from "../../../play/t20/learning.ts";
import { concentratingOn } from "../../../play/t20/world.ts";
import { murmurFrom } from "../../../play/t20/murmur.ts";
import { oneOf } from "../../../rules/input.ts";
import { ABILITIES, modifier, SAVES } from "../../../rules/t20/abilities.ts";
import { rounds } from "../../../rules/clock.ts";
import { malfunctionRounds } from "../../../rules/t20/boosts.ts";
import { spanText } from "../../parts/time.ts";
import { awakens } from "../../../rules/t20/feats.ts";
import { testedAbility } from "../../../rules/t20/rulings.ts";
import { confirm } from "../../dialog/prompts.ts";
import type { Actions } from "../../parts/buttons.ts";
import { openSheet } from "../../sheets/open.ts";
import { traitCheck } from "../contests.ts";
import { askAwakening, askTraining } from "../dialog/awakening-dialog.ts";
import { isSwitchedOff } from "../dialog/boost-dialog.ts";
import { askCheck } from "../dialog/check-dialog.ts";
import { askFirstAid } from "../dialog/first-aid-dialog.ts";
import { askGestalt } from "../dialog/gestalt-dialog.ts";
import { askDiscipline, askTalent } from "./own-powers.ts";

export const SHEET_ACTIONS: Actions<T20Actor> = {
  murmur: murmurFrom,
  rollAbility(actor, data) {
    const ability = oneOf("ability", data.ability, ABILITIES);
    const check = traitCheck(ability);
    return askCheck(actor, {
      title: check.label,
      check,
      img: icon("shared/skill"),
      kind: "skill",
      bonus: actor.system.tested(ability),
    });
  },
  rollSave(actor, data) {
    const save = oneOf("save", data.save, SAVES);
    const check = traitCheck(save);
    return askCheck(actor, {
      title: check.label,
      check,
      img: icon("shared/armour"),
      kind: "save",
      bonus: actor.system.save(save),
    });
  },
  rollConcentration(actor) {
    const held = concentratingOn(actor);
    const names = held.map(({ name }) => name).join(", ");
    const check = {
      title: t("T20.Check.concentration"),
      img: icon("shared/psi"),
      bonus: actor.system.concentrationBonus,
    };
    const warning = names && t("T20.Check.atStake", { names });
    return askCheck(actor, { ...check, kind: "concentration", ends: idsOf(held), warning });
  },
  async malfunction(actor, { item }) {
    const booster = itemsOf(actor, BoosterModel).find(({ id }) => id === item);
    if (!booster) return;
    const stun = malfunctionRounds(booster.system.recipe) ?? 0;
    const bonus = modifier(actor.system.abilities[testedAbility("psi", rulings())]);
    const check = {
      title: t("T20.Boost.malfunction"),
      img: icon("t20/amplifier"),
      warning: t("T20.Boost.shock", { time: spanText(rounds(stun)) }),
    };
    await askCheck(actor, { ...check, kind: "malfunction", bonus, stun, ends: runningFrom(actor, booster) });
  },
  addTalent: async (actor) => addOwn(actor, await askTalent()),
  addDiscipline: async (actor) => addOwn(actor, await askDiscipline()),
  firstAid: (actor) => askFirstAid(actor),
  gestalt: (actor) => askGestalt(actor),
  /** Each type of Quantum Kinesis is a skill of its own, which the player names. */
  async addType(actor) {
    const skill = {
      name: t("T20.Discipline.quantumKinesis"),
      type: "t20Discipline",
      system: { discipline: "quantumKinesis" },
    } as const;
    const [item] = await addItems(actor, [skill]);
    await openSheet(item);
  },
};

export const CHARACTER_ACTIONS: Actions<Character> = {
  ...SHEET_ACTIONS,
  rollGrowth,
  awaken: (actor) => askAwakening(actor),
  train(actor) {
    const isTrained = actor.system.psionic.feats.some(({ kind }) => kind === "psionicTraining");
    return askTraining(actor, isTrained ? "advancedPsionicTraining" : "psionicTraining");
  },
  async rollAgain(actor) {
    if (await confirm(t("T20.Awakening.again"), t("T20.Awakening.againQuestion", { name: actor.name })))
      await allowAnotherRoll(actor);
  },
};

async function addOwn(actor: T20Actor, data: ItemData | null): Promise<void> {
  if (data) await addItems(actor, [data]);
}

/** A psionic feat opens its dialog, and a Talent or a Discipline brings along what belongs to it. */
export async function admit(actor: T20Actor, item: ItemOf<ItemModel>): Promise<boolean> {
  const { name } = item;
  const system: ItemModel = item.system;
  if (isSwitchedOff(system)) throw new Refusal(t("T20.Sheet.ruleIsOff", { name }));

  if (system instanceof FeatModel && system.feat !== "other" && isCharacter(actor)) {
    await (awakens({ kind: system.feat }) ? askAwakening : askTraining)(actor, system.feat);
    return false;
  }

  if (system instanceof RankedModel && isCharacter(actor) && !game.user.isGM && system.ranks > 0) {
    // Another character's ranks would get round this one's cap and budget.
    await addItemsUnchecked(actor, [
      { name, type: item.type, img: item.img ?? "", system: { ...system.toObject(), ranks: 0 } },
    ]);
    if (system instanceof DisciplineModel) await learn(actor, { disciplines: [system.discipline] });
    return false;
  }
  if (system instanceof TalentModel) await learn(actor, { talents: [system.talent], except: item });
  if (system instanceof DisciplineModel) await learn(actor, { disciplines: [system.discipline], except: item });
  return true;
}
