import { dirname, resolve, sep } from "node:path";

/** From the bottom up. A file may import from its own layer and from those below it. */
const LAYERS = ["rules", "platform", "data", "documents", "play", "apps", "games", "main"];
const GAMES = ["trinity", "t20"];
const JOINS_BOTH_GAMES = ["main.ts", "rules/index.ts", "rules/errors.ts"];

function place(file) {
  const path = file.replaceAll(sep, "/").split("/src/").at(-1);
  const names = path.replace(/\.ts$/, "").split("/");
  return { path, layer: names[0], game: GAMES.find((game) => names.includes(game)) };
}

function objection(from, to) {
  if (from.layer === "types") return undefined;
  const allowed = from.layer === "content" ? ["rules", "content"] : LAYERS.slice(0, LAYERS.indexOf(from.layer) + 1);
  if (!allowed.includes(to.layer)) return `${from.layer} may import only from ${allowed.join(", ")}.`;
  if (to.game && to.game !== from.game && !JOINS_BOTH_GAMES.includes(from.path)) {
    return `Only ${to.game}'s own files may import ${to.path}.`;
  }
  return undefined;
}

export function layers(context) {
  function check({ source }) {
    if (!source?.value?.startsWith(".") || source.value.endsWith(".json")) return;
    const message = objection(place(context.filename), place(resolve(dirname(context.filename), source.value)));
    if (message) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
  };
}
