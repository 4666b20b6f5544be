import { effectName } from "../../data/t20/effect-names.ts";
import type { AttackModel, BoostModel, CastingModel, CheckModel, GestaltModel } from "../../data/t20/messages.ts";
import { withMembers } from "../../data/t20/released-links.ts";
import { icon } from "../../platform/system.ts";
import type { CardRecord } from "../../rules/cards/record.ts";
import type { Effect } from "../../rules/effects.ts";
import { subjectOf } from "../../rules/t20/boosts.ts";
import { type AttackResult, resolveAttack } from "../../rules/t20/cards/attack.ts";
import { type BoostResult, resolveBoost } from "../../rules/t20/cards/boost.ts";
import { type CastingResult, resolveCasting } from "../../rules/t20/cards/casting.ts";
import { type CheckResult, resolveCheck } from "../../rules/t20/cards/check.ts";
import { type GestaltResult, type GestaltWorld, resolveGestalt } from "../../rules/t20/cards/gestalt.ts";
import type { World } from "../../rules/t20/facts.ts";
import { gestaltIn } from "../../rules/t20/running.ts";
import type { CardRules } from "../card-rules.ts";
import { findT20, linkBonus } from "./actors.ts";
import { factsAbout, worldOf } from "./world.ts";

/** Joins each T20 card's pure `resolve` to what it has to look up. */

const AIMED = {
  world: worldOf,
  facts: ({ actor }: { actor: string }, { caster }: { caster: string }) => factsAbout(actor, { user: caster }),
  describe,
};

export const CASTING_RULES: CardRules<CastingModel, CastingResult, World> = { ...AIMED, resolve: resolveCasting };

export const ATTACK_RULES: CardRules<AttackModel, AttackResult, World> = { ...AIMED, resolve: resolveAttack };

export const CHECK_RULES: CardRules<CheckModel, CheckResult, null> = {
  ...AIMED,
  resolve: resolveCheck,
  world: () => null,
};

export const BOOST_RULES: CardRules<BoostModel, BoostResult, World> = {
  ...AIMED,
  resolve: resolveBoost,
  facts: ({ actor }, { caster, data }) =>
    factsAbout(actor, { user: caster, subject: subjectOf(data.source, data.item) }),
};

export const GESTALT_RULES: CardRules<GestaltModel, GestaltResult, GestaltWorld> = {
  ...AIMED,
  resolve: resolveGestalt,
  world({ id, caster, targets }) {
    const members = targets.flatMap(({ actor }) => findT20(actor) ?? []);
    const standing = gestaltIn(findT20(caster)?.system.books.effects ?? []);
    return {
      bonuses: Object.fromEntries(members.map((member) => [member.uuid, linkBonus(member)])),
      linked: standing?.card === id ? withMembers(standing).targets : null,
    };
  },
};

function describe({ kind }: Effect, { title }: CardRecord<unknown>): Partial<Pick<Effect, "name" | "img">> {
  return { name: effectName(kind, title), ...(kind === "stun" && { img: icon("t20/assault") }) };
}
