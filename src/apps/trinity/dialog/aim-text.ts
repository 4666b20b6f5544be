import { tableName } from "../../../data/trinity/names.ts";
import { listText, t } from "../../../platform/i18n.ts";
import { tryRead } from "../../../rules/errors.ts";
import type { Scale } from "../../../rules/trinity/build.ts";
import { isResultTable, kindOf } from "../../../rules/trinity/kinds.ts";
import { suitedReach } from "../../../rules/trinity/modes.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import { AIM } from "../../../rules/trinity/typed/clauses.ts";
import { readAim, type TypedAim } from "../../../rules/trinity/typed/read-aim.ts";
import type { Part } from "../../../rules/trinity/typed/wishes.ts";
import { patchButton } from "../../dialog/form.ts";
import type { Values } from "../../dialog/input.ts";
import { INTENT, joinIntent } from "../../dialog/intent.ts";
import type { Group } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import { counted, dotsMeaning, resultText } from "../meaning.ts";
import { speechFor, VAGUE } from "../speech.ts";

/** The box in which an aim is typed: what its text does to the dialog's lists, and what the player is shown of that. */

const NOTHING: TypedAim = { parts: [], words: "", passedOver: [] };

export function tableField(key: string): string {
  return `table.${key}`;
}

export function typedAim(values: Values, scale: Scale): TypedAim {
  const text = values[AIM] ?? "";
  if (text.trim() === "") return NOTHING;
  const inUse = scale.tables.map(({ key }) => key).filter((key) => values[tableField(key)]);
  return readAim(text, speechFor(scale.tables), { ...scale, inUse, result: values.result ?? "" });
}

/** For drawing. Reading the form says what is wrong with the text. */
export function typedAimOrNothing(values: Values, scale: Scale): TypedAim {
  return tryRead(() => typedAim(values, scale)) ?? NOTHING;
}

/** The lists' values with a typed aim laid over them. */
export function withAim(values: Values, { parts }: TypedAim): Values {
  const said: Record<string, string> = {};
  for (const part of parts) {
    if (part.kind === "self") said.reach = "self";
    if (part.kind === "need" && !(part.dots === 0 && said[tableField(part.table)]))
      said[tableField(part.table)] = String(part.dots);
    if (part.kind === "result") Object.assign(said, { result: part.table }, part.goal && { goal: String(part.goal) });
    if ("stat" in part && part.stat) said.stat = part.stat;
  }
  for (const { table, isResult } of parts.filter((part) => part.kind === "spare")) {
    said.allOut = "true";
    if (!table) continue;
    // "As far as I can" must not take the damage out of a blast, so the result stays and the spare points go elsewhere.
    const keepsResult = said.result ? said.result !== table : !isResult && isResultTable(values.result ?? "");
    if (keepsResult) said.spill = table;
    else Object.assign(said, { result: table, spill: "" });
  }
  return { ...values, ...(said.result !== values.result && suitedTo(said.result, values)), ...said };
}

/** What follows from choosing another result. */
export function suitedTo(result: string | undefined, values: Values): Values {
  if (result === undefined) return {};
  return { goal: "0", allOut: String(result !== "utility"), reach: suitedReach(result, values.reach ?? "") };
}

/** Each part of the text beside what it was taken to mean. */
export function understood(values: Values, scale: Scale, intentLabel: string): Pick<Group, "fragment" | "buttons"> {
  const { parts, words, passedOver } = typedAimOrNothing(values, scale);
  const hints = passedOver.map(({ phrase, vague }) => {
    const table = VAGUE.find((each) => each === vague);
    return t(table ? `Trinity.Understood.Vague.${table}` : "Trinity.Understood.passedOver", { phrase });
  });
  const phrases = listText(amountsInIntent(values, scale).map(({ phrase }) => t("Mind.quoted", { text: phrase })));
  const moved = { [INTENT]: "", [AIM]: joinIntent(values[INTENT], values[AIM]) };
  return {
    fragment: fragment("trinity/understood", {
      parts: parts.map((part) => ({ phrase: part.phrase, meaning: meaningOf(part, scale) })),
      words: words && { phrase: words, meaning: intentLabel },
      hints: phrases ? [...hints, t("Trinity.Understood.inIntent", { phrases })] : hints,
    }),
    buttons: phrases ? [patchButton({ label: t("Trinity.Understood.moveIntent"), icon: "arrow-down" }, moved)] : [],
  };
}

/** What the intent's words would change, had they been typed as the aim. */
function amountsInIntent(values: Values, scale: Scale): Part[] {
  return typedAimOrNothing({ ...values, [AIM]: values[INTENT] ?? "" }, scale).parts.filter((part) => {
    if (part.kind === "need") return part.dots > 0 && values[tableField(part.table)] !== String(part.dots);
    return part.kind === "result" && !!part.goal && values.goal !== String(part.goal);
  });
}

function meaningOf(part: Part, scale: Scale): string {
  if (part.kind === "self") return t("Trinity.Reach.self");
  const table = part.table ? tableName(part.table, scale.tables) : t("Trinity.Understood.result");
  if (part.kind === "spare") return t("Trinity.Understood.spare", { table });
  if (part.kind === "result") {
    const stat = STATS.find((each) => each === part.stat) ?? "other";
    if (!part.goal) return stat === "other" ? table : t(`Trinity.Stat.${stat}`);
    const result = resultText({ result: part.table, stat }, part.goal, scale);
    return t(kindOf(part.table).grades ? "Trinity.Understood.grade" : "Trinity.Understood.goal", { table, result });
  }
  if (part.dots === 0) return table;
  const row = { table, meaning: dotsMeaning(part.table, part.dots, scale), dots: counted("dots", part.dots) };
  return t(part.table === "targets" ? "Trinity.Understood.heads" : "Trinity.Understood.row", row);
}
