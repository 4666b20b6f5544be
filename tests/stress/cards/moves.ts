import { type Move, weighted } from "../simulation.ts";
import type { Tab } from "../tab.ts";
import { ACTORS, owns } from "../worlds.ts";
import { aim, type Button, buttonsOn, type Campaign, load, press } from "./campaign.ts";
import type { Card } from "./oracle.ts";

/** What users do all at once. On a card they press only what their own tab offers. */

/** People act on the last few cards, which is where they collide. */
const RECENT = 4;

const ownActor = ({ chance }: Campaign, { user }: Tab) => chance.pick(ACTORS.filter((actor) => owns(user, actor)));

/** Nobody aims at the dead, who would not resist. */
function someTargets({ chance }: Campaign, { foundry }: Tab, caster: string, most: number) {
  const living = ACTORS.filter((uuid) => !foundry.fromUuidSync(uuid).system.conditions.includes("dead"));
  const others = living.filter((actor) => actor !== caster);
  return others.length === 0 ? [] : [...new Set(Array.from({ length: most }, () => chance.pick(others)))];
}

const usePower: Move<Campaign> = async (table, tab) => {
  const [power, caster] = [table.chance.pick(table.game.powers), ownActor(table, tab)];
  const targets = someTargets(table, tab, caster, power.targets);
  if (table.renewable.has(power.renews + caster) || (power.targets > 0 && targets.length === 0)) return false;
  if (power.renews) table.renewable.add(power.renews + caster);
  return tab.act(...table.use(tab, power, caster, targets));
};

/** What a user does with one sort of button. */
interface Use {
  isWanted(button: Button, table: Campaign): boolean;
  act(table: Campaign, tab: Tab, card: Card, button: Button): unknown;
}

const on = (isWanted: Use["isWanted"], act: Use["act"]): Use => ({ isWanted, act });

const named =
  (...actions: string[]) =>
  ({ action }) =>
    actions.includes(action);

/** Buttons that answer for several actors at once, or open a dialog, are left alone. */
const answer = on(
  ({ action, data }, { game }) =>
    action in game.answers &&
    (action === "pay" || !!data?.actor) &&
    !data?.waived &&
    (action !== "defend" || data.defence === "dodge"),
  ({ game, chance }, tab, card, button) => {
    const [roll, dice] = game.answers[button.action](chance);
    const { books, health } = tab.foundry.fromUuidSync(button.data?.actor ?? card.declared.caster).system;
    const effects = books.effects.map(({ kind }) => kind);
    const answers = { roll, time: tab.foundry.game.time.worldTime, effects, health: structuredClone(health) };
    load(tab, dice);
    return tab.act({ name: "answer", card, answers }, () => press(tab, card.id, button));
  },
);

/** For one who owns only targets, the card's Undo stands for several steps, so they use each step's own. */
const flip = (action: "undo" | "redo") =>
  on(named(action, `${action}Step`), (_table, tab, card, button) => {
    const isWhole =
      owns(tab.user, card.declared.caster) && tab.system.Card.find(card.id).undone === (action === "redo");
    if (button.action === action && !isWhole) return false;
    return tab.act({ name: action, card, undoes: action === "undo" }, () => press(tab, card.id, button));
  });

const apply = on(named("applyPending"), (_table, tab, card, button) =>
  tab.act({ name: "apply" }, () => press(tab, card.id, button)),
);

const override = on(named("override"), ({ chance }, tab, card) => {
  const overrides = card.declared.overrides(chance);
  return tab.act({ name: "override", card, overrides }, () =>
    tab.system.override(tab.system.Card.find(card.id), new Map(Object.entries(overrides))),
  );
});

const retarget = on(named("retarget"), (table, tab, card, button) => {
  const targets = someTargets(table, tab, card.declared.caster, card.declared.targets.length);
  if (targets.length === 0) return false;
  aim(tab, targets);
  return tab.act({ name: "retarget", card, targets }, () => press(tab, card.id, button));
});

const USES = weighted([
  [answer, 24],
  [apply, 4],
  [flip("redo"), 8],
  [flip("undo"), 2],
  [override, 2],
  [retarget, 1],
]);

const onCard: Move<Campaign> = async (table, tab) => {
  const { chance, oracle } = table;
  const card = chance.pick(oracle.cards.filter(({ declared }) => declared.overrides).slice(-RECENT));
  const buttons = card ? buttonsOn(tab, card.id) : [];
  const offered = (use: Use) => buttons.filter((button) => use.isWanted(button, table));
  const chosen = chance.pick(USES.filter((use) => offered(use).length > 0));
  // Corrections are always on offer, and would crowd out the answers.
  if (!chosen || (![answer, apply].includes(chosen) && chance.happens(0.65))) return false;
  return chosen.act(table, tab, card, chance.pick(offered(chosen)));
};

/** Into the sheet or into a token's bar. It is a card to the oracle, since it can be undone. */
const type: Move<Campaign> = (table, tab) => {
  const { chance, game } = table;
  const meter = chance.pick(Object.keys(game.meters).filter((path) => path.endsWith(".value")));
  const [caster, amount] = [ownActor(table, tab), chance.between(1, 6) * chance.pick([1, -1])];
  const actor = tab.foundry.fromUuidSync(caster);
  const posts = { name: "typed", caster, parts: () => [{ actor: caster, deltas: { [meter]: amount } }] };
  return tab.act({ name: "typed", posts }, () =>
    chance.happens(0.5)
      ? tab.system.typeIntoMeter(actor, meter, amount > 0 ? `+${amount}` : `${amount}`)
      : actor.modifyTokenAttribute(meter.replace(".value", ""), amount, true),
  );
};

export function entryOf({ foundry }: Tab, { id, declared }: Card) {
  return foundry.fromUuidSync(declared.caster).system.books.ledger.find(({ card }) => card === id);
}

const undoTyped: Move<Campaign> = async ({ chance, oracle }, tab) => {
  const card = chance.pick(oracle.cards.filter(({ declared }) => declared.name === "typed").slice(-RECENT));
  const entry = card && owns(tab.user, card.declared.caster) && entryOf(tab, card);
  if (!entry || entry.undone) return false;
  return tab.act({ name: "undo", card, undoes: true }, () => tab.system.undoStep(entry));
};

/** Ends an effect of an earlier round's card, which may be gone. The oracle cannot tell imported ones apart, as they have none. */
const end: Move<Campaign> = async ({ chance, oracle }, tab) => {
  const isOld = ({ actor, effect }) =>
    ACTORS.includes(actor.uuid) && effect.card !== "" && !oracle.cards.some(({ id }) => id === effect.card);
  const running = chance.pick(tab.system.allRunning().filter((each) => isOld(each) && tab.system.mayEnd(each)));
  if (!running) return false;
  const ends = { actor: running.actor.uuid, card: running.effect.card, kind: running.effect.kind };
  return tab.act({ name: "end", ends }, () => tab.system.endEffect(running));
};

const advanceTime: Move<Campaign> = async ({ chance }, tab) => {
  const { time, user } = tab.foundry.game;
  return user.isGM && tab.act({ name: "time" }, () => time.advance(chance.pick([3, 60, 2000])));
};

/** In a fight, only the tracker moves the clock. */
export const FIGHT_MOVES = weighted([
  [usePower, 4],
  [onCard, 36],
  [type, 1],
  [undoTyped, 1],
  [end, 2],
]);

export const MOVES = [...FIGHT_MOVES, advanceTime, advanceTime];
