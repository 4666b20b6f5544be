import { userId } from "../../../tools/table/server/seed.ts";
import { ACTORS, ANN, BYSTANDERS, CAT, GUESTS, id, owns, PARTY, POOL, SCENE, tokenActor, UNLINKED } from "../worlds.ts";
import { type Campaign, press } from "./campaign.ts";
import { FULL } from "./game.ts";
import { entryOf, FIGHT_MOVES, MOVES } from "./moves.ts";
import { HEALED_A_NIGHT } from "./trinity.ts";

/** What happens now and then in a campaign. Each event is a round of play, with some moves before it or around it. */

const DAY = 86_400;
/** Two rests count as one if the server stores them within this time. */
const AT_ONCE_MS = 10_000;

async function playAndClose(table: Campaign) {
  await table.storm(MOVES, table.round);
  await table.closeCards();
}

function type(table: Campaign, uuid: string, meter: string, text: string, expected: object) {
  const { gm, oracle } = table;
  const stored = () => Object.assign(oracle.held.get(uuid).meters, expected);
  return table.insist(gm, { name: "typed", stored }, () =>
    gm.system.typeIntoMeter(gm.foundry.fromUuidSync(uuid), meter, text),
  );
}

/** Keeps meters away from their bounds, by typing values into them. No card may be open. */
export async function patchUp(table: Campaign) {
  for (const actor of ACTORS) {
    const { meters } = table.oracle.held.get(actor);
    for (const [meter, value] of Object.entries(meters)) {
      if (value > FULL - 300 || (meter.endsWith(".value") && value < 1000))
        await type(table, actor, meter, "4000", { [meter]: 4000 });
    }
    if (meters["health.bashing"] + meters["health.lethal"] > 0)
      await type(table, actor, "healthLevels.value", "7", { "health.bashing": 0, "health.lethal": 0 });
  }
}

function advance(table: Campaign, seconds: number, name = "time") {
  return table.insist(table.gm, { name }, () => table.gm.foundry.game.time.advance(seconds));
}

function fillPool({ oracle }: Campaign, actor: string) {
  const { meters, effects } = oracle.held.get(actor);
  meters[POOL] = effects.reduce((size, { pool = 0 }) => size + pool, FULL);
}

/** Both GMs click at once. Afterwards, undoing a card whose price the rest has made good refunds nothing. */
async function rest(table: Campaign) {
  const { oracle, game } = table;
  await playAndClose(table);
  await patchUp(table);
  if ("health.bashing" in game.meters) await type(table, ANN, "healthLevels.value", "-5", { "health.bashing": 5 });
  const card = await table.post(table.gm, game.failure, ANN);

  const rests: { id: string; at: number }[] = [];
  while (rests.length === 0) {
    for (const tab of [table.gm, table.tabOf("gm2")]) {
      const stored = (id: string, at: number) => rests.push({ id, at });
      await tab.act({ name: "rest", stored }, () => tab.system.restParty({ days: 0, inHospital: false }));
    }
    await table.calm();
  }
  const counted = rests.filter(({ at }, index) => index === 0 || at - rests[0].at >= AT_ONCE_MS);
  await table.applyPending(counted.map((each) => each.id));

  oracle.closeCards();
  for (const actor of PARTY) {
    const held = oracle.held.get(actor);
    const { meters } = held;
    held.effects = held.effects.filter(({ kind }) => kind !== "casting");
    fillPool(table, actor);
    if ("stamina.value" in meters) meters["stamina.value"] = FULL;
    else meters["health.bashing"] = Math.max(meters["health.bashing"] - HEALED_A_NIGHT * counted.length, 0);
  }
  await table.check();
  await patchUp(table);
  await table.insist(table.gm, { name: "undo" }, () => press(table.gm, card.id, { action: "undo" }));
}

/** A drug's crash comes along with a copy or an import, and belongs to no card there. */
function ofTheBody(effects: readonly { kind: string }[]) {
  return effects.filter(({ kind }) => kind === "crash").map(({ kind }) => ({ kind, card: "" }));
}

/** A character is duplicated and a token pasted in the thick of it. Each keeps the numbers that the GM saw. */
async function duplicate(table: Campaign) {
  const { oracle, chance } = table;
  await table.storm(MOVES, table.round / 2);
  const copies: string[] = [];
  for (const uuids of [PARTY, UNLINKED]) {
    const gm = table.tabs.find(({ user, isReady }) => isReady && user.startsWith("gm"));
    if (!gm) break;
    const actors = uuids.map((uuid) => gm.foundry.fromUuidSync(uuid));
    const actor = actors.find(({ system }) => system.books.effects.length > 0) ?? chance.pick(actors);
    const [meters, effects] = [table.metersOf(actor), ofTheBody(actor.system.books.effects)];
    const stored = (copy: string) => {
      copies.push(actor.token ? tokenActor(copy, actor.id) : `Actor.${copy}`);
      oracle.held.set(copies.at(-1), { meters, effects });
    };
    await gm.act({ name: "duplicate", stored }, () =>
      actor.token
        ? gm.foundry.canvas.scene.createEmbeddedDocuments("Token", [actor.token.toObject()])
        : actor.clone({ name: "Copy" }, { save: true }),
    );
  }
  await table.storm(MOVES, table.round / 2);
  await table.check();
  for (const uuid of copies) {
    const actor = table.gm.foundry.fromUuidSync(uuid);
    await table.insist(table.gm, { stored: () => oracle.held.delete(uuid) }, () => (actor.token ?? actor).delete());
  }
}

