import type { PsionActor } from "../../documents/actor.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { listed, vocabulary } from "../../platform/quantities.ts";
import { icon } from "../../platform/system.ts";
import { postGmCard } from "../../play/contests/post.ts";
import { rollDice } from "../../play/dice.ts";
import { selectedActors } from "../../play/targets.ts";
import {
  type AmountWords,
  BOTH,
  type HarmKind,
  readAmount,
  saysAll,
  totalOf,
  typeIn,
} from "../../rules/contests/harm.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Formula } from "../../rules/formula.ts";
import { readIntent } from "../../rules/intent.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Quote } from "../dialog/form.ts";
import type { Values } from "../dialog/input.ts";
import { askRoll, diceByHand } from "../dialog/roll-dialog.ts";
import type { Control } from "../parts/controls.ts";
import { ActorPicker, type Chosen } from "./actor-picker.ts";
import type { Contests } from "./contests.ts";
import { amountsText } from "./harm-card.ts";

interface Dealt {
  readonly kind: HarmKind;
  readonly formula: Formula;
  readonly ignoresArmour: boolean;
  readonly intent: string;
  readonly chosen: readonly Chosen[];
}

/** Damages or heals `actor` if one is given, and else the selected tokens. */
export async function askHarm(contests: Contests, way: "Damage" | "Healing", actor: PsionActor | null): Promise<void> {
  const { harm } = contests;
  const kinds = harm.kinds.filter(({ heals }) => heals === (way === "Healing"));
  const picker = new ActorPicker(contests, actor ? [actor] : selectedActors());
  const { spelt, words } = wordsFor(contests, kinds);
  const kindIn = (values: Values): HarmKind | undefined => {
    const { amount = "", type } = values;
    // A letter counts only while it stands there, since "2 l" may be the start of "2 levels".
    const stated = (!typeIn(amount, spelt) && typeIn(amount, words)) || type || (saysAll(amount, words) && BOTH);
    const helps = (kind: HarmKind): boolean =>
      kind.heals && !kind.isNoWound && mostHealed(contests, kind, picker.ticked(values)) > 0;
    return kinds.find((kind) => (stated ? kind.type === stated : helps(kind))) ?? kinds[0];
  };
  const decision = await askRoll<Dealt>({
    title: t(`Contest.${way}.title`),
    game: contests.game,
    submit: { label: t(`Contest.${way}.submit`), icon: "check" },
    start: { amount: "", type: "" },
    focus: "amount",
    shown: (values) => ({ ...picker.shown(values), type: kindIn(values)?.type ?? "" }),
    follow(name, { amount = "" }) {
      const type = name === "amount" && typeIn(amount, spelt);
      return type ? { type } : undefined;
    },
    groups: (values) => [{ controls: controlsFor(contests, kinds, kindIn(values)) }, picker.group()],
    read(input) {
      const [kind, named] = [kindIn(input.values), typeIn(input.text("amount"), words)];
      if (!kind) throw new RulesError("type", "blank");
      const formula = saysAll(input.text("amount"), words)
        ? { count: 0, sides: 0, bonus: mostHealed(contests, kind, picker.ticked(input.values)) }
        : readAmount("amount", input.text("amount"), words, kind.heals);
      if (named && named !== kind.type) throw new RulesError("amount", "twoTypes");
      const [ignoresArmour, intent] = [
        kind.meetsArmour && input.flag("ignoresArmour"),
        readIntent(input.text("intent")),
      ];
      const chosen = picker.read(input.values);
      if (kind.heals) requireWounds(contests, kind, picker.ticked(input.values));
      return { kind, formula, ignoresArmour, intent, chosen };
    },
    quote: (dealt, values) => quoteFor(contests, dealt, diceByHand(values, dealt.formula.sides)),
    dice: ({ formula }) => formula,
  });
  if (!decision) return;

  const { kind, formula, ignoresArmour, intent, chosen } = decision.choice;
  const { faces: dice, ...rolled } = await rollDice(formula.count, formula.sides, decision);
  const targets = chosen.map(({ target }) => target);
  // A public card about hidden tokens alone would tell the players that somebody is there.
  const isUnseen = decision.mode === "public" && targets.every(({ concealed }) => concealed);
  await postGmCard({
    type: `${contests.game}Harm`,
    data: { kind: kind.key, dice, sides: formula.sides, bonus: formula.bonus, ignoresArmour },
    title: t(`Contest.${way}.name`),
    img: icon(kind.heals ? "shared/healing" : "shared/damage"),
    privacy: privacyOf(isUnseen ? "gm" : decision.mode),
    intent,
    targets,
    ...rolled,
  });
}

