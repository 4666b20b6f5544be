import type { Browser } from "playwright-core";
import type { Casting } from "./castings.ts";
import { atMost, type Figure } from "./figure.ts";
import { sit, sitInTheDark } from "./seat.ts";

const MOVES = 10;
/** Each has two castings, so the ledger has long been full by the last. */
const EVENINGS = 100;
const DAY = 86_400;
const ACTOR_DOCUMENTS = ["Actor", "ActorDelta", "Token"];
const NEXT_STEP = "button.is-primary[data-psionics-action]:not([aria-pressed]):visible";
const MOST_ANSWERS = 8;

/** Counts the documents that reach the server for one casting, with its points moved to and fro before paying. */
export async function writes(browser: Browser, casting: Casting): Promise<Figure> {
  const { name, game, caster, power, dice, choices, pays } = casting;
  const { table, user, close } = await sit(browser, caster, { game });
  const pool = await user.read(caster, "system.pool.value");
  table.network.writes();
  await user.loadDice(dice);
  await user.run(`actorNamed().usePower(...${JSON.stringify([power, { dialog: false, choices }])}).then(Boolean)`);
  if (pays) {
    for (let move = 0; move < MOVES; move++) {
      const label = `One point ${move % 2 ? "more" : "less"} in Lethal`;
      await user.card().getByRole("button", { name: label }).click();
    }
    await user.card().locator("[data-psionics-action=pay]").click();
  }
  if ((await user.read(caster, "system.pool.value")) >= pool) throw new Error(`The ${name} casting was not paid for.`);
  const documents = table.network.writes().flatMap(({ data }) => data).length;
  await close();
  return atMost(`${name} casting, document writes`, documents, casting.writes, String);
}

/** The largest write to an actor while castings are paid for, and effects start and run out. */
export async function campaign(browser: Browser, casting: Casting): Promise<Figure> {
  const { table, user, call, close } = await sitInTheDark(browser, { game: casting.game });
  const lasting = { ...casting, ...casting.lasting, count: 1 };
  let largest = 0;
  for (let evening = 0; evening < EVENINGS; evening++) {
    await call("cast", { ...casting, count: 1 });
    await call("cast", lasting);
    if (evening === 0 && (await user.read(lasting.caster, "system.books.effects.length")) === 0) {
      throw new Error(`The lasting ${casting.name} casting left nothing running.`);
    }
    await user.advanceTime(DAY);
    const written = table.network.writes().filter(({ type }) => ACTOR_DOCUMENTS.includes(type));
    largest = Math.max(largest, ...written.map(({ data }) => Buffer.byteLength(JSON.stringify(data))));
  }
  await close();
  const shown = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  return atMost(`${casting.name} campaign, largest write to an actor`, largest, 16_000, shown);
}

/** What a casting adds to the log once the GM has taken every step that its card asks for. */
export async function visibleMessages(browser: Browser, { name, game, answered }: Casting): Promise<Figure[]> {
  const { user, close } = await sit(browser, "gm", { game });
  const stored = (): Promise<number> => user.run("game.messages.size");
  const [shownBefore, storedBefore] = [await user.messages.count(), await stored()];
  await user.target(...answered.targets);
  await user.loadDice(answered.dice);
  await user.usePower(answered.power, answered.choices, answered.caster);
  const next = user.card().locator(NEXT_STEP).first();
  for (let step = 0; step < MOST_ANSWERS && (await next.count()) > 0; step++) {
    await next.click();
    await user.quiet();
  }
  const [shown, answers] = [(await user.messages.count()) - shownBefore, (await stored()) - storedBefore - 1];
  await close();
  if (answers === 0) throw new Error(`Nobody answered the ${name} casting.`);
  return [
    atMost(`${name} casting, visible messages`, shown, 1, String),
    { name: `${name} casting, answers to it`, measured: String(answers) },
  ];
}
