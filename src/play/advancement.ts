import type { Advancing } from "../data/advancement.ts";
import type { PsionModel } from "../data/psion.ts";
import { findPsion, isPsion, type PsionActor } from "../documents/actor.ts";
import { addItems, edit, editUnchecked, type ItemData } from "../documents/edits.ts";
import { explain, t } from "../platform/i18n.ts";
import { Refusal, requireGm } from "../platform/refusal.ts";
import { type Change, checkUndo, type Line, type LineKey, nextKey, undoneValue } from "../rules/advancement.ts";
import { RulesError } from "../rules/errors.ts";
import { keepingMeters } from "./meters.ts";

export type Advancer = PsionActor<PsionModel & Advancing>;

export interface Purchase extends Pick<Line, "label" | "amount" | "unit"> {
  readonly changes: readonly Change[];
  /** The Item that the change of kind "new" is made to. */
  readonly adds?: ItemData | undefined;
}

/** Each line is worked out from what the one before has stored. */
const queue = new foundry.utils.Semaphore(1);

export function isAdvancer(actor: unknown): actor is Advancer {
  return isPsion(actor) && "advancement" in actor.system;
}

/** Runs `plan` when its turn comes, then makes its changes and writes its line. Resolves the line's key. */
export function advance(actor: Advancer, plan: () => Promise<Purchase> | Purchase, isAward = false): Promise<string> {
  return queue.add(async () => {
    const { adds, ...purchase } = await plan();
    const [added] = adds ? await addItems(actor, [adds]) : [];
    const changes = purchase.changes.map((each) => (each.kind === "new" ? { ...each, item: added?.id ?? "" } : each));
    const line: Line = { ...purchase, changes, date: Date.now(), isAward, setBy: "", undone: false };
    const key = nextKey(actor.system.advancement);
    // The line goes first: should an Item's write fail, undoing it still brings the XP back.
    await writeOwn(actor, changes, ({ to }) => to, { [key]: line });
    await writeItems(actor, changes, ({ to }) => to);
    return key;
  });
}

export async function awardXp(actors: readonly Advancer[], amount: number, reason: string): Promise<LineKey[]> {
  requireGm();
  const lines: LineKey[] = [];
  for (const actor of actors) {
    const plan = (): Purchase => {
      const { path, value } = actor.system.earned;
      const change: Change = { item: "", path, from: value, to: value + amount, kind: "total" };
      return { label: reason || t("Advance.award"), amount, unit: "xp", changes: [change] };
    };
    lines.push({ actor: actor.uuid, key: await advance(actor, plan, true) });
  }
  return lines;
}

/** Writes the line of a change that has been made already. `plan` gives null where none is called for. */
export function addLine(actor: Advancer, plan: () => Line | null): Promise<Line | null> {
  return queue.add(async () => {
    const line = plan();
    if (line) await edit(actor, { "system.advancement": { [nextKey(actor.system.advancement)]: line } });
    return line;
  });
}

export function undoLine(actor: Advancer, key: string): Promise<void> {
  return queue.add(async () => {
    const { advancement, xpLeft } = actor.system;
    const line = advancement[key];
    if (!line || line.undone) return;
    if (line.isAward) requireGm();
    checkUndo(advancement, key, xpLeft);
    await writeItems(actor, line.changes, undoneValue);
    await writeOwn(actor, line.changes, undoneValue, { [key]: { ...line, undone: true } });
  });
}

/** Those of these lines that are still in force. */
export function inForce(lines: readonly LineKey[]): { actor: Advancer; key: string }[] {
  return lines.flatMap(({ actor: uuid, key }) => {
    const actor = findPsion(uuid);
    return isAdvancer(actor) && actor.system.advancement[key]?.undone === false ? { actor, key } : [];
  });
}

/** Undoes all of them, or none where one cannot be. */
export async function undoLines(lines: readonly LineKey[]): Promise<void> {
  requireGm();
  const open = inForce(lines);
  for (const { actor, key } of open) {
    try {
      checkUndo(actor.system.advancement, key, actor.system.xpLeft);
    } catch (error) {
      throw error instanceof RulesError ? new Refusal(`${actor.name}: ${explain(error)}`) : error;
    }
  }
  for (const { actor, key } of open) await undoLine(actor, key);
}

type NewValue = (change: Change, current: number) => number;

function writeOwn(actor: Advancer, changes: readonly Change[], value: NewValue, lines: object): Promise<void> {
  const values = changes
    .filter(({ item }) => !item)
    .map((change) => [change.path, value(change, Number(foundry.utils.getProperty(actor._source, change.path)))]);
  return keepingMeters(actor, () => edit(actor, { ...Object.fromEntries(values), "system.advancement": lines }));
}

async function writeItems(actor: Advancer, changes: readonly Change[], value: NewValue): Promise<void> {
  for (const change of changes) {
    const item = actor.items.get(change.item);
    if (!item) continue;
    const stored: unknown = foundry.utils.getProperty(item._source, change.path);
    const next = value(change, Number(stored));
    if (change.kind === "new" && next === 0) await item.delete();
    else await editUnchecked(item, { [change.path]: typeof stored === "boolean" ? next > 0 : next });
  }
}
