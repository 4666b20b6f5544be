import { AbilityModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { OpponentModel } from "../../../data/trinity/opponent.ts";
import { rulingsInForce, setting } from "../../../data/trinity/settings.ts";
import { isItemOf, type ItemOf, itemsOf } from "../../../documents/item.ts";
import type { Used, UseOptions } from "../../../documents/upward.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import { icon } from "../../../platform/system.ts";
import { type Attempt, diceFor, type Part, rollAction } from "../../../play/trinity/action.ts";

import { requireTrinity, type TrinityActor } from "../../../play/trinity/psion.ts";
import { RulesError } from "../../../rules/errors.ts";
import { whole } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { SIDES } from "../../../rules/trinity/dice.ts";
import { oddsOf } from "../../../rules/trinity/odds.ts";
import { attributeOf, ATTRIBUTES, judgeAction } from "../../../rules/trinity/traits.ts";
import type { Quote } from "../../dialog/form.ts";
import type { Input } from "../../dialog/input.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import type { Group } from "../../parts/controls.ts";
import type { Lines } from "../../parts/views.ts";
import { openSheet } from "../../sheets/open.ts";

/** What an ordinary roll starts from. "pool" is an opponent's one pool, and the last two ignore wounds. */
export const TRAITS = [...ATTRIBUTES, "pool", "willpower", "psi"] as const;
export type Trait = (typeof TRAITS)[number];

interface Start {
  readonly trait: Trait;
  readonly ability?: ItemOf<AbilityModel> | undefined;
  readonly weapon?: ItemOf<WeaponModel>;
}

const MAX_MODIFIER = 30;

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
      title: t("Trinity.Action.title", { name: actor.name }),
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

function readAttempt(actor: TrinityActor, weapon: ItemOf<WeaponModel> | undefined, input: Input): Attempt {
  const { system } = actor;
  const trait = input.choice("trait", traitsOf(actor));
  const ability = itemsOf(actor, AbilityModel).find(({ id }) => id === input.text("ability"));
  if (input.text("ability") && !ability)
    throw new RulesError("ability", "notAChoice", { value: input.text("ability") });
  const willpower = input.flag("willpower");
  if (willpower && system.willpower.value < 1)
    throw new RulesError("willpower", "willpowerShort", { cost: 1, left: 0 });

  const isBodily = trait !== "willpower" && trait !== "psi";
  const extras = [
    { label: ability?.name ?? "", dice: ability?.system.score ?? 0 },
    { label: t("Trinity.Item.FIELDS.accuracy.label"), dice: weapon?.system.accuracy ?? 0 },
    { label: t("Trinity.Action.effects"), dice: isBodily ? system.modifier("dice") : 0 },
    { label: t("Trinity.Action.wounds"), dice: isBodily ? -system.woundPenalty : 0 },
    { label: t("Trinity.Action.modifier"), dice: input.whole("modifier", { min: -MAX_MODIFIER, max: MAX_MODIFIER }) },
  ];
  const parts = [{ label: traitName(trait), dice: ratingOf(actor, trait) }, ...extras.filter(({ dice }) => dice !== 0)];
  whole("modifier", diceFor({ parts }), { max: LIMITS.dice });
  const { successOn, tensTwice, damageLeft } = rulingsInForce();
  const hindrance = isBodily ? system.modifier("difficulty") : 0;
  return {
    title: weapon?.name ?? [traitName(trait), ability?.name].filter(Boolean).join(" + "),
    img: (weapon ?? ability)?.img ?? icon("shared/skill"),
    parts,
    difficulty: Math.min(input.whole("difficulty", { max: MAX_MODIFIER }) + Math.max(0, hindrance), LIMITS.dice),
    bought: willpower ? setting("willpowerBuys") : 0,
    rulings: { successOn, tensTwice, damageLeft },
    hit: weapon ? hitWith(actor, weapon.system) : null,
  };
}

function hitWith({ system }: TrinityActor, { damage, damageType, addsStrength }: WeaponModel): Attempt["hit"] {
  const levels = damage + (addsStrength ? system.attribute("strength") : 0);
  return { type: damageType, levels };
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

function traitsOf({ system }: TrinityActor): Trait[] {
  return TRAITS.filter((trait) => trait !== "pool" || !system.isCharacter);
}

function traitName(trait: Trait): string {
  if (trait === "pool") return t("Trinity.Actor.FIELDS.dice.label");
  return trait === "willpower" || trait === "psi" ? t(`Trinity.Meter.${trait}`) : t(`Trinity.Stat.${trait}`);
}

function ratingOf({ system }: TrinityActor, trait: Trait): number {
  if (trait === "pool") return system instanceof OpponentModel ? system.dice : 0;
  if (trait === "willpower") return system.willpower.max;
  return trait === "psi" ? system.psi : system.attribute(trait);
}
