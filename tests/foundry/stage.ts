import type { User } from "../support/user.ts";
import type { Venue } from "./venue.ts";

/** Everything that the scenarios make has this before its name, and nothing else is ever deleted. */
export const MARK = "First run ";

const PARTS = [
  { player: "Ann", pack: "trinity-characters", sample: "Telepath" },
  { player: "Ann", pack: "trinity-characters", sample: "Shifter" },
  { player: "Ann", pack: "t20-characters", sample: "Sefa Maruun" },
  { player: "Bob", pack: "trinity-characters", sample: "Kinetic" },
  { player: "", pack: "trinity-characters", sample: "Rogue psion" },
];

export interface Players {
  readonly ann: User;
  readonly bob: User;
}

/** Joins a GM to an empty world, and sets up two players, their sample characters and a scene. */
export async function setStage(venue: Venue, gm: User): Promise<Players> {
  const refusal = await gm.run((mark) => {
    if (game.system.id !== "psionics") return `This world runs ${game.system.id}.`;
    const isInUse = game.actors.some(({ name }) => !name.startsWith(mark));
    return isInUse ? "This world has actors of its own. Use a new one." : "";
  }, MARK);
  if (refusal) throw new Error(refusal);
  await strike(gm);

  await gm.run(
    async ({ mark, parts }) => {
      const tokens = [];
      for (const [index, { player, pack, sample }] of parts.entries()) {
        const source = (await game.packs.get(`psionics.${pack}`).getDocuments()).find(({ name }) => name === sample);
        const user =
          player && (game.users.getName(mark + player) ?? (await User.create({ name: mark + player, role: 1 })));
        const ownership = { default: 0, ...(user && { [user.id]: 3 }) };
        const actor = await Actor.create({ ...source.toObject(), name: mark + sample, folder: null, ownership });
        if (user) await user.update({ character: actor.id });
        tokens.push((await actor.getTokenDocument({ x: 1000 + 100 * index, y: 1000 })).toObject());
      }
      const scene = await Scene.create({ name: `${mark}scene`, active: true });
      await scene.createEmbeddedDocuments("Token", tokens);
    },
    { mark: MARK, parts: PARTS },
  );

  const [ann, bob] = [await venue.join(`${MARK}Ann`), await venue.join(`${MARK}Bob`)];
  for (const user of [gm, ann, bob]) await onStage(user);
  return { ann, bob };
}

/** Waits for the scene, and makes every d10 show 9 and every d20 show 17. */
export async function onStage({ page }: User) {
  const isDrawn = (count: number) =>
    canvas.ready && canvas.scene.tokens.filter(({ object }) => object).length === count;
  await page.waitForFunction(isDrawn, PARTS.length, { timeout: 90_000 });
  await page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.17));
}

export async function strike(gm: User) {
  await gm.run(async (mark) => {
    const isOurs = (document) => document?.name.startsWith(mark);
    const messages = game.messages.filter(
      ({ author, system }) => isOurs(author) || isOurs(fromUuidSync(system.step?.actor ?? "")),
    );
    for (const message of messages) await message.delete();
    for (const fight of game.combats.contents) await fight.delete();
    for (const each of [...game.macros, ...game.scenes, ...game.actors, ...game.items, ...game.users].filter(isOurs))
      await each.delete();
  }, MARK);
}
