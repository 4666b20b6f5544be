import { Combat, type Combatant } from "../foundry/combat.ts";
import { button, type Child, h, iconButton } from "../foundry/dom.ts";
import { Hooks } from "../foundry/hooks.ts";
import { canvas } from "../foundry/scene.ts";
import { session } from "../foundry/session.ts";
import { changesTo, heading, live } from "./panel.ts";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function turnOrder(): HTMLElement {
  const hooks = [...changesTo("Combat", "Combatant", "Token"), "renderCombatTracker"];
  return live(h("section", { id: "combat", class: "panel" }), hooks, () => {
    const { combat, user } = session.game;
    if (!combat) return heading("No fight", user.isGM && button("Start a fight", startFight));
    const seen = combat.turns.filter(({ token }) => token && (user.isGM || !token.hidden));
    return [
      heading(combat.started ? `Round ${combat.round}` : "Turn order", user.isGM && controls(combat)),
      user.isGM && fights(combat),
      h(
        "ol",
        {},
        seen.map((combatant) => turnRow(combatant, combat)),
      ),
    ];
  });
}

/** With the selected tokens, or else with all of them. */
async function startFight(): Promise<void> {
  const selected = canvas.tokens?.controlled.map(({ document }) => document) ?? [];
  const tokens = selected.length > 1 ? selected : (canvas.scene?.tokens.contents ?? []);
  const combatants = tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent?.id }));
  const combat = (await Combat.create({ active: true, combatants })) as Combat;
  session.game.combats._pickedId = combat.id;
  await combat.rollAll();
  await combat.startCombat();
}

/** Several fights can run at once, and each user looks at one. */
function fights(viewed: Combat): HTMLElement {
  const { combats } = session.game;
  const view = ({ id }: Combat): void => {
    combats._pickedId = id;
    Hooks.callAll("renderCombatTracker");
  };
  const tabs = combats.contents.map((each, index) =>
    h(
      "button",
      { type: "button", "aria-pressed": String(each === viewed), onclick: () => view(each) },
      `Fight ${index + 1}`,
    ),
  );
  return h("div", { class: "fights" }, combats.size > 1 && tabs, button("Start another fight", startFight));
}

function controls(combat: Combat): Child {
  return [
    iconButton("backward-fast", "Previous round", () => combat.previousRound()),
    iconButton("backward-step", "Previous turn", () => combat.previousTurn()),
    iconButton("forward-step", "Next turn", () => combat.nextTurn()),
    iconButton("forward-fast", "Next round", () => combat.nextRound()),
    iconButton("xmark", "End the fight", () => combat.delete()),
  ];
}

function turnRow(combatant: Combatant, combat: Combat): HTMLElement {
  const { token, initiative, id } = combatant;
  const roll = (): Promise<void> => combat.rollInitiative([id]);
  return h(
    "li",
    { class: "combatant", "aria-current": combatant === combat.combatant && "true" },
    h("span", {}, token?.name),
    h("b", {}, String(initiative ?? "")),
    token?.isOwner && iconButton("dice-d20", `Roll initiative for ${token.name}`, roll),
  );
}

export function clock(): HTMLElement {
  const { time, user } = session.game;
  const steps = { "−1 h": -HOUR, "+1 min": MINUTE, "+10 min": 10 * MINUTE, "+1 h": HOUR };
  const shown = live(h("time"), ["updateWorldTime"], () => {
    const hours = new Date((time.worldTime % DAY) * 1000).toISOString().slice(11, 19);
    return `Day ${Math.floor(time.worldTime / DAY) + 1}, ${hours}`;
  });
  const buttons = Object.entries(steps).map(([label, seconds]) => button(label, () => time.advance(seconds)));
  return h("section", { id: "clock", class: "panel" }, heading("Clock", shown), user.isGM && h("div", {}, buttons));
}
