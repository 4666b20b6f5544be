import { RulesError } from "../rules/errors.ts";
import { explain, t } from "./i18n.ts";

/** A request that cannot be met, with a message for the user. Where a field is to blame, throw a RulesError. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
}

/** Runs what a user asked for, and tells them when it is refused. Any other error is a fault, and is thrown on. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RulesError)) throw error;
    inform(error instanceof RulesError ? explain(error) : error.message, "warn");
    return null;
  }
}

/** Notifications are drawn as HTML, and the text may hold a name. */
export function inform(text: string, level: "info" | "warn" = "info"): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
