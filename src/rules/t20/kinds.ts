import type { Effect } from "../effects.ts";
import type { Kind, Traits } from "./kind.ts";
import * as ALL from "./kinds/index.ts";
import type { EffectPart, Usage } from "./usage.ts";

/** What the rest of the system asks of the kinds, so that it never has to name one. */

export type EffectKind = keyof typeof ALL;
export type KindTerm = { [Name in EffectKind]: (typeof ALL)[Name] extends Kind<infer Term> ? Term : never }[EffectKind];
type Effects = Pick<Usage, "effects">;

export const KINDS: Readonly<Record<EffectKind, Kind<KindTerm>>> = { ...ALL };
export const EFFECT_KINDS = Object.keys(KINDS).filter((name): name is EffectKind => name in KINDS);

const TRAITS = new Map(Object.values(KINDS).flatMap(({ running = {} }) => Object.entries(running)));

export function kindsOf({ effects }: Effects): Kind<KindTerm>[] {
  return effects.map(({ kind }) => KINDS[kind]);
}

export function effectOf({ effects }: Effects, kind: EffectKind): EffectPart | undefined {
  return effects.find((effect) => effect.kind === kind);
}

/** Those that an editor offers. A weapon's land on whom it hits, and a drug's or an amplifier's on whoever takes it. */
export function kindsFor(item: "usage" | "weapon" | "booster"): EffectKind[] {
  return EFFECT_KINDS.filter((name) => {
    const { inGear, touches } = KINDS[name];
    return item === "usage" ? inGear !== "only" : !!inGear && (item === "booster" || touches !== "user");
  });
}

export function asksSave(usage: Effects): boolean {
  return kindsOf(usage).some(({ asks }) => asks === "save");
}

export function traitsOf({ kind }: Pick<Effect, "kind">): Traits {
  return TRAITS.get(kind) ?? {};
}

export function startsSecret(usage: Effects): boolean {
  return kindsOf(usage).some((kind) => kind.startsSecret);
}

export function isJourney(usage: Effects): boolean {
  return kindsOf(usage).some((kind) => kind.isJourney);
}

export function intentOf(usage: Effects): Kind["intent"] {
  return kindsOf(usage).find(({ intent }) => intent)?.intent;
}

export function raises(usage: Effects, what: Kind["raises"]): boolean {
  return kindsOf(usage).some((kind) => kind.raises === what);
}

export function touchesOnlyOthers(usage: Effects): boolean {
  return kindsOf(usage).some(({ touches }) => touches === "other" || touches === "others");
}
