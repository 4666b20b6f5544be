import type { Actor } from "../foundry/actor.ts";
import { CONFIG } from "../foundry/config.ts";
import { type Child, h, icon, iconButton } from "../foundry/dom.ts";
import { worldDocument } from "../foundry/packs.ts";
import { canvas, type Scene, type TokenDocument } from "../foundry/scene.ts";
import { session } from "../foundry/session.ts";
import { acceptDrop } from "../foundry/sheets.ts";
import { dataOf, getProperty } from "../shared/objects.ts";
import { changesTo, heading, live } from "./panel.ts";

/** There is no map. A token is a row, and stands somewhere along one line. */
export function tokenList(): HTMLElement {
  const { user } = session.game;
  const hooks = [...changesTo("Scene", "Token", "Actor", "ActiveEffect", "Item"), "targetToken", "controlToken"];
  const element = live(h("section", { id: "tokens", class: "panel" }), hooks, () => {
    const { scene } = canvas;
    const rows = scene?.tokens.filter(({ hidden }) => user.isGM || !hidden).map((token) => tokenRow(token, scene));
    return [heading("Scene"), h("ul", {}, rows)];
  });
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

function tokenRow(token: TokenDocument, scene: Scene): HTMLElement {
  const { actor, name, hidden, object, isOwner } = token;
  const { isGM } = session.game.user;
  const open = (): unknown => actor?.sheet?.render({ force: true });
  const statuses = actor?.effects.filter((effect) => !effect.disabled && effect.statuses.size > 0) ?? [];
  const select = (): void => (object.controlled ? object.release() : object.control());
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
    iconButton("crosshairs", `Target ${name}`, target, object.isTargeted),
    h(
      "div",
      { class: "token-tools" },
      h("div", { class: "bars" }, isOwner && actor && barsOf(actor)),
      position(token, scene),
      isOwner && iconButton("expand", `Select ${name}`, select, object.controlled),
      isGM && iconButton("eye-slash", `Hide ${name}`, () => token.update({ hidden: !hidden }), hidden),
      isGM && iconButton("xmark", `Remove ${name} from the scene`, () => token.delete()),
    ),
  );
}

function barsOf(actor: Actor): Child {
  return (CONFIG.Actor.trackableAttributes[actor.type]?.bar ?? []).slice(0, 2).map((path) => {
    const { value, max } = dataOf(getProperty(actor.system, path)) as { value: number; max: number };
    const fill = `--fill: ${Math.min(100, Math.max(0, (100 * value) / (max || 1)))}%`;
    return h("span", { class: "bar", "data-bar": path, title: path, style: fill }, `${value}/${max}`);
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
