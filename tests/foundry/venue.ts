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

export async function practiceVenue(browser: Browser, profile: Generation): Promise<Venue> {
  const { table, close } = await startTable(browser, {
    profile,
    world: ({ users }) => ({ users: users.slice(0, 1), settings: [] }),
  });
  const join = async (name: string) => {
    const { page } = await table.join(table.room.world.users.find((user) => user.name === name)._id);
    return new User(page, unhurried);
  };
  return { problems: table.problems, join, close };
}

export function foundryVenue(browser: Browser, url: string): Venue {
  const problems = new Problems();
  // Foundry has complaints of its own about a headless browser. Ours name the system, in their text or their stack.
  problems.allow(/^(?![^]*psionics)/i);

  const join = async (name: string) => {
    const page = await (await newContext(browser)).newPage();
    problems.watch(page, name);
    await logIn(page, url, name);
    const user = new User(page, unhurried);
    await user.ready();
    await clearTheScreen(page);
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

async function clearTheScreen(page: Page) {
  await page.addStyleTag({
    content: "#notifications, .tour, .tour-overlay, .tour-fadeout { display: none !important }",
  });
  await page.evaluate(() => {
    foundry.nue.Tour.activeTour?.exit();
    ui.sidebar.changeTab("chat", "primary");
    ui.sidebar.expand();
  });
}
