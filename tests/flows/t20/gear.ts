import { afterEach } from "vitest";
import type { User } from "../../support/table.ts";

/** Gives a function that puts a new Item on an actor until the test ends: one from the compendium, or one as written. */
export function lender(seats: { gm: User }) {
  const lent: string[] = [];
  afterEach(() =>
    seats.gm.run(async (uuids) => {
      for (const uuid of uuids) await fromUuidSync(uuid)?.delete();
    }, lent.splice(0)),
  );
  return async (actor: string, item: string | object, changes: object = {}) => {
    const uuid = await seats.gm.run(
      async ([actor, item, changes]) => {
        const shipped = await game.packs.get("psionics.t20-equipment").getDocuments();
        const data = typeof item === "string" ? shipped.find(({ name }) => name === item).toObject() : item;
        const whole = { ...data, ...changes, system: { ...data.system, ...changes.system } };
        const [made] = await actorNamed(actor).createEmbeddedDocuments("Item", [whole]);
        return made.uuid;
      },
      [actor, item, changes],
    );
    lent.push(uuid);
  };
}
