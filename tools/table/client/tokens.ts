import type { Actor } from "../foundry/actor.ts";
import { CONFIG } from "../foundry/config.ts";
import { askFor, formGroup, select } from "../foundry/dialog.ts";
import { type Child, h, icon, iconButton } from "../foundry/dom.ts";
import { translated } from "../foundry/i18n.ts";
import { worldDocument } from "../foundry/packs.ts";
import { canvas, type Scene, type TokenDocument } from "../foundry/scene.ts";
import { session } from "../foundry/session.ts";
import { acceptDrop } from "../foundry/sheets.ts";
import { type Data, dataOf, getProperty } from "../shared/objects.ts";
import { type MenuEntries, menuButton } from "./menu.ts";
import { changesTo, follow, heading, showRows } from "./panel.ts";

let clipboard: Data[] = [];
const drawnRows = new WeakMap<TokenDocument, { readonly state: string; readonly row: HTMLElement }>();

/** There is no map. A token is a row, and stands somewhere along one line. */
export function tokenList(): HTMLElement {
  const { user } = session.game;
  const hooks = [...changesTo("Scene", "Token", "Actor", "ActiveEffect", "Item"), "targetToken", "controlToken"];
  const list = h("ul");
  follow(hooks, () => {
    const { scene } = canvas;
    const rows = scene?.tokens.filter(({ hidden }) => user.isGM || !hidden).map((token) => currentRow(token, scene));
    showRows(list, rows ?? []);
  });
  const paste = user.isGM && iconButton("paste", "Paste tokens", pasteTokens);
  const element = h("section", { id: "tokens", class: "panel" }, heading("Scene", paste), list);
  acceptDrop(element, async ({ type, uuid }) => {
    const actor = user.isGM && type === "Actor" && worldDocument(String(uuid));
    if (actor) await placeToken(actor as Actor);
  });
  return element;
}

export async function placeToken(actor: Actor): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  const token = await actor.getTokenDocument({ x: Math.max(0, ...scene.tokens.map(({ x }) => x + scene.grid.size)) });
  const twins = scene.tokens.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink).length;
  await scene.createEmbeddedDocuments("Token", [
    { ...token.toObject(), ...(twins > 0 && { name: `${token.name} ${twins + 1}` }) },
  ]);
}

export function copyTokens(tokens = canvas.tokens?.controlled.map(({ document }) => document) ?? []): void {
  if (tokens.length > 0) clipboard = tokens.map((token) => token.toObject());
}

/** A pasted token keeps its name and its delta whole. */
export async function pasteTokens(): Promise<void> {
  const { scene } = canvas;
  if (!scene || !session.game.user.isGM) return;
  const pasted = clipboard.map((data) => ({ ...data, x: Number(data.x) + scene.grid.size }));
  await scene.createEmbeddedDocuments("Token", pasted);
}

/** What Foundry's token HUD and its keys offer. */
function optionsFor(token: TokenDocument): MenuEntries {
  const { actor, delta } = token;
  const { isGM } = session.game.user;
  const toggles = CONFIG.statusEffects.map(({ id, name }) => [
    `${actor?.statuses.has(id) ? "Clear" : "Set"} ${translated(name)}`,
    () => actor?.toggleStatusEffect(id),
  ]);
  return {
    ...Object.fromEntries(toggles),
    "Choose bars": () => chooseBars(token),
    Copy: isGM && (() => copyTokens([token])),
    "Reset to its actor": isGM && !!delta && (() => delta.restore()),
  };
}

async function chooseBars(token: TokenDocument): Promise<void> {
  const paths = CONFIG.Actor.trackableAttributes[token.actor?.type ?? ""]?.bar ?? [];
  const choices = Object.fromEntries(paths.map((path) => [path, path]));
  const groups = [token.bar1, token.bar2].map(({ attribute }, index) =>
    formGroup(`Bar ${index + 1}`, select(`bar${index + 1}.attribute`, choices, attribute ?? "")),
  );
  const chosen = await askFor(`Bars: ${token.name}`, "Save", groups);
  if (chosen) await token.update(chosen);
}

