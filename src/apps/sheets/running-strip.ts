import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { keptByOthers, keptOnOthers, knownEffects } from "../../play/known-effects.ts";
import type { Running } from "../../play/running.ts";
import { runningRow, type RunningRow } from "../parts/running.ts";

/** The running effects above a sheet's tabs. Those that matter most show, and a fold names the rest. */

const ROWS_SHOWN = 3;

interface Listed extends Running {
  readonly row: RunningRow;
}

export function runningStrip(actor: PsionActor): { rows: RunningRow[]; folded: RunningRow[]; more: string } {
  const listed = listedOn(actor);
  const reminders = listed.filter(({ actor: { system }, effect }) => system.isReminder(effect));
  const others = listed.filter((each) => !reminders.includes(each)).sort((one, other) => rank(one) - rank(other));
  const rows = [...others.map(({ row }) => row), ...counted(reminders.map(({ row }) => row))];
  const folded = rows.splice(ROWS_SHOWN);
  const names = folded.map(({ name }) => name).join(", ");
  return { rows, folded, more: t("Effect.more", { count: folded.length, names }) };
}

function listedOn(actor: PsionActor): Listed[] {
  return [
    ...knownEffects(actor).map((effect) => ({ actor, effect, row: runningRow({ actor, effect }) })),
    ...keptOnOthers(actor).map((running) => ({ ...running, row: runningRow(running, { isKeepers: true }) })),
    ...keptByOthers(actor).map((running) => ({
      ...running,
      row: { ...runningRow(running, { namesActor: true }), due: "", buttons: [] },
    })),
  ];
}

/** What waits for a click comes first, then conditions, then whatever changes a number. */
function rank({ row, effect }: Listed): number {
  return [row.due !== "", effect.conditions.length > 0, effect.modifiers.length > 0, true].indexOf(true);
}

/** Rows that read alike become one, with the time and the button of the oldest. */
function counted(rows: readonly RunningRow[]): RunningRow[] {
  return rows.flatMap((row) => {
    const [first, ...repeats] = rows.filter(({ name, details }) => name === row.name && details === row.details);
    if (row !== first) return [];
    return repeats.length > 0
      ? { ...row, name: t("Effect.times", { name: row.name, count: repeats.length + 1 }) }
      : row;
  });
}
