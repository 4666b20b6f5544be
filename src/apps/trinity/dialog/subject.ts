import { EffectModel, ModeModel, type Plan } from "../../../data/trinity/powers.ts";
import { tablesInForce } from "../../../data/trinity/settings.ts";
import type { UseOptions } from "../../../documents/handlers.ts";
import { isItemOf, type ItemOf } from "../../../documents/item.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { knownModes, modeFor, modeOf } from "../../../play/trinity/modes.ts";
import { type Scale, scaleOf } from "../../../rules/trinity/build.ts";
import { type Mode, MODES, usualUse } from "../../../rules/trinity/modes.ts";
import { isResultTable } from "../../../rules/trinity/kinds.ts";
import { AIM } from "../../../rules/trinity/typed/clauses.ts";
import type { Values } from "../../dialog/input.ts";
import { textOf } from "../../parts/controls.ts";
import { tableField } from "./aim-text.ts";

/** Who is casting, and what they clicked: a Mode, a saved effect, or neither. */
export interface Subject {
  readonly actor: TrinityActor;
  readonly item: Item.Implementation | null;
  readonly mode: Mode | null;
  readonly effect: ItemOf<EffectModel> | null;
}

/** A Mode that the dialog offers, with the name of the field that holds its level. */
export interface Offered extends Mode {
  readonly field: string;
}

export function subjectOf(actor: TrinityActor, item: Item.Implementation | null): Subject {
  return {
    actor,
    item,
    mode: isItemOf(item, ModeModel) ? modeOf(item) : null,
    effect: isItemOf(item, EffectModel) ? item : null,
  };
}

/** The Mode that was clicked, the others that are known, and those that have to be covered. */
export function offeredModes({ actor, mode, effect }: Subject, values: Values): Offered[] {
  const known = knownModes(actor);
  const keys = [mode?.key, ...known.map(({ key }) => key), ...(effect?.system.modes.map(({ key }) => key) ?? [])];
  const covered = Object.keys(MODES).filter((key) => key === values.cover || (values[modeField(key)] ?? "0") !== "0");
  return [...new Set([...keys, ...covered])].flatMap((key) =>
    key === undefined ? [] : { ...modeFor(key, known), field: key === mode?.key ? "level" : modeField(key) },
  );
}

export function usedModes(subject: Subject, values: Values): Offered[] {
  return offeredModes(subject, values).filter(({ field }) => (values[field] ?? "0") !== "0");
}

export function scaleFor(subject: Subject, values: Values): Scale {
  return scaleOf(subject.actor.system.psi, usedModes(subject, values), tablesInForce());
}

export function modeField(key: string): string {
  return `mode.${key}`;
}

/** Improvise opens at level 1, the cheapest. A macro that shows no dialog casts at the full score, as it always has. */
export function startValues(subject: Subject, { dialog, choices = {} }: UseOptions): Values {
  const { actor, mode, effect } = subject;
  const offered = offeredModes(subject, {});
  const blank = { ...Object.fromEntries(offered.map(({ field }) => [field, "0"])), cover: "", [AIM]: "" };
  if (effect) {
    const { modes, aim, extraPsi, willpower, impressive } = effect.system;
    return { ...blank, ...choicesFor(actor, { name: effect.name, modes, aim, extraPsi, willpower, impressive }) };
  }
  const [first] = offered;
  const isUnseen = dialog === false;
  const level = first && (mode || isUnseen) ? Math.max(1, first.score) : 1;
  return {
    ...blank,
    ...(first && { [first.field]: String(level) }),
    ...usualAim(first?.key ?? "", isUnseen ? undefined : Number(choices[first?.field ?? ""] ?? level)),
    name: "",
    extraPsi: "0",
    willpower: "false",
    impressive: "false",
    cap: "",
    minimum: "",
  };
}

export function usualAim(mode: string, level?: number): Values {
  const { result, reach, tables, stat = "soak", allOut = isResultTable(result) } = usualUse(mode, level);
  const needs = tables.map((table) => ({ table, dots: 0 }));
  return {
    ...needValues(needs),
    result,
    reach,
    stat,
    goal: "0",
    spill: "",
    allOut: String(allOut),
  };
}

/** A casting as a card or a saved effect stores it. */
export interface Earlier extends Pick<Plan, "aim" | "extraPsi" | "willpower" | "impressive"> {
  readonly name: string;
  readonly modes: readonly { readonly key: string; readonly level: number }[];
}

/** The `choices` with which Improvise casts the same again. */
export function choicesFor(
  actor: TrinityActor,
  { name, modes, aim, extraPsi, willpower, impressive }: Earlier,
): Values {
  const { needs, minimum, ...shape } = aim;
  const plain = Object.entries({ ...shape, name, minimum: minimum || "", extraPsi, willpower, impressive });
  return {
    ...Object.fromEntries(plain.map(([field, value]) => [field, textOf(value)])),
    ...Object.fromEntries(knownModes(actor).map(({ key }) => [modeField(key), "0"])),
    ...Object.fromEntries(modes.map(({ key, level }) => [modeField(key), String(level)])),
    ...needValues(needs),
  };
}

/** A table that is not in use is blank. */
function needValues(needs: readonly { table: string; dots: number }[]): Values {
  const dotsIn = (key: string): string => textOf(needs.find(({ table }) => table === key)?.dots);
  return Object.fromEntries(tablesInForce().map(({ key }) => [tableField(key), dotsIn(key)]));
}
