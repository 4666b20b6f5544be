import { rungText } from "../../../data/trinity/rungs.ts";
import { t } from "../../../platform/i18n.ts";
import { knownModes } from "../../../play/trinity/modes.ts";
import { extraPsiCap } from "../../../rules/trinity/declaration.ts";
import { MAX_DOTS } from "../../../rules/trinity/input.ts";
import { isDamage } from "../../../rules/trinity/kinds.ts";
import { onlyListens, perceptionsOf } from "../../../rules/trinity/perception.ts";
import { AIM } from "../../../rules/trinity/typed/clauses.ts";
import type { FormGroup } from "../../dialog/form.ts";
import type { Values } from "../../dialog/input.ts";
import { intentControl, intentLabel, type IntentName } from "../../dialog/intent.ts";
import type { Control } from "../../parts/controls.ts";
import { counted } from "../meaning.ts";
import { modeOptions, unlearnedModes, upTo } from "../options.ts";
import { limitControls, resultControls, tableControls } from "./aim-lists.ts";
import { understood } from "./aim-text.ts";
import { type Offered, offeredModes, scaleFor, type Subject, usedModes } from "./subject.ts";

/** The inputs of the power-roll dialog: first what a newcomer needs, and then the rest, folded. */

/** For the levels that do more than listen or speak. */
const INTENTS: Readonly<Record<string, IntentName>> = {
  psychbending: "order",
  empathy: "feeling",
  photokinesis: "illusion",
};

export function castGroups(subject: Subject, values: Values): FormGroup[] {
  const [scale, used, offered] = [scaleFor(subject, values), usedModes(subject, values), offeredModes(subject, values)];
  const asked = intentFor(used[0], values);
  const leading = offered.filter((mode) => isLeading(subject, mode));
  const others = offered.filter((mode) => !leading.includes(mode));
  const aim: Control = {
    name: AIM,
    label: t("Trinity.Dialog.say"),
    kind: "text",
    look: "wide",
    placeholder: t("Trinity.Dialog.example"),
  };
  return [
    { controls: leading.map((mode) => modeControl(mode, values, !subject.mode)) },
    { controls: [intentControl(asked), aim], ...understood(values, scale, intentLabel(asked)) },
    { controls: resultControls(values, scale) },
    { controls: effortControls(extraPsiCap(used), values) },
    {
      legend: t("Trinity.Dialog.more"),
      folded: true,
      controls: [...tableControls(values, scale), ...limitControls(values, scale)],
    },
    {
      legend: t("Trinity.Dialog.combine"),
      folded: true,
      isOpen: others.some(({ field }) => used.some((mode) => mode.field === field)),
      controls: [
        ...others.map((mode) => modeControl(mode, values, true)),
        coverControl(subject),
        { name: "name", label: t("Trinity.Dialog.name"), kind: "text" },
      ],
    },
  ];
}

function intentFor(mode: Offered | undefined, values: Values): IntentName {
  if (!mode || isDamage(values.result ?? "")) return "other";
  const used = [{ key: mode.key, level: Number(values[mode.field]) }];
  if (!onlyListens(used)) return INTENTS[mode.key] ?? "other";
  return perceptionsOf(used).includes("message") ? "message" : "question";
}

/** The Mode that was clicked, those of a saved effect, or for Improvise all of them. */
function isLeading({ mode, effect }: Subject, { key }: Offered): boolean {
  return mode ? mode.key === key : (effect?.system.modes.some((saved) => saved.key === key) ?? true);
}

function modeControl({ field, key, name, score }: Offered, values: Values, canBeOff: boolean): Control {
  const levels = upTo(MAX_DOTS).map((level) => ({
    value: level,
    label: String(level),
    ...(!canBeOff && { detail: t(level > score ? "Trinity.Dialog.harder" : "Trinity.Cost.psi", { psi: level - 1 }) }),
  }));
  const chosen = Number(values[field]);
  return {
    name: field,
    label: t(canBeOff ? "Trinity.Dialog.mode" : "Trinity.Dialog.level", { name, score: counted("dots", score) }),
    kind: "segments",
    look: canBeOff ? "inline" : "wide",
    options: canBeOff ? [{ value: 0, label: t("Trinity.Dialog.off") }, ...levels] : levels,
    hint: upTo(MAX_DOTS).includes(chosen) ? rungText(key, chosen) : "",
  };
}

function effortControls(cap: number, values: Values): Control[] {
  const amounts = [0, ...upTo(cap, values.extraPsi)];
  return [
    {
      name: "extraPsi",
      label: t("Trinity.Dialog.extraPsi"),
      kind: "segments",
      look: "inline",
      options: amounts.map((value) => ({ value, label: value === 0 ? "0" : `+${value}` })),
    },
    { name: "willpower", label: t("Trinity.Dialog.willpower"), kind: "check", hint: t("Trinity.Dialog.willpowerHint") },
    {
      name: "impressive",
      label: t("Trinity.Dialog.impressive"),
      kind: "check",
      hint: t("Trinity.Dialog.impressiveHint"),
    },
  ];
}

function coverControl({ actor }: Subject): Control {
  const options = [{ value: "", label: t("Trinity.Dialog.none") }, ...modeOptions(unlearnedModes(knownModes(actor)))];
  return { name: "cover", label: t("Trinity.Dialog.cover"), kind: "select", options };
}
