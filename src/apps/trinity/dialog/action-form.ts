import { AbilityModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { shownName } from "../../../documents/actor.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { isItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { type Attempt, rollAction } from "../../../play/trinity/action.ts";
import { requireTrinity, type TrinityActor } from "../../../play/trinity/actors.ts";
import { type ExtendedStart, startExtended } from "../../../play/trinity/extended.ts";
import { type Pairing, pairingFor, traitName, traitsOf } from "../../../play/trinity/pool.ts";
import { itemWeapon, psiWeapons, type Weapon } from "../../../play/trinity/weapons.ts";
import { SIDES } from "../../../rules/trinity/dice.ts";
import { oddsOf } from "../../../rules/trinity/odds.ts";
import { judgeAction, poolOf } from "../../../rules/trinity/pool.ts";
import { oppositionNotes } from "../../contests/opposed.ts";
import type { Quote } from "../../dialog/form.ts";
import type { Input, Values } from "../../dialog/input.ts";
import { askRoll, type RollForm } from "../../dialog/roll-dialog.ts";
import type { Control } from "../../parts/controls.ts";
import { openSheet } from "../../sheets/open.ts";
import { CONTESTS, planOf } from "../contests.ts";
import { poolLines } from "../rolls.ts";
import { untrainedAbilities } from "../sheets/missing.ts";
import { aimedWith, attackNotes, weaponButtons, weaponParts } from "./attack-parts.ts";
import { effortControls, followActions, readAttempt, startValues } from "./attempt.ts";
import { EXTENDED } from "./extended-inputs.ts";
import { unableNotes, warnUnable } from "./unable.ts";

interface Start extends Pairing {
  readonly weapon?: Weapon;
}

interface Declared {
  readonly attempt: Attempt;
  readonly extended: (ExtendedStart & { readonly quote: Quote }) | null;
}

export async function useItem(
  owner: Actor.Implementation,
  item: Item.Implementation,
  options: UseOptions,
): Promise<Used> {
  const actor = requireTrinity(owner);
  if (isItemOf(item, AbilityModel)) return rollTrait(actor, { trait: item.system.attribute, ability: item }, options);
  if (isItemOf(item, WeaponModel)) return attack(actor, itemWeapon(actor, item), options);
  await openSheet(item);
  return null;
}

/** Attacks with a running effect, such as a plasma sword. */
export function strikeWith(actor: TrinityActor, effect: string): Promise<Used> {
  const weapon = psiWeapons(actor).find(({ id }) => id === effect);
  if (!weapon) throw new Refusal(t("Trinity.Weapon.gone"));
  return attack(actor, weapon);
}

export async function rollTrait(actor: TrinityActor, start: Start, options: UseOptions = {}): Promise<Used> {
  if (options.dialog === false) warnUnable(actor);
  const decision = await askRoll(actionForm(actor, start, options), options);
  if (!decision) return null;
  const { attempt, extended } = decision.choice;
  return extended ? startExtended(actor, attempt, extended, decision) : rollAction(actor, attempt, decision);
}

function actionForm(actor: TrinityActor, start: Start, { choices }: UseOptions): RollForm<Declared> {
  const values = startValues(actor, start);
  // A macro that declares fewer actions than have been taken starts a new count.
  const isNewCount = Number(choices?.actions) < Number(values.nth);
  return {
    ...(start.weapon && weaponParts(actor, start.weapon)),
    title: t("Trinity.Action.title", { name: shownName(actor) }),
    game: "trinity",
    width: 640,
    submit: { label: t("Trinity.Dialog.roll"), icon: "dice" },
    start: isNewCount ? { ...values, nth: "1" } : values,
    groups: (typed) => [
      { controls: controlsFor(actor, typed), buttons: weaponButtons(start.weapon) },
      ...(start.weapon ? [] : [EXTENDED.group()]),
    ],
    follow: followActions,
    read(input) {
      const attempt = readAttempt(actor, start.weapon, input);
      return { attempt, extended: start.weapon ? null : readExtended(actor, attempt, input) };
    },
    quote: ({ attempt, extended }) => extended?.quote ?? quote(actor, attempt),
    dice: ({ attempt, extended }) => ({ count: extended?.first.count ?? poolOf(attempt.parts), sides: SIDES }),
  };
}

function readExtended(actor: TrinityActor, { check }: Attempt, input: Input): Declared["extended"] {
  const variant = EXTENDED.read(input);
  if (!variant) return null;
  const [first, difficulty] = [CONTESTS.plan(actor, check, input), input.whole("difficulty")];
  const again = { modifier: input.whole("modifier", { min: -Infinity }), specialty: input.flag("specialty") };
  return { first, data: { ...variant.data, ...again, difficulty }, quote: variant.quote([first], difficulty) };
}

function attack(actor: TrinityActor, weapon: Weapon, options: UseOptions = {}): Promise<Used> {
  return rollTrait(actor, { ...pairingFor(actor, [weapon.ability]), weapon }, options);
}

function controlsFor(actor: TrinityActor, values: Values): Control[] {
  const traits = traitsOf(actor).map((value) => ({ value, label: traitName(value) }));
  const abilities = itemsOf(actor, AbilityModel).map(({ id, name }) => ({ value: id ?? "", label: name }));
  const untrained = untrainedAbilities(actor).map((value) => ({
    value,
    label: t(`Trinity.Ability.${value}`),
    ...(actor.system.isCharacter && { detail: t("Trinity.Action.untrained") }),
  }));
  const none = { value: "", label: t("Trinity.Dialog.none") };
  return [
    { name: "trait", label: t("Trinity.Action.trait"), kind: "select", options: traits },
    {
      name: "ability",
      label: t("Trinity.Action.ability"),
      kind: "select",
      options: [none, ...abilities, ...untrained],
    },
    { name: "difficulty", label: t("Trinity.Stat.difficulty"), kind: "number" },
    ...effortControls(actor, values),
  ];
}

/** The odds are against the nearest target. */
function quote(actor: TrinityActor, attempt: Attempt): Quote {
  const { parts, bought, rulings, hit } = attempt;
  const ranges = hit ? aimedWith(actor, hit) : [];
  const reached = ranges.flatMap(({ adds }) => adds ?? []);
  const difficulty = attempt.difficulty + (reached.length > 0 ? Math.min(...reached) : 0);
  const dice = poolOf(parts);
  const { success, botch } = oddsOf(dice, rulings, (tally) => judgeAction(tally, difficulty, bought));
  return {
    figures: [
      { label: t("Trinity.Card.dice"), value: dice, detail: t("Trinity.Action.difficulty", { difficulty }) },
      {
        label: t("Trinity.Action.succeeds"),
        value: percent(ranges.length > 0 && reached.length === 0 ? 0 : success),
        detail: t("Trinity.Quote.botch", { chance: percent(botch) }),
      },
    ],
    lines: poolLines(parts),
    notes: [
      ...unableNotes(actor),
      ...(hit ? attackNotes(hit, ranges) : oppositionNotes(CONTESTS, actor, attempt.check, planOf(attempt))),
    ],
  };
}
