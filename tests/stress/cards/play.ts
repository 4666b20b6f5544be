import type { Bundles } from "../bundles.ts";
import type { Run } from "../simulation.ts";
import { Campaign } from "./campaign.ts";
import { EVENTS, patchUp } from "./events.ts";

/** Plays the events in turn until that many actions have been stored, and throws where an actor differs from the oracle. */
export async function playCards(bundles: Bundles, run: Run, events = Object.values(EVENTS)) {
  const table = new Campaign(bundles, run);
  const { oracle } = table;
  await table.calm();
  for (let round = 0; round < events.length || oracle.accepted < run.actions; round++) {
    await patchUp(table);
    await events[round % events.length](table);
    await table.closeCards();
  }
  return { accepted: oracle.accepted, ...oracle.met, ...table.met };
}
