import type { Browser } from "playwright-core";
import type { TableSetup } from "../tests/support/driver.ts";
import { press } from "../tests/support/steps.ts";
import type { User } from "../tests/support/user.ts";
import { atMost, type Figure, inMs, percentile } from "./figure.ts";
import { sit } from "./seat.ts";

const CHANGES = 300;

interface Timed {
  readonly name: string;
  readonly open: (user: User) => Promise<unknown>;
  /** The input that is given each of the texts by turns. */
  readonly field: string;
  readonly texts: readonly string[];
  /** Has to be in the dialog afterwards, so that it is not timed without its dearest part. */
  readonly shows?: RegExp;
}

const MODIFIER = { field: "modifier", texts: ["1", "3"] };

const TRINITY: readonly Timed[] = [
  {
    name: "Trinity power (extra psi)",
    open: (user) => openPower(user, "Shifter", "psychomorphing", { level: 5, aim: "4 lethal" }),
    field: "extraPsi",
    texts: ["2", "0"],
    shows: /90%/,
  },
  {
    name: "Trinity power (a whole aim)",
    async open(user) {
      await user.update("Shifter", { "system.psi": 10 });
      await openPower(user, "Shifter", "adaptation", { level: 5, extraPsi: 3 });
    },
    field: "aim",
    texts: ["50 m, two targets, the scene, the rest into bashing", "200 m, five targets, 30 minutes, 4 lethal"],
    shows: /90%/,
  },
  { name: "Trinity roll", open: (user) => openItem(user, "Shifter", "Brawl"), ...MODIFIER },
  { name: "Trinity attack", open: (user) => openItem(user, "Shifter", "Knife"), ...MODIFIER },
  {
    name: "Trinity tables editor",
    async open(user) {
      await user.page.keyboard.press("Shift+P");
      await press(user, user.window("GM panel"), "Edit the tables");
    },
    field: "area.rows.2",
    texts: ["4 m", "five yards"],
  },
];

const SENSES = ["sight", "hearing", "smell", "touch", "taste"];

const T20: readonly Timed[] = [
  {
    name: "T20 power",
    open: (user) => openPower(user, "Sefa", "precognition", { senses: SENSES, range: "planetary" }),
    field: "days",
    texts: ["9 days", "1 day"],
    shows: /make it work/i,
  },
  { name: "T20 check", open: (user) => openItem(user, "Sefa", "Spot"), ...MODIFIER },
  { name: "T20 attack", open: (user) => openItem(user, "Brakka", "Shotgun"), ...MODIFIER },
  {
    name: "T20 gestalt",
    open: async (user) => press(user, await user.openSheet("Sefa"), "Form a gestalt"),
    field: "discipline",
    texts: ["precognition", "commune"],
  },
  {
    name: "T20 awakening",
    async open(user) {
      const novice = await user.createActor({ name: "Novice", type: "t20Character" }, false);
      await press(user, await user.openSheet(novice), "Become a psionic");
    },
    field: "feat",
    texts: ["naturalTalent", "latentPsionic"],
  },
];

const TABLES: readonly (readonly [TableSetup, readonly Timed[]])[] = [
  [{ game: "trinity" }, TRINITY],
  [{ game: "t20", settings: { "psionics.t20-longFocus": true, "psionics.t20-gestalts": true } }, T20],
];

/** As the GM, whose dialogs have the most in them. */
export async function repaints(browser: Browser): Promise<Figure[]> {
  const figures = [];
  for (const [setup, dialogs] of TABLES) {
    const { user, call, close } = await sit(browser, "gm", setup);
    for (const { name, open, field, texts, shows } of dialogs) {
      await open(user);
      const dialog = user.page.locator(".psi-dialog");
      await dialog.waitFor();
      const times = await call<number[]>("repaints", { field, texts, count: CHANGES });
      const text = await dialog.innerText();
      if (shows?.test(text) === false) throw new Error(`${name} was timed without its advice:\n${text}`);
      figures.push(atMost(`Repaint at p95, ${name}`, percentile(times, 0.95), 16, inMs));
      await user.closeWindows();
    }
    await close();
  }
  return figures;
}

async function openPower(user: User, actor: string, power: string, choices: object): Promise<void> {
  await user.openSheet(actor);
  const [name, ...rest] = [actor, power, { dialog: true, choices }].map((each) => JSON.stringify(each));
  await user.run(`void actorNamed(${name}).usePower(${rest.join()})`);
}

async function openItem(user: User, actor: string, item: string): Promise<void> {
  await user.openSheet(actor);
  await user.run(
    `void actorNamed(${JSON.stringify(actor)}).items.getName(${JSON.stringify(item)}).use({ dialog: true })`,
  );
}
