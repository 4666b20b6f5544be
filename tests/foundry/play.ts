import { afterAll, afterEach, beforeAll, describe } from "vitest";
import type { Generation } from "../../tools/table/shared/protocol.ts";
import { reach } from "../support/steps.ts";
import { sharedBrowser, type User } from "../support/table.ts";
import { type Players, setStage, strike } from "./stage.ts";
import { foundryVenue, practiceVenue, type Venue } from "./venue.ts";

/** Set only under `npm run test:foundry`. */
const url = process.env.FOUNDRY_URL;

function venuesFor(profiles: readonly Generation[]) {
  if (url) return [{ name: `Foundry at ${url}`, open: async () => foundryVenue(await sharedBrowser(), url) }];
  return profiles.map((profile) => ({
    name: `the v${profile} profile of the practice table`,
    open: async () => practiceVenue(await sharedBrowser(), profile),
  }));
}

export interface Seats extends Players {
  readonly gm: User;
  readonly venue: Venue;
}

/** Plays a file's scenarios on one stage. Each starts as Foundry does: no window open, and the chat tab closed. */
export function inEachVenue(title: string, profiles: readonly Generation[], scenarios: (seats: () => Seats) => void) {
  describe.each(venuesFor(profiles))(`${title}, on $name`, ({ open }) => {
    let venue: Venue;
    let seats: Seats;

    beforeAll(async () => {
      venue = await open();
      const gm = await venue.join(process.env.FOUNDRY_GM ?? "Gamemaster");
      seats = { venue, gm, ...(await setStage(venue, gm)) };
    }, 600_000);

    afterEach(async () => {
      for (const user of [seats.gm, seats.ann, seats.bob]) {
        await user.closeWindows();
        await user.target();
        await user.run(() => void ui.sidebar.collapse());
      }
      venue.problems.check();
    });

    afterAll(async () => {
      for (const player of [seats?.ann, seats?.bob]) await player?.leave();
      if (seats) await strike(seats.gm);
      await venue?.close();
    });

    scenarios(() => seats);
  });
}

export const POOL = "system.pool.value";
export const poolOf = (user: User, actor: string) => () => user.read(actor, POOL);

export const cardOf = (user: User, id: string) => user.page.locator(`#chat [data-message-id="${id}"]`);
export const popUpOf = (user: User, id: string) => user.page.locator(`#chat-notifications [data-message-id="${id}"]`);
export const action = (name: string) => `[data-psionics-action=${name}]`;

/** Clicks the chat tab, as a user does who wants a card that is no longer on the screen. */
export async function openLog(user: User) {
  if (await user.run(() => ui.sidebar.expanded && ui.chat.active)) return;
  await user.page.locator("#sidebar button[data-tab=chat]").click();
}

export async function press(user: User, card: string, name: string) {
  await openLog(user);
  await (await reach(cardOf(user, card).locator(action(name)).first())).click();
}

/** As a macro would, to the card's id. */
export function cast(user: User, actor: string, power: string, options = {}): Promise<string> {
  return user.run(
    async ([actor, power, options]) => (await actorNamed(actor).usePower(power, { dialog: false, ...options })).id,
    [actor, power, options],
  );
}

/** Clicks a power on its sheet, and gives the dialog. */
export async function dialogFor(user: User, actor: string, power: string) {
  const item = await user.run(
    ([actor, power]) => actorNamed(actor).items.find((each) => each.answersTo(power)).id,
    [actor, power],
  );
  const sheet = await user.openSheet(actor);
  await sheet.locator("[data-action=tab]").first().click();
  await sheet
    .locator(`${action("useItem")}[data-item="${item}"]`)
    .first()
    .click();
  const dialog = user.page.locator(".psi-dialog");
  await dialog.waitFor();
  return dialog;
}

/** Gives the id of the card that these steps post. */
export async function posted(user: User, steps: () => Promise<unknown>): Promise<string> {
  await user.run(() => {
    globalThis.posted = undefined;
    Hooks.once("psionics.usePower", (_actor, _item, card) => void (globalThis.posted = card.id));
  });
  await steps();
  return (await user.page.waitForFunction(() => globalThis.posted)).jsonValue();
}
