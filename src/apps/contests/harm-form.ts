import type { PsionActor } from "../../documents/actor.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { listed, vocabularyWith } from "../../platform/quantities.ts";
import { icon } from "../../platform/system.ts";
import { postGmCard } from "../../play/contests/post.ts";
import { rollDice } from "../../play/dice.ts";
import { selectedActors } from "../../play/targets.ts";
import { type AmountWords, type HarmKind, readAmount, totalOf, typeIn } from "../../rules/contests/harm.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Formula } from "../../rules/formula.ts";
import { readIntent } from "../../rules/intent.ts";
import type { Quote } from "../dialog/form.ts";
import type { Values } from "../dialog/input.ts";
import { askRoll } from "../dialog/roll-dialog.ts";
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
  const picker = new ActorPicker(contests, () => (actor ? [actor] : selectedActors()));
  const words: AmountWords = {
    vocabulary: vocabularyWith(),
    types: new Map(kinds.map(({ type }) => [harm.name(type).toLowerCase(), type])),
    filler: listed(t("Contest.Harm.filler")),
  };
  const kindIn = (values: Values): HarmKind | undefined => kinds.find(({ type }) => type === values.type);
  const decision = await askRoll<Dealt>({
    title: t(`Contest.${way}.title`),
    game: contests.game,
    submit: { label: t(`Contest.${way}.submit`), icon: "check" },
    start: { amount: "", type: kinds[0]?.type ?? "" },
    focus: "amount",
    shown: (values) => picker.shown(values),
    follow(name, { amount = "" }) {
      const type = name === "amount" && typeIn(amount, words);
      return type ? { type } : undefined;
    },
    groups: (values) => [{ controls: controlsFor(contests, kinds, kindIn(values)) }, picker.group()],
    read(input) {
      const [kind, named] = [kindIn(input.values), typeIn(input.text("amount"), words)];
      if (!kind) throw new RulesError("type", "blank");
      const formula = readAmount("amount", input.text("amount"), words, kind.heals);
      if (named && named !== kind.type) throw new RulesError("amount", "twoTypes");
      const [ignoresArmour, intent] = [
        kind.meetsArmour && input.flag("ignoresArmour"),
        readIntent(input.text("intent")),
      ];
      return { kind, formula, ignoresArmour, intent, chosen: picker.read(input.values) };
    },
    quote: (dealt) => quoteFor(contests, dealt),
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

function controlsFor({ harm }: Contests, kinds: readonly HarmKind[], kind: HarmKind | undefined): Control[] {
  const options = kinds.map(({ type }) => ({ value: type, label: harm.name(type) }));
  const armour: Control = { name: "ignoresArmour", label: harm.ignoresArmour(), kind: "check" };
  return [
    { name: "amount", label: t("Contest.Harm.amount"), kind: "text", placeholder: t("Contest.Harm.amountHint") },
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

/** What each would lose or regain: exactly for a number, and at the least and the most for dice. */
function quoteFor(contests: Contests, { kind, formula: { count, sides, bonus }, ignoresArmour, chosen }: Dealt): Quote {
  const extremes = (count > 0 ? [1, sides] : [0]).map((face) => Array.from({ length: count }, () => face));
  const rows = chosen.map(({ actor, target }) => {
    const known = {
      bonus,
      ignoresArmour,
      facts: contests.harm.facts(actor),
      figure: (_term: string, computed: number) => computed,
    };
    const cells = extremes.map((dice) => {
      const { amounts, leaves } = kind.land({ ...known, dice, total: totalOf(dice, bonus) });
      const text = amountsText(contests, amounts) || t("Contest.Harm.noChange");
      return leaves ? `${text} · ${t(`Contest.Harm.Left.${leaves}`)}` : text;
    });
    return { label: target.name, cells };
  });
  return { lines: { ...(count > 0 && { columns: [t("Contest.Harm.least"), t("Contest.Harm.most")] }), rows } };
}
