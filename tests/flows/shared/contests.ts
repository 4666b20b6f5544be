import type { Locator } from "playwright-core";
import { userId } from "../../../tools/table/server/seed.ts";
import { press, storyOf, unfold } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { fill } from "../t20/play.ts";
import { openPanel } from "./powers.ts";

/** The same small cast in both games: Ann and Bo are players' characters, and the Sentry and the Lurker are the GM's. */

const ability = (name: string, attribute: string, score: number) => ({
  name,
  type: "trinityAbility",
  system: { attribute, score },
});

export const GAMES = {
  trinity: {
    character: {
      type: "trinityCharacter",
      system: { attributes: { dexterity: 2, perception: 2, stamina: 2, wits: 2 }, willpower: { value: 2, max: 3 } },
      items: [ability("Stealth", "dexterity", 1)],
    },
    opponent: { type: "trinityOpponent", system: { dice: 3 } },
    sneak: "Stealth",
    notice: "awareness",
    /** Dice for the sneak's three, and for an answer with so many. */
    good: (count = 3) => Array(count).fill(8),
    poor: (count = 3) => [7, ...Array(count - 1).fill(3)],
    bad: (count = 3) => Array(count).fill(3),
  },
  t20: {
    character: {
      type: "t20Character",
      system: { abilities: { dex: 14 }, stamina: { value: 12, max: 12 } },
      items: [{ name: "Hide", type: "t20Skill", system: { ability: "dex", ranks: 4 } }],
    },
    opponent: { type: "t20Opponent", system: { abilities: { wis: 16 }, armour: 4, stamina: { value: 9, max: 9 } } },
    sneak: "Hide",
    notice: "spot",
    good: () => [17],
    poor: () => [8],
    bad: () => [2],
  },
};

export type GameId = keyof typeof GAMES;

export async function seat(game: GameId, settings = {}) {
  const { character, opponent } = GAMES[game];
  const table = await openTable({
    game,
    settings,
    world: (sample) => ({
      ...sample,
      actors: [],
      scenes: sample.scenes.map((scene) => ({ ...scene, tokens: [] })),
      users: sample.users.map((user) => ({ ...user, character: null })),
    }),
  });
  const gm = await table.join("gm");
  await gm.createActor({ ...character, name: "Ann", ownership: { [userId("player1")]: 3 } });
  await gm.createActor({ ...character, name: "Bo", ownership: { [userId("player2")]: 3 } });
  await gm.createActor({ ...opponent, name: "Sentry" });
  await gm.createActor({ ...opponent, name: "Lurker" }, { hidden: true });
  return { table, gm, ann: await table.join("player1"), bo: await table.join("player2") };
}

export const story = (user: User) => storyOf(user.card());

/** Opens the dialog of an Ability or a skill, as a click on the sheet does. */
export async function begin(user: User, actor: string, item: string): Promise<Locator> {
  await user.run(([actor, item]) => void actorNamed(actor).items.getName(item).use({ dialog: true }), [actor, item]);
  return user.window();
}

export async function finish(user: User, values: Record<string, string | number | boolean> = {}, dice: number[] = []) {
  await fill(user, user.window(), values);
  await user.loadDice(dice);
  await user.window().locator("[type=submit]").click();
  await user.quiet();
}

export async function select(gm: User, ...tokens: string[]) {
  await gm.run((names) => {
    for (const token of canvas.tokens.controlled) token.release();
    for (const name of names) tokenNamed(name).object.control({ releaseOthers: false });
  }, tokens);
}

/** Presses a button of the GM panel, and gives the dialog that it opens. */
export async function tool(gm: User, name: string): Promise<Locator> {
  if ((await gm.window("GM panel").count()) === 0) await openPanel(gm);
  await press(gm, gm.window("GM panel"), name);
  return gm.window();
}

export async function answer(user: User, name: string | RegExp, dice: number[], within = user.card()) {
  await user.loadDice(dice);
  await press(user, within, name);
}

export async function correct(gm: User, values: Record<string, string>) {
  await press(gm, await unfold(gm.card()), "Override");
  for (const [label, value] of Object.entries(values)) await gm.window().getByLabel(label, { exact: true }).fill(value);
  await finish(gm);
}