/** A round's play is thrown away for one character, by an import, and for one token, by a reset. */
async function importOver(table: Campaign) {
  const { oracle, chance } = table;
  const [character, token] = [chance.pick(PARTY), chance.pick(UNLINKED)];
  const file = JSON.stringify(table.gm.foundry.fromUuidSync(character).toObject());
  const { meters, effects } = oracle.expected(character);
  await playAndClose(table);
  for (const actor of [character, token]) await table.post(table.gm, table.game.failure, actor);
  await table.closeCards();

  const { gm } = table;
  await table.insist(gm, { name: "import" }, () => gm.foundry.fromUuidSync(character).importFromJSON(file));
  oracle.held.set(character, { meters, effects: ofTheBody(effects) });
  await table.insist(gm, { name: "reset" }, () => gm.foundry.fromUuidSync(token).token.delta.restore());
  oracle.held.set(token, table.fresh());
}

/** Effects carry on without their cards, and an entry can still be undone from the ledger. */
async function clearLog(table: Campaign) {
  await playAndClose(table);
  const { gm } = table;
  const card = await table.post(gm, table.game.failure, ANN);
  await table.clearLog();
  await table.insist(gm, { name: "clearedLog", card, undoes: true }, () => gm.system.undoStep(entryOf(gm, card)));
}

/** Each fight moves world time. Upkeep is owed for the rounds of its keeper's own, and all her owners pay at once. */
async function twoFights(table: Campaign) {
  const { game, oracle, chance } = table;
  const fights: string[] = [];
  for (const pair of [
    ["ann", "guardA"],
    ["bob", "guardB"],
  ]) {
    const { Combat, canvas } = table.gm.foundry;
    const combatants = pair.map((name, initiative) => {
      const { id: tokenId, actorId } = canvas.scene.tokens.get(id(name));
      return { tokenId, actorId, sceneId: SCENE, initiative };
    });
    await table.insist(table.gm, { stored: (fight) => fights.push(fight) }, () =>
      Combat.create({ active: true, round: 1, turn: 0, combatants }),
    );
  }
  // Its card is left out of the moves, since it has no overrides.
  const kept = game.upkeep && (await table.post(table.gm, game.upkeep, ANN));
  const keptIn = (tab) => tab.system.allRunning().find(({ effect }) => effect.card === kept?.id);

  for (let round = 0; round < 6; round++) {
    await table.storm(FIGHT_MOVES, table.round / 5);
    if (!table.gm?.isReady) await table.calm();
    const [{ gm }, fight] = [table, chance.pick(fights)];
    await table.insist(gm, { name: "round" }, () => gm.foundry.game.combats.get(fight).nextRound());
    if (!kept) continue;
    if (fight === fights[0]) oracle.held.get(ANN).meters[POOL] -= game.upkeep.price;
    while (gm.system.billFor(keptIn(gm))) {
      for (const tab of table.tabs.filter(({ user }) => owns(user, ANN)))
        await tab.act({ name: "upkeep" }, () => tab.system.payUpkeep(keptIn(tab)));
      await table.calm();
    }
  }

  const { gm } = table;
  await table.insist(gm, { name: "twoFights" }, () => gm.foundry.Combat.deleteDocuments(fights));
  if (kept) {
    await table.insist(gm, { name: "end" }, () => gm.system.endEffect(keptIn(gm)));
    oracle.cards = oracle.cards.filter((card) => card !== kept);
    oracle.held.get(ANN).meters[POOL] -= game.upkeep.price;
  }
  await advance(table, 60);
}

/** With hourly recovery on, the calendar loses two years and gains one. Pools fill, and what is timed runs out. */
async function turnBack(table: Campaign) {
  const { oracle, run } = table;
  await playAndClose(table);
  const { gm } = table;
  const recover = (way: string) =>
    table.insist(gm, {}, () => gm.foundry.game.settings.set("psionics", `${run.game}-recovery`, way));
  await recover("hourly");
  for (const actor of ACTORS) await type(table, actor, POOL, "3000", { [POOL]: 3000 });

  oracle.closeCards();
  table.mayTurnBack = true;
  await advance(table, -730 * DAY, "turnedBack");
  table.mayTurnBack = false;
  for (const held of oracle.held.values()) held.effects = held.effects.map((each) => ({ ...each, since: oracle.time }));
  await advance(table, 365 * DAY);
  oracle.closeCards();
  for (const actor of [...ACTORS, ...BYSTANDERS]) fillPool(table, actor);
  await recover("rest");
}

/** Play goes on with the cards that they have posted, answered and undone. */
async function removePlayer(table: Campaign) {
  const guest = table.users.at(-1);
  await table.storm(MOVES, table.round / 2);
  await table.calm();
  const card = await table.post(table.tabOf(guest), table.game.failure, CAT);
  for (const action of ["undo", "redo"] as const) await table.flip(table.tabOf(guest), card, action);

  table.users = table.users.with(-1, GUESTS[GUESTS.indexOf(guest) + 1]);
  for (const tab of table.tabs.filter(({ user }) => user === guest)) table.close(tab);
  const { gm } = table;
  await table.insist(gm, { name: "removedPlayer" }, () => gm.foundry.game.users.get(userId(guest)).delete());
  await table.flip(gm, card, "undo");
  await table.check();
  await table.storm(MOVES, table.round / 2);
}

export const EVENTS = { duplicate, twoFights, rest, importOver, removePlayer, turnBack, clearLog };