/** `spelt` knows the types by their full names, and `words` by their short ones too, as in "3L". */
function wordsFor({ harm }: Contests, kinds: readonly HarmKind[]): Record<"spelt" | "words", AmountWords> {
  const types = kinds.map(({ type }) => type).filter((type) => type !== BOTH);
  const names = types.map((type) => [harm.name(type).toLowerCase(), type] as const);
  const short = listed(t("Contest.Harm.short")).flatMap((pair) => {
    const [word = "", type = ""] = pair.split("=");
    return types.includes(type) ? [[word, type] as const] : [];
  });
  const spelt = {
    vocabulary: vocabulary(),
    example: t("Contest.Harm.example"),
    types: new Map(names),
    hasPools: !!harm.hasPools,
    filler: listed(t("Contest.Harm.filler")),
    all: kinds.some(({ heals }) => heals) ? listed(t("Contest.Harm.all")) : [],
  };
  return { spelt, words: { ...spelt, types: new Map([...names, ...short]) } };
}

function requireWounds(contests: Contests, kind: HarmKind, actors: readonly PsionActor[]): void {
  if (mostHealed(contests, kind, actors) > 0) return;
  const areDead = actors.every(({ system }) => system.conditions.includes("dead"));
  throw new RulesError("type", areDead ? "pastHealing" : "nothingToHeal");
}

/** The most that a healing can do for any of them. */
function mostHealed({ harm }: Contests, kind: HarmKind, actors: readonly PsionActor[]): number {
  const dose = { dice: [], bonus: LIMITS.magnitude, total: LIMITS.magnitude, ignoresArmour: false, figure: asComputed };
  return Math.max(
    0,
    ...actors.flatMap((actor) => Object.values(kind.land({ ...dose, facts: harm.facts(actor) }).amounts)),
  );
}

function asComputed(_term: string, computed: number): number {
  return computed;
}

function controlsFor({ harm }: Contests, kinds: readonly HarmKind[], kind: HarmKind | undefined): Control[] {
  const options = kinds.map(({ type }) => ({
    value: type,
    label: (type === BOTH ? t("Contest.Harm.both") : harm.name(type)).replace(/^./u, (first) => first.toUpperCase()),
  }));
  const armour: Control = { name: "ignoresArmour", label: harm.ignoresArmour(), kind: "check" };
  return [
    {
      name: "amount",
      label: t("Contest.Harm.amount"),
      kind: "text",
      placeholder: t(kind?.heals ? "Contest.Harm.healingHint" : "Contest.Harm.amountHint"),
    },
    ...(kind?.meetsArmour ? [armour] : []),
    { name: "type", label: t("Contest.Harm.type"), kind: "segments", options, look: "wide" },
    {
      name: "intent",
      label: t("Contest.Harm.cause"),
      kind: "text",
      placeholder: t("Contest.Harm.causeHint"),
      look: "wide",
    },
  ];
}

/** What each would lose or regain: exactly, or at the least and the most for dice that are still to be rolled. */
function quoteFor(contests: Contests, dealt: Dealt, byHand: readonly number[] = []): Quote {
  const { kind, formula, ignoresArmour, chosen } = dealt;
  const { count, sides, bonus } = formula;
  const isKnown = byHand.length === count;
  const extremes = isKnown ? [byHand] : [1, sides].map((face) => Array.from({ length: count }, () => face));
  const rows = chosen.map(({ actor, target }) => {
    const known = {
      bonus,
      ignoresArmour,
      facts: contests.harm.facts(actor),
      figure: asComputed,
    };
    const cells = extremes.map((dice) => {
      const { amounts, leaves } = kind.land({ ...known, dice, total: totalOf(dice, bonus) });
      const text = amountsText(contests, amounts) || t("Contest.Harm.noChange");
      return leaves ? `${text} · ${t(`Contest.Harm.Left.${leaves}`)}` : text;
    });
    return { label: target.name, cells };
  });
  return { lines: { ...(!isKnown && { columns: [t("Contest.Harm.least"), t("Contest.Harm.most")] }), rows } };
}
