import { t } from "../../../platform/i18n.ts";
import { type Scale, tableName } from "../../../play/trinity/casting.ts";
import { knownModes } from "../../../play/trinity/psion.ts";
import { extraPsiCap } from "../../../rules/trinity/declaration.ts";
import { MAX_DOTS } from "../../../rules/trinity/input.ts";
import { isResultTable } from "../../../rules/trinity/results.ts";
import type { Table } from "../../../rules/trinity/tables.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import type { Values } from "../../dialog/input.ts";
import type { Control, Group, Option } from "../../parts/controls.ts";
import { counted, dotsMeaning, resultText } from "../meaning.ts";
import { modeOptions, reachOptions, resultOptions, statOptions, unlearnedModes } from "../options.ts";
import { AIM, tableField } from "./aim-text.ts";
import { type Offered, offeredModes, scaleFor, type Subject, usedModes } from "./subject.ts";

/** The inputs of the power-roll dialog. */

/** The tables that most effects use. The others are folded away. */
const COMMON = ["range", "targets", "duration"];
/** How far the lists go. A typed aim can go farther. */
const LISTED = { dots: 7, goal: 8 };

export function castGroups(subject: Subject, values: Values): Group[] {
  const scale = scaleFor(subject, values);
  const isCommon = ({ key }: Table): boolean => COMMON.includes(key) || (key === "travel" && scale.teleports);
  const control = (table: Table): Control => tableControl(table, values, scale);
  const name = t("Trinity.Dialog.name");
  const cap = extraPsiCap(usedModes(subject, values));
  return [
    {
      controls: [
        { name: "name", label: name, placeholder: name, kind: "text", look: "bare" },
        ...offeredModes(subject, values).map(modeControl),
      ],
    },
    {
      controls: [
        {
          name: "extraPsi",
          label: t("Trinity.Source.extraPsi"),
          kind: "number",
          look: "inline",
          unit: t("Trinity.Allocator.of", { points: cap }),
        },
        { name: "willpower", label: t("Trinity.Source.willpower"), kind: "check" },
        { name: "impressive", label: t("Trinity.Dialog.impressive"), kind: "check" },
      ],
    },
    {
      legend: t("Trinity.Dialog.aim"),
      controls: [
        {
          name: AIM,
          label: t("Trinity.Dialog.say"),
          kind: "text",
          look: "wide",
          placeholder: t("Trinity.Dialog.example"),
        },
        ...scale.tables.filter(isCommon).map(control),
        ...resultControls(values, scale),
      ],
    },
    {
      legend: t("Trinity.Dialog.more"),
      folded: true,
      controls: [
        ...scale.tables.filter((table) => !isCommon(table)).map(control),
        { name: "cap", label: t("Trinity.Aim.cap"), kind: "number" },
        { name: "minimum", label: t("Trinity.Aim.minimum"), kind: "number" },
        coverControl(subject),
      ],
    },
  ];
}

function modeControl({ field, name, score }: Offered): Control {
  const levels = Array.from({ length: MAX_DOTS }, (_, at) => ({ value: at + 1, label: String(at + 1) }));
  return {
    name: field,
    label: t("Trinity.Dialog.mode", { name, score: counted("dots", score) }),
    kind: "segments",
    look: "inline",
    options: [{ value: 0, label: t("Trinity.Dialog.off") }, ...levels],
  };
}

function coverControl({ actor }: Subject): Control {
  const options = [{ value: "", label: t("Trinity.Dialog.none") }, ...modeOptions(unlearnedModes(knownModes(actor)))];
  return { name: "cover", label: t("Trinity.Dialog.cover"), kind: "select", options };
}

function tableControl({ key, measure, rows, factor }: Table, values: Values, scale: Scale): Control {
  const name = tableField(key);
  const dots = upTo(factor === 1 ? rows.length : Math.max(rows.length, LISTED.dots), values[name]);
  const options: Option[] = [
    { value: "", label: t(key === "travel" ? "Trinity.Dialog.inSight" : "Trinity.Dialog.unused") },
    { value: 0, label: t(key === "range" || key === "targets" ? "Trinity.Dialog.byTokens" : "Trinity.Dialog.any") },
    ...dots.map((value) => ({
      value,
      label: t(measure === "count" ? "Trinity.Dialog.countRow" : "Trinity.Dialog.row", {
        dots: value,
        meaning: dotsMeaning(key, value, scale),
      }),
    })),
  ];
  return { name, label: tableName(key, scale.tables), kind: "select", options };
}

function resultControls(values: Values, scale: Scale): Control[] {
  const shape = { result: values.result ?? "", stat: STATS.find((stat) => stat === values.stat) ?? "other" };
  const goals = [
    { value: 0, label: t("Trinity.Dialog.any") },
    ...upTo(LISTED.goal, values.goal).map((value) => ({ value, label: resultText(shape, value, scale) })),
  ];
  const controls: (Control | false)[] = [
    { name: "result", label: t("Trinity.Aim.result"), kind: "select", options: resultOptions(scale.tables) },
    shape.result === "modifier" && {
      name: "stat",
      label: t("Trinity.Aim.stat"),
      kind: "select",
      options: statOptions(),
    },
    isResultTable(shape.result) && { name: "goal", label: t("Trinity.Aim.goal"), kind: "select", options: goals },
    { name: "reach", label: t("Trinity.Aim.reach"), kind: "segments", look: "wide", options: reachOptions() },
    { name: "allOut", label: t("Trinity.Aim.allOut"), kind: "check", look: "wide" },
  ];
  return controls.filter((control) => control !== false);
}

/** From 1 to `last`, and the chosen value where it lies beyond. */
function upTo(last: number, chosen: string | undefined): number[] {
  const listed = Array.from({ length: last }, (_, at) => at + 1);
  return Number.isInteger(Number(chosen)) && Number(chosen) > last ? [...listed, Number(chosen)] : listed;
}
