import { key } from "../../platform/i18n.ts";
import { playedGame } from "../../platform/settings.ts";
import { SYSTEM } from "../../platform/system.ts";
import { billFor } from "../../play/effects.ts";
import { allRunning, type Running } from "../../play/running.ts";
import { mayKnow } from "../../play/secrets.ts";
import { actionOf, type ButtonData } from "../parts/buttons.ts";
import { LiveWindow } from "../parts/live-window.ts";
import { RUNNING_ACTIONS, runningRow } from "../parts/running.ts";
import { type Fragment, fragment } from "../parts/templates.ts";

/** Pay or drop. The prompt is read from the ledger and the clock, so it survives a reload and is never sent twice. */
class UpkeepPrompt extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-upkeep`,
    window: { title: key("Upkeep.title"), icon: "fa-solid fa-hourglass-half" },
    position: { width: 440, top: 60 },
  };

  protected view(): Fragment {
    const running = dueHere().map((each) => runningRow(each, { namesActor: true }));
    return fragment("shared/upkeep", { game: playedGame(), running });
  }

  protected act(action: string, data: ButtonData): unknown {
    return actionOf(action, RUNNING_ACTIONS)(null, data);
  }
}

let prompt: UpkeepPrompt | undefined;
let asked: string[] = [];

/** Opens for a new bill, and closes when none is left. A bill that was waved away stays on the sheet. */
export function promptForUpkeep(): void {
  const bills = dueHere().map((due) =>
    [due.actor.uuid, due.effect.id, due.effect.upkeep?.paid, billFor(due)?.periods].join(),
  );
  if (bills.some((bill) => !asked.includes(bill))) void (prompt ??= new UpkeepPrompt()).render({ force: true });
  else if (bills.length === 0 && asked.length > 0) void prompt?.close({ animate: false });
  asked = bills;
}

function dueHere(): Running[] {
  return allRunning().filter((running) => billFor(running) && isAsked(running));
}

/** The players who own the keeper are asked, and the GM when none of them is there or may know. */
function isAsked({ actor, effect }: Running): boolean {
  if (!game.user.isGM) return actor.isOwner && mayKnow(effect, actor);
  const isPlayed = game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return effect.audience === "gm" || !isPlayed;
}
