import { BoosterModel } from "../../../data/t20/gear.ts";
import { rulings } from "../../../data/t20/settings.ts";
import { addItems, type ItemData } from "../../../documents/edits.ts";
import type { Used } from "../../../documents/handlers.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { icon } from "../../../platform/system.ts";
import { type Character, idsOf, type T20Actor } from "../../../play/t20/actors.ts";
import { allowAnotherRoll } from "../../../play/t20/awakening.ts";
import { runningFrom } from "../../../play/t20/boosts.ts";
import { rollGrowth } from "../../../play/t20/growth.ts";
import { murmurFrom } from "../../../play/t20/murmur.ts";
import { concentratingOn } from "../../../play/t20/world.ts";
import { rounds } from "../../../rules/clock.ts";
import { oneOf } from "../../../rules/input.ts";
import { ABILITIES, SAVES } from "../../../rules/t20/abilities.ts";
import { malfunctionBonus } from "../../../rules/t20/bonuses.ts";
import { malfunctionRounds } from "../../../rules/t20/boosts.ts";
import { confirm } from "../../dialog/prompts.ts";
import type { Actions } from "../../parts/buttons.ts";
import { spanText } from "../../parts/time.ts";
import { openSheet } from "../../sheets/open.ts";
import { CONTESTS, traitCheck } from "../contests.ts";
import { askAwakening } from "../dialog/awakening-dialog.ts";
import { askCheck, type Asked } from "../dialog/check-dialog.ts";
import { askFirstAid } from "../dialog/first-aid-dialog.ts";
import { askGestalt } from "../dialog/gestalt-dialog.ts";
import { askTraining } from "../dialog/training-dialog.ts";
import { askDiscipline, askTalent } from "./own-powers.ts";

export const SHEET_ACTIONS: Actions<T20Actor> = {
  murmur: murmurFrom,
  rollAbility(actor, data) {
    const ability = oneOf("ability", data.ability, ABILITIES);
    const skills = CONTESTS.skills([actor]).filter(({ trait }) => trait === ability);
    return askTrait(actor, ability, {
      img: icon("shared/skill"),
      kind: "skill",
      bonus: actor.system.tested(ability),
      skills,
    });
  },
  rollSave(actor, data) {
    const save = oneOf("save", data.save, SAVES);
    return askTrait(actor, save, { img: icon("shared/armour"), kind: "save", bonus: actor.system.save(save) });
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
    const bonus = malfunctionBonus(actor.system, rulings());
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

function askTrait(
  actor: T20Actor,
  trait: string,
  asked: Pick<Asked, "img" | "kind" | "bonus" | "skills">,
): Promise<Used> {
  const check = traitCheck(trait);
  return askCheck(actor, { ...asked, title: check.label, check });
}

async function addOwn(actor: T20Actor, data: ItemData | null): Promise<void> {
  if (data) await addItems(actor, [data]);
}
