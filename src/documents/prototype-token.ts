import { tokenDefaults } from "../platform/tokens.ts";
import { isPsion } from "./actor.ts";

const TOKEN_IMAGE = "prototypeToken.texture.src";

export function watchPrototypeTokens(): void {
  Hooks.on("preCreateActor", (actor, data) => {
    if (!isPsion(actor)) return;
    // A copy or an import brings its own choices, which stand.
    const given = data.prototypeToken ?? {};
    const missing = Object.entries(tokenDefaults(actor.type)).filter(([key]) => !(key in given));
    actor.updateSource({ prototypeToken: Object.fromEntries(missing) });
  });

  // Foundry passes a new portrait on only to a token that has Foundry's own artwork, and ours start with our icon.
  Hooks.on("preUpdateActor", (actor, changes) => {
    const follows = !actor.isToken && actor.prototypeToken.texture.src === actor.img;
    if (!changes.img || !follows || foundry.utils.hasProperty(changes, TOKEN_IMAGE)) return;
    foundry.utils.setProperty(changes, TOKEN_IMAGE, changes.img);
  });
}
