import { ownLook } from "../../rules/own-look.ts";

/** `data-hue="{{psionicsHue aptitude}}"` gives a name that is not among `shipped` a colour of its own. */
export function registerHueHelper(shipped: readonly string[]): void {
  const known = new Set(["none", ...shipped]);
  Handlebars.registerHelper("psionicsHue", (name?: string) => (!name || known.has(name) ? name : ownLook(name).hue));
}
