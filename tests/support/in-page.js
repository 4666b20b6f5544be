// Runs in every page before its own scripts. It uses only what Foundry itself has.
{
  globalThis.clicks = 0;
  // A click on a label is passed on to its input with no pointer of its own, so presses are counted.
  addEventListener("pointerdown", ({ isTrusted }) => isTrusted && globalThis.clicks++, true);

  const named = (documents, name) =>
    documents.find((each) => each.name === name) ??
    documents.find((each) => each.name.toLowerCase().includes(name.toLowerCase()));
  globalThis.tokenNamed = (name) => {
    const token = named(canvas.scene?.tokens.contents ?? [], name);
    if (!token) throw new Error(`No token is called ${name}`);
    return token;
  };
  globalThis.actorNamed = (name) => {
    const tokens = canvas.scene?.tokens.contents ?? [];
    const found = /^(Actor|Scene)\./.test(name ?? "")
      ? fromUuidSync(name)
      : name
        ? named([...tokens, ...game.actors], name)
        : game.user.character;
    if (!found) throw new Error(`No token or actor is called ${name}`);
    return found.documentName === "Token" ? found.actor : found;
  };
}
