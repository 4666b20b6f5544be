import { type Deed, type Done, type Oracle, stands } from "./oracle.ts";
import { type Move as AnyMove, type Simulation as AnyTable, weighted } from "../simulation.ts";
import type { Tab } from "../tab.ts";
import { ACTORS, owns, POOL } from "../worlds.ts";
import { GAMES } from "./games.ts";

/** Steps with random changes, posted without any game's card. */

type Simulation = AnyTable<Oracle>;
type Move = AnyMove<Simulation>;

/** People act on the last few cards, which is where they collide. */
const RECENT = 8;

const newName = () => `move ${Math.random()}`;
const ownActors = ({ user }: Tab) => ACTORS.filter((actor) => owns(user, actor));
const turnsSeen = ({ turns }: Done, { seen }: Tab) => turns.filter((turn) => turn <= seen);

function recentCard({ oracle, chance }: Simulation, tab: Tab) {
  const seen = oracle.done.slice(-200).filter((done) => turnsSeen(done, tab).length > 0);
  const own = chance.pick(seen.filter(({ deed }) => deed.step === "own").slice(-RECENT));
  const message = tab.foundry.game.messages.contents.findLast(
    ({ system }) => own && system.step.label === own.deed.card && !system.step.card,
  );
  if (!message) return undefined;
  return { own, deeds: seen.filter(({ deed }) => deed.card === own.deed.card), card: tab.system.stepOf(message) };
}

function someChange({ chance, run }: Simulation) {
  return {
    meter: chance.pick(Object.keys(GAMES[run.game].gauges)),
    amount: chance.between(1, 7) * chance.pick([1, -1]),
  };
}

const cast: Move = (table, tab) => {
  const [{ chance }, name] = [table, newName()];
  const { system, foundry } = tab;
  const [actor, change, kind] = [chance.pick(ownActors(tab)), someChange(table), chance.between(1, 8)];
  const lasts = kind === 1 ? { unit: "seconds", count: chance.between(20, 200) } : { unit: "untilEnded", count: 0 };
  const upkeep = kind === 2 ? { cost: 1, every: { unit: "seconds", count: 60 }, paid: 1 } : null;
  const start =
    kind <= 2 ? [system.effectFrom({ kind: "stress", name, start: system.now(), keeper: actor, lasts, upkeep })] : [];
  const endsAt = kind === 1 ? foundry.game.time.worldTime + lasts.count : Infinity;

  const does: Deed = { card: name, step: "own", actor, ...change, starts: start[0] && { name, endsAt, paid: 1 } };
  const changes = system.combine({ deltas: [change], start });
  return tab.act({ does }, () => system.postStep(foundry.fromUuidSync(actor), name, changes));
};

/** Rival answers carry different amounts, as two rolls of the same save would. */
const answer: Move = async (table, tab) => {
  const { own, deeds, card } = recentCard(table, tab) ?? {};
  const open = ownActors(tab).filter((actor) => !deeds?.some(({ deed }) => deed.actor === actor));
  const [actor, change] = [table.chance.pick(open.slice(-2)), someChange(table)];
  if (!card || !actor || !stands(turnsSeen(own, tab))) return false;
  const does = { card: own.deed.card, step: "hit", actor, ...change };
  return tab.act({ does }, () => post(tab, card, does, 0));
};

/** Odd revisions undo a step, and even ones make it. */
function post({ system }: Tab, card, { step: name, actor, meter, amount }: Deed, revision: number) {
  const changes = name === "own" ? card.changes : system.combine({ deltas: [{ meter, amount }] });
  const step = { ...card, name, actor, changes, revision, undone: revision % 2 === 1 };
  return system.createMessages([system.silentStep(step)]);
}

const flipStep: Move = async (table, tab) => {
  const { deeds = [], card } = recentCard(table, tab) ?? {};
  const done = table.chance.pick(deeds.filter(({ deed }) => !deed.keeps && owns(tab.user, deed.actor)));
  if (!done) return false;
  const turns = turnsSeen(done, tab).length;
  return tab.act({ flips: [done, turns] }, () => post(tab, card, done.deed, turns));
};

/** Pays the upkeep that this tab is shown, or ends the effect. */
const keepUp: Move = async ({ chance }, tab) => {
  const running = chance.pick(tab.system.allRunning().filter(({ actor }) => actor.isOwner));
  if (!running) return false;
  const { actor, effect } = running;
  const bill = tab.system.billFor(running);
  if (!bill && chance.happens(0.7)) return false;
  const periods = bill?.isAffordable && chance.happens(0.8) ? bill.periods : 0;
  const keeps = { name: effect.name, seenPaid: effect.upkeep?.paid ?? 1, periods };
  const does = { card: effect.name, step: newName(), actor: actor.uuid, meter: POOL, amount: -periods, keeps };
  return tab.act({ does }, () => (periods > 0 ? tab.system.payUpkeep(running) : tab.system.endEffect(running)));
};

const advanceTime: Move = async ({ chance }, tab) => {
  const [{ time, user }, seconds] = [tab.foundry.game, chance.between(10, 90)];
  return user.isGM && tab.act({}, () => time.advance(seconds));
};

/** A hand-made message against somebody else's actor. It is stored, and must do nothing. */
const forge: Move = async (table, tab) => {
  const actor = table.chance.pick(ACTORS);
  if (owns(tab.user, actor)) return false;
  const step = { name: "own", actor, changes: { deltas: [someChange(table)] } };
  return tab.act(undefined, () => tab.foundry.ChatMessage.create({ type: "reply", system: { step } }));
};

export const MOVES = weighted([
  [cast, 6],
  [answer, 6],
  [flipStep, 7],
  [keepUp, 5],
  [advanceTime, 2],
  [forge, 1],
]);
