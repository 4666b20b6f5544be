import type { Browser, Page } from "playwright-core";
import type { Generation } from "../../tools/table/shared/protocol.ts";
import { newContext } from "../support/browser.ts";
import { startTable } from "../support/chromium.ts";
import { Problems } from "../support/problems.ts";
import { User } from "../support/user.ts";

/** Where the first-run scenarios are played: a licence holder's Foundry, or the practice table. */
export interface Venue {
  readonly problems: Problems;
  join(name: string): Promise<User>;
  close(): Promise<void>;
}

/** Foundry cannot say when it has nothing left to do, so these scenarios wait on what they see, in both venues. */
const unhurried = async () => {};

/** All that a real Foundry may complain of, unless a scenario expects more. A headless browser draws in software. */
const NO_GRAPHICS_CARD = /hardware acceleration|software WebGL|GL Driver Message/i;

export async function practiceVenue(browser: Browser, profile: Generation): Promise<Venue> {
  const { table, close } = await startTable(browser, {
    profile,
    world: ({ users }) => ({ users: users.slice(0, 1), settings: [] }),
  });
  const join = async (name: string) => {
    const { page } = await table.join(table.room.world.users.find((user) => user.name === name)._id);
    const user = new User(page, unhurried);
    // The table opens with its sidebar unfolded, and Foundry with it folded away.
    await user.run(() => ui.sidebar.collapse());
    await watchNotifications(page, table.problems);
    return user;
  };
  return { problems: table.problems, join, close };
}

export function foundryVenue(browser: Browser, url: string): Venue {
  const problems = new Problems();
  problems.allow(NO_GRAPHICS_CARD);

  const join = async (name: string) => {
    const page = await (await newContext(browser)).newPage();
    problems.watch(page, name);
    await logIn(page, url, name);
    const user = new User(page, unhurried);
    await user.ready();
    await watchNotifications(page, problems);
    await user.run(() => void foundry.nue.Tour.activeTour?.exit());
    await user.closeWindows();
    return user;
  };
  return { problems, join, close: async () => problems.check() };
}

async function logIn(page: Page, url: string, name: string) {
  await page.goto(`${url.trim().replace(/\/(join|game)?\/?$/, "")}/join`);
  // The list of users became a text box late in v14.
  const field = page.locator("select[name=userid], input[name=username], input[name=userid]").first();
  await field.waitFor().catch(() => {
    throw new Error(`There is no join page at ${page.url()}. Launch the world first.`);
  });
  if (await field.evaluate(({ localName }) => localName === "select")) await field.selectOption({ label: name });
  else await field.fill(name);
  await page.locator("[name=join]").click();
  await page.waitForURL(/\/game/, { waitUntil: "commit" }).catch(() => {
    throw new Error(`Could not join as ${name}. That user must have no password, and must be logged out.`);
  });
}

/** A warning or an error that a user is shown fails the scenario, as one on the console does. */
async function watchNotifications(page: Page, problems: Problems) {
  const watch = () =>
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.matches?.(".notification:is(.warning, .error)")) globalThis.notified(node.textContent);
    }).observe(document, { childList: true, subtree: true });
  await page.exposeFunction("notified", (text: string) => problems.report(`A notification: ${text}`));
  await page.addInitScript(watch);
  await page.evaluate(watch);
}
