import { AbilityModel } from "../../data/trinity/gear.ts";
import type { ActionModel } from "../../data/trinity/messages.ts";
import { type ItemOf, itemsOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import type { Attempt } from "../../play/trinity/action.ts";
import { findTrinity, type TrinityActor } from "../../play/trinity/actors.ts";
import { isBodily, type Pairing, skillOf, traitName, TRAITS } from "../../play/trinity/pool.ts";
import { Figures } from "../../rules/cards/figures.ts";
import type { CardRecord } from "../../rules/cards/record.ts";
import type { Check, Plan, Score } from "../../rules/contests/roll.ts";
import { COUNTERS, DICE_RULES, rulingsOf, scoringIn } from "../../rules/trinity/checks.ts";
import { SIDES } from "../../rules/trinity/dice.ts";
import { HARM_KINDS, harmFacts } from "../../rules/trinity/harm.ts";
import { poolOf } from "../../rules/trinity/pool.ts";
import { ABILITY_KEYS, type AbilityKey, attributeOf } from "../../rules/trinity/traits.ts";
import type { Contests, Skill, Trait } from "../contests/contests.ts";
import { Input } from "../dialog/input.ts";
import { effortControls, readAttempt, startValues } from "./dialog/attempt.ts";
import { EXTENDED } from "./dialog/extended-inputs.ts";
import { counted } from "./meaning.ts";
import { shownDice } from "./rolls.ts";

const HARM_TERMS = ["bashing", "lethal", "soak", "levels", "willpower"] as const;

/** Trinity's side of opposed rolls, and of the GM's requests and damage. */
export const CONTESTS: Contests<TrinityActor> = {
  game: "trinity",
  diceRules: DICE_RULES,
  find: findTrinity,
  traits: () => TRAITS.filter((key) => key !== "pool").map(traitFor),
  skills(actors) {
    const own = actors.flatMap((actor) => itemsOf(actor, AbilityModel));
    const added = own.map((item) => ({ key: skillOf(item), label: item.name, trait: item.system.attribute }));
    return [...new Map([...added, ...ABILITY_KEYS.map(skillFor)].map((skill) => [skill.key, skill])).values()];
  },
  checkOf,
  counter(check) {
    const ability = ABILITY_KEYS.find((key) => key === check.skill);
    const isShared = TRAITS.some((key) => key === check.trait && key !== "pool");
    const answer = (ability && COUNTERS[ability]) ?? (isShared ? null : (ability ?? "willpower"));
    if (answer === null) return check;
    return answer === "willpower"
      ? checkOf(traitFor(answer))
      : checkOf(traitFor(attributeOf(answer)), skillFor(answer));
  },
  // An answer uses none of the turn's actions, so the inputs for several actions are left out.
  controls: (actor, check) =>
    effortControls(actor, startValues(actor, pairingOf(actor, check))).filter(
      ({ name }) => name !== "actions" && name !== "nth",
    ),
  plan(actor, check, input) {
    const { specialty = "", willpower = "" } = input.values;
    const chosen = { specialty, willpower, modifier: input.text("modifier") || "0", actions: "1", nth: "1" };
    const values = { ...startValues(actor, pairingOf(actor, check)), ...chosen };
    return { ...planOf(readAttempt(actor, undefined, new Input(values))), label: check.label };
  },
  variant: EXTENDED,
  words: {
    labels: () => ({
      trait: t("Trinity.Action.trait"),
      skill: t("Trinity.Action.ability"),
      difficulty: t("Trinity.Stat.difficulty"),
      bonus: t("Trinity.Contest.bought"),
    }),
    usualDifficulty: "0",
    plan: ({ count }) => counted("dice", count),
    total: (total) => counted("successes", total),
    roll: ({ dice, rulings, total }) => ({
      dice: shownDice(dice, scoringIn(rulings)),
      sum: counted("successes", total),
    }),
  },
  harm: {
    kinds: HARM_KINDS,
    hasPools: true,
    facts: ({ system }) =>
      harmFacts(system.health, system.soak(), Math.max(system.willpower.max - system.willpower.value, 0)),
    name: (term) => t(`Trinity.Contest.${HARM_TERMS.find((each) => each === term) ?? "levels"}`),
    ignoresArmour: () => t("Trinity.Contest.noSoak"),
  },
};

/** An attack is answered by a defence instead. In a contest, the roll's difficulty comes off its successes. */
export function openingOf({ data, overrides }: CardRecord<ActionModel, unknown>): Score | null {
  if (data.hit) return null;
  const figures = new Figures(overrides);
  const rulings = rulingsOf(data.rulings, figures.number("difficulty", data.difficulty));
  return DICE_RULES.score({ label: "", dice: figures.dice("dice", data.dice, SIDES), bonus: data.bought, rulings });
}

export function planOf({ title, parts, bought, rulings, difficulty }: Attempt): Plan {
  return { label: title, count: poolOf(parts), bonus: bought, rulings: rulingsOf(rulings, difficulty) };
}

function checkOf(trait: Trait, skill?: Skill): Check {
  return { trait: trait.key, skill: skill?.key ?? "", label: skill ? `${trait.label} + ${skill.label}` : trait.label };
}

function traitFor(key: Pairing["trait"]): Trait {
  return { key, label: traitName(key), standsAlone: !isBodily(key) };
}

function skillFor(key: AbilityKey): Skill {
  return { key, label: t(`Trinity.Ability.${key}`), trait: attributeOf(key) };
}

/** An opponent who lacks the Ability uses its one pool. */
function pairingOf(actor: TrinityActor, check: Check): Pairing {
  const isNamed = (item: ItemOf<AbilityModel>): boolean => skillOf(item) === check.skill;
  const ability = itemsOf(actor, AbilityModel).find(isNamed);
  const { isCharacter } = actor.system;
  const trait = TRAITS.find((key) => key === check.trait && !(key === "pool" && isCharacter)) ?? "willpower";
  return { trait: isCharacter || ability || !check.skill ? trait : "pool", ability };
}
