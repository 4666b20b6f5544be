import { RulesError } from "../rules/errors.ts";
import { explain } from "./i18n.ts";

/** A request that cannot be met, with a message for the user. Where a field is to blame, throw a RulesError. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** Runs what a user asked for, and tells them when it is refused. Any other error is a fault, and is thrown on. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RulesError)) throw error;
    // Notifications are drawn as HTML, and the message may hold a name.
    ui.notifications.warn(foundry.utils.escapeHTML(error instanceof RulesError ? explain(error) : error.message));
    return null;
  }
}