/** Most changes to an actor show on no token, so a row is drawn again only when what it is made from has changed. */
function currentRow(token: TokenDocument, scene: Scene): HTMLElement {
  const { actor, name, hidden, object, isOwner, actorLink, x, texture, bar1, bar2 } = token;
  const bars = [bar1, bar2].map(({ attribute }) => [attribute, attribute && getProperty(actor?.system, attribute)]);
  const effects = actor?.appliedEffects.map((effect) => [effect.name, effect.img, effect.statuses.size]);
  const state = JSON.stringify([
    [name, hidden, isOwner, actorLink, x, texture.src, scene.grid, object.controlled, object.isTargeted],
    [session.game.user.isGM, actor?.uuid, actor?.visible, bars, effects],
  ]);
  const drawn = drawnRows.get(token);
  const row = drawn?.state === state ? drawn.row : tokenRow(token, scene);
  drawnRows.set(token, { state, row });
  return row;
}

function tokenRow(token: TokenDocument, scene: Scene): HTMLElement {
  const { actor, name, hidden, object, isOwner } = token;
  const { isGM } = session.game.user;
  const open = (): unknown => token.actor?.sheet?.render({ force: true });
  const statuses = actor?.appliedEffects.filter((effect) => effect.statuses.size > 0) ?? [];
  const control = (): void => (object.controlled ? object.release() : object.control({ releaseOthers: false }));
  const target = (): void => object.setTarget(!object.isTargeted, { releaseOthers: false });
  return h(
    "li",
    { class: `token ${hidden ? "is-hidden" : ""}`, "data-token-id": token.id },
    h("img", { src: token.texture.src, alt: "" }),
    h(
      "div",
      { class: "token-main" },
      actor?.visible
        ? h("button", { type: "button", class: "entry-name", onclick: open }, h("span", {}, name))
        : h("span", {}, name),
      isGM && token.actorLink && h("span", { title: "Linked to its actor" }, icon("link")),
      statuses.map((effect) => h("img", { class: "status", src: effect.img, alt: effect.name, title: effect.name })),
    ),
    h(
      "div",
      { class: "token-main" },
      isOwner && menuButton(`Options for the token ${name}`, () => optionsFor(token)),
      iconButton("crosshairs", `Target ${name}`, target, object.isTargeted),
    ),
    h(
      "div",
      { class: "token-tools" },
      h("div", { class: "bars" }, isOwner && actor && barsOf(token, actor)),
      position(token, scene),
      isOwner && iconButton("expand", `Select ${name}`, control, object.controlled),
      isGM && iconButton("eye-slash", `Hide ${name}`, () => token.update({ hidden: !hidden }), hidden),
      isGM && iconButton("xmark", `Remove ${name} from the scene`, () => token.delete()),
    ),
  );
}

/** The bars that the token itself names. A sign makes an entry a change, and "=" makes it a value. */
function barsOf(token: TokenDocument, actor: Actor): Child {
  return [token.bar1.attribute, token.bar2.attribute].map((path) => {
    const { value, max } = dataOf(path && getProperty(actor.system, path));
    if (!path || typeof value !== "number" || typeof max !== "number") return false;
    const input = h("input", { type: "text", value, "aria-label": `${path} bar of ${token.name}` });
    input.onchange = () => {
      const [, sign, typed] = /^(=?)([+-]?\d+)$/.exec(input.value.trim()) ?? [];
      input.value = String(value);
      if (typed) void token.actor?.modifyTokenAttribute(path, Number(typed), !sign && /^[+-]/.test(typed), true);
    };
    const fill = `--fill: ${Math.min(100, Math.max(0, (100 * value) / (max || 1)))}%`;
    return h("span", { class: "bar", "data-bar": path, title: path, style: fill }, input, `/${max}`);
  });
}

function position(token: TokenDocument, { grid }: Scene): HTMLElement {
  const value = (token.x / grid.size) * grid.distance;
  if (!token.isOwner) return h("span", { class: "position" }, `${Number(value.toFixed(1))} ${grid.units}`);
  const input = h("input", {
    type: "number",
    step: "any",
    value: Number(value.toFixed(1)),
    "aria-label": `Position of ${token.name}`,
  });
  input.onchange = () => {
    if (Number.isFinite(input.valueAsNumber))
      void token.update({ x: Math.round((input.valueAsNumber / grid.distance) * grid.size) });
  };
  return h("span", { class: "position" }, input, grid.units);
}
