import { AbilityModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { isItemOf, type ItemOf, itemsOf } from "../../../documents/item.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import { type Attempt, diceFor, type Part, rollAction } from "../../../play/trinity/action.ts";
import { requireTrinity, type TrinityActor } from "../../../play/trinity/psion.ts";
import { SIDES } from "../../../rules/trinity/dice.ts";
import { oddsOf } from "../../../rules/trinity/odds.ts";
import { attributeOf, judgeAction } from "../../../rules/trinity/traits.ts";
import type { Quote } from "../../dialog/form.ts";
import { shownName } from "../../sheets/actor-view.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import type { Group } from "../../parts/controls.ts";
import type { Lines } from "../../parts/views.ts";
import { openSheet } from "../../sheets/open.ts";
import { readAttempt, type Trait, traitName, traitsOf } from "./attempt.ts";

interface Start {
  readonly trait: Trait;
  readonly ability?: ItemOf<AbilityModel> | undefined;
  readonly weapon?: ItemOf<WeaponModel>;
}

export async function useItem(
  owner: Actor.Implementation,
  item: Item.Implementation,
  options: UseOptions,
): Promise<Used> {
  const actor = requireTrinity(owner);
  if (isItemOf(item, AbilityModel)) return rollTrait(actor, { trait: item.system.attribute, ability: item }, options);
  if (isItemOf(item, WeaponModel)) {
    const ability = itemsOf(actor, AbilityModel).find(({ system }) => system.key === item.system.ability);
    const trait = actor.system.isCharacter || ability ? attributeOf(item.system.ability) : "pool";
    return rollTrait(actor, { trait, ability, weapon: item }, options);
  }
  await openSheet(item);
  return null;
}

export async function rollTrait(actor: TrinityActor, start: Start, options: UseOptions = {}): Promise<Used> {
  const decision = await askRoll(
    {
      title: t("Trinity.Action.title", { name: shownName(actor) }),
      game: "trinity",
      width: 640,
      submit: { label: t("Trinity.Dialog.roll"), icon: "dice" },
      start: {
        trait: start.trait,
        ability: start.ability?.id ?? "",
        modifier: "0",
        difficulty: "0",
        willpower: "false",
      },
      groups: () => groups(actor),
      read: (input) => readAttempt(actor, start.weapon, input),
      quote,
      dice: (attempt) => ({ count: diceFor(attempt), sides: SIDES }),
    },
    options,
  );
  return decision && rollAction(actor, decision.choice, decision);
}

export function poolLines(parts: readonly Part[]): Lines {
  const rows = parts.map(({ label, dice }, at) => ({ label, cells: [at === 0 ? dice : signed(dice)] }));
  return { rows: [...rows, { label: t("Trinity.Card.dice"), cells: [diceFor({ parts })], isTotal: true }] };
}

function groups(actor: TrinityActor): Group[] {
  const traits = traitsOf(actor).map((value) => ({ value, label: traitName(value) }));
  const abilities = itemsOf(actor, AbilityModel).map(({ id, name }) => ({ value: id ?? "", label: name }));
  const none = { value: "", label: t("Trinity.Dialog.none") };
  return [
    {
      controls: [
        { name: "trait", label: t("Trinity.Action.trait"), kind: "select", options: traits },
        { name: "ability", label: t("Trinity.Action.ability"), kind: "select", options: [none, ...abilities] },
        { name: "modifier", label: t("Trinity.Action.modifier"), kind: "number" },
        { name: "difficulty", label: t("Trinity.Stat.difficulty"), kind: "number" },
        { name: "willpower", label: t("Trinity.Action.willpower"), kind: "check", look: "wide" },
      ],
    },
  ];
}

function quote({ parts, difficulty, bought, rulings, hit }: Attempt): Quote {
  const dice = diceFor({ parts });
  const { success, botch } = oddsOf(dice, rulings, (tally) => judgeAction(tally, difficulty, bought));
  return {
    figures: [
      { label: t("Trinity.Card.dice"), value: dice, detail: t("Trinity.Action.difficulty", { difficulty }) },
      {
        label: t("Trinity.Action.succeeds"),
        value: percent(success),
        detail: t("Trinity.Quote.botch", { chance: percent(botch) }),
      },
    ],
    lines: poolLines(parts),
    notes: hit
      ? [{ text: t("Trinity.Action.onAHit", { damage: t(`Trinity.Result.${hit.type}`, { levels: hit.levels }) }) }]
      : [],
  };
}
