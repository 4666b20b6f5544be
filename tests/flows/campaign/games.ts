import { press } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { cast, click } from "../faults/powers.ts";
import { openPanel } from "../shared/powers.ts";

/** In each game: a psion, a lasting power of theirs with its price, and a psionic opponent with an unlinked token. */
export const GAMES = [
  {
    game: "trinity",
    hero: "Kinetic",
    full: 12,
    power: "Force sheath",
    price: 3,
    opponent: "Rogue psion",
    rating: "system.psi",
    poolPerPoint: 2,
    use: async (user: User, actor: string) => {
      await cast(user, "Force sheath", [7, 8, 9, 10, 7, 3], {}, actor);
      await click(user, "pay");
    },
  },
  {
    game: "t20",
    hero: "Sefa",
    full: 13,
    power: "Personal Shield",
    price: 1,
    opponent: "agent",
    rating: "system.abilities.psi",
    poolPerPoint: 1,
    use: (user: User, actor: string) => cast(user, "Personal Shield", [19], {}, actor),
  },
] as const;

export async function seated(setup, ...players: string[]) {
  const table = await openTable({ game: setup.game, settings: setup.settings, profile: setup.profile });
  const [gm, ...users] = await table.joinAll("gm", ...players);
  return { table, gm, player: users[0], other: users[1] };
}

/** Gives an opponent's base actor the hero's Items, so that its tokens can use the same power. */
export async function teach(gm: User, { hero, opponent }) {
  await gm.run(
    async ([hero, opponent]) => {
      const base = game.actors.get(actorNamed(opponent).id);
      await base.deleteEmbeddedDocuments("Item", [...base.items.keys()]);
      await base.createEmbeddedDocuments("Item", actorNamed(hero).toObject().items);
    },
    [hero, opponent],
  );
}

export async function ledgerOf(user: User, actor: string) {
  const sheet = await user.openSheet(actor);
  await press(user, sheet, "Ledger");
  return sheet.locator(".psi-ledger li");
}

export async function type(user: User, actor: string, path: string, text: string) {
  const input = (await user.editSheet(actor)).locator(`[name='${path}']`).first();
  await input.fill(text);
  await input.press("Enter");
  await user.quiet();
}

export async function restNight(gm: User) {
  await gm.closeWindows();
  await press(gm, await openPanel(gm), "Rest the party");
}

export async function restDays(gm: User, days: string, { inHospital = false } = {}) {
  await gm.closeWindows();
  await press(gm, await openPanel(gm), "Downtime…");
  const dialog = gm.window("Downtime");
  await dialog.getByLabel("Days").fill(days);
  if (inHospital) await dialog.getByLabel("In a good hospital").check();
  await press(gm, dialog, "Rest");
}

export const worldTime = (user: User) => user.run(() => game.time.worldTime);

/** Gives an actor a compendium's Item, and uses it with no dialog. */
export async function useItem(user: User, actor: string, pack: string, name: string, dice: number[]) {
  await user.loadDice(dice);
  await user.run(
    async ([actor, pack, name]) => {
      const entry = (await game.packs.get(`psionics.${pack}`).getDocuments()).find((item) => item.name === name);
      const [item] = await actorNamed(actor).createEmbeddedDocuments("Item", [entry.toObject()]);
      await item.use({ dialog: false });
    },
    [actor, pack, name],
  );
}

export function addEffect(gm: User, actor: string, key: string, value: number | string) {
  return addChanges(gm, actor, [{ key, type: "add", value: String(value) }]);
}

/** The changes are in v14's shape, and are converted for a v13 seat. */
export function addChanges(gm: User, actor: string, changes: object[]) {
  return gm.run(
    async ([name, changes]) => {
      const modes = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
      const data =
        game.release.generation >= 14
          ? { system: { changes } }
          : {
              changes: changes.map(({ key, type, value }) => ({
                key,
                mode: modes.indexOf(type),
                value: String(value),
              })),
            };
      await actorNamed(name).createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", ...data }]);
    },
    [actor, changes],
  );
}
