const COMINGS_AND_GOINGS = [
  "createActor",
  "deleteActor",
  "createToken",
  "deleteToken",
  "deleteScene",
  "deleteUser",
] as const;
const TOKEN_KEYS = ["hidden", "name", "actorLink", "actorId"];
const ACTOR_KEYS = ["name", "ownership"];

/**
 * Calls the listener when an actor or a token comes or goes, or changes who may see it or act for it. Any card or
 * sheet may name that actor, and these events are rare, so the listener is not told which it was.
 */
export function onPresenceChange(listener: () => void): void {
  const ifAny = (keys: readonly string[], changes: object): void => {
    if (keys.some((key) => key in changes)) listener();
  };
  for (const hook of COMINGS_AND_GOINGS) Hooks.on(hook, () => listener());
  Hooks.on("updateToken", (_token, changes) => ifAny(TOKEN_KEYS, changes));
  Hooks.on("updateActor", (_actor, changes) => ifAny(ACTOR_KEYS, changes));
}
