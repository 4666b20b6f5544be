import { h, sanitized } from "../foundry/dom.ts";

/** Foundry's Notifications.LIFETIME_MS. */
const SHOWN_MS = 5000;

const list = h("ol", { id: "notifications", "aria-live": "polite" });

/** Foundry draws a notification as HTML. */
export function notify(level: "info" | "warn" | "error", message: string, { isText = false } = {}): void {
  const kind = level === "warn" ? "warning" : level;
  const item = h("li", { class: `notification ${kind}` }, isText ? message : sanitized(message));
  if (!list.isConnected) document.body.append(list);
  list.append(item);
  setTimeout(() => item.remove(), SHOWN_MS);
}
