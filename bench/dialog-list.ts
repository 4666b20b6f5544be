import type { TableSetup } from "../tests/support/driver.ts";
import { press, reach } from "../tests/support/steps.ts";
import type { User } from "../tests/support/user.ts";
import { type Casting, CASTINGS } from "./castings.ts";

export interface Timed {
  readonly name: string;
  readonly open: (user: User) => Promise<unknown>;
  /** The input that is given each of the texts by turns. Left out, the first number. */
  readonly field?: string;
  readonly texts: readonly string[];
  /** What each text has to change, where that is not the quote. */
  readonly changes?: string;
  /** Has to be in the dialog afterwards, so that it is not timed without its dearest part. */
  readonly shows?: RegExp;
}

const [TRINITY_CASTING, T20_CASTING] = CASTINGS;
const MODIFIER = { field: "modifier", texts: ["1", "3"] };
const NAME = { field: "name", texts: ["Dream", "Dreamwalking"] };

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
    open: (user) => openTool(user, "Edit the tables"),
    field: "area.rows.2",
    texts: ["4 m", "five yards"],
  },
  {
    name: "Trinity defence",
    async open(user) {
      await user.target("Kinetic");
      await user.loadDice([8, 8, 8, 8, 8, 8, 8, 8]);
      await user.run(`actorNamed("Shifter").items.getName("Knife").use({ dialog: false }).then(Boolean)`);
      await press(user, user.card(), /^Defend with/);
    },
    field: "defence",
    texts: ["block", "dodge"],
  },
  {
    name: "Trinity XP prices",
    open: (user) => openAdvance(user, "Kinetic", "XP prices"),
    texts: ["11", "13"],
  },
  {
    name: "Trinity purchase",
    open: (user) => openAdvance(user, "Kinetic", /^Willpower 5/),
    field: "free",
    texts: ["true", "false"],
  },
  {
    name: "Trinity own Aptitude",
    open: (user) => openInEdit(user, "Kinetic", "Psi", "A new Aptitude"),
    ...NAME,
  },
  {
    name: "Trinity backlash",
    async open(user) {
      await user.update("Kinetic", { "system.pool.value": 0 });
      await user.loadDice(TRINITY_CASTING.dice);
      await user.usePower(TRINITY_CASTING.power, TRINITY_CASTING.choices, "Kinetic");
      await press(user, user.card(), /^Overdraw/);
      await press(user, user.card(), "Enter backlash");
    },
    texts: ["2", "3"],
  },
  ...inBothGames(TRINITY_CASTING, "Shifter", "Brawl", "Kinetic"),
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
  {
    name: "T20 boost",
    async open(user) {
      await user.drop(await user.openSheet("Sefa"), "t20-equipment", "PSI-High");
      await openItem(user, "Sefa", "PSI-High");
    },
    field: "rollMode",
    texts: ["gm", "public"],
    changes: ".psi-dialog-footer",
  },
  {
    name: "T20 first aid",
    async open(user) {
      await user.update("Jory", { "system.lifeblood.value": 0 });
      await press(user, await user.openSheet("Sefa"), /^First aid/);
    },
    ...MODIFIER,
  },
  {
    name: "T20 level",
    open: (user) => openAdvance(user, "Sefa", "Gain a level"),
    field: "class",
    texts: ["new", "first"],
  },
  {
    name: "T20 training",
    open: (user) => openInEdit(user, "Sefa", "Psionics", "Take a training feat"),
    field: "feat",
    texts: ["psionicTraining", "advancedPsionicTraining"],
  },
  {
    name: "T20 own Discipline",
    open: (user) => openInEdit(user, "Sefa", "Psionics", "New Discipline"),
    ...NAME,
  },
  {
    name: "T20 damage dice",
    async open(user) {
      await user.update("Brakka", { "system.abilities.psi": 30, "system.pool.value": 30 });
      await user.target("guard");
      await user.loadDice([20, 20]);
      await user.usePower("quantumKinesis", { tier: 4 }, "Brakka");
      await press(user, user.card(), /^Deal damage/);
    },
    field: "dice",
    texts: ["1d6", "2d8"],
  },
  ...inBothGames(T20_CASTING, "Sefa", "Spot", "Ilen"),
];

const T20_RULES = ["longFocus", "gestalts", "drugs"];

export const TABLES: readonly (readonly [TableSetup, readonly Timed[]])[] = [
  [{ game: "trinity" }, TRINITY],
  [{ game: "t20", settings: Object.fromEntries(T20_RULES.map((rule) => [`psionics.t20-${rule}`, true])) }, T20],
];

function inBothGames({ name, answered }: Casting, actor: string, skill: string, rival: string): Timed[] {
  const dialogs: Timed[] = [
    {
      name: "opposed roll",
      async open(user) {
        await user.target(rival);
        await openItem(user, actor, skill);
      },
      ...MODIFIER,
      shows: /to win/,
    },
    { name: "request", open: (user) => openTool(user, "Ask for a roll"), field: "difficulty", texts: ["2", "12"] },
    {
      name: "answer",
      async open(user) {
        await openTool(user, "Ask for a roll");
        await user.window().locator("[name=difficulty]").fill("2");
        await press(user, user.window(), "Ask");
        await user.card().locator("[data-asks]").first().click();
      },
      ...MODIFIER,
    },
    {
      name: "damage",
      async open(user) {
        await user.select(rival);
        await openTool(user, "Deal damage");
      },
      field: "amount",
      texts: ["2d6+1", "4"],
    },
    { name: "rest", open: (user) => openTool(user, "Downtime…"), field: "days", texts: ["3", "10"] },
    { name: "time", open: (user) => openTool(user, "More…"), field: "amount", texts: ["3", "14:00"] },
    { name: "award", open: (user) => openTool(user, "Award XP"), field: "amount", texts: ["7", "10"] },
    {
      name: "override",
      async open(user) {
        await user.target(...answered.targets);
        await user.loadDice(answered.dice);
        await user.usePower(answered.power, answered.choices, answered.caster);
        await (await reach(user.card().locator("[data-psionics-action=override]"))).click();
      },
      texts: ["2", "3"],
    },
  ];
  return dialogs.map((dialog) => ({ ...dialog, name: `${name} ${dialog.name}` }));
}

async function openTool(user: User, name: string): Promise<void> {
  await user.page.keyboard.press("Shift+P");
  await press(user, user.window("GM panel"), name);
}

async function openAdvance(user: User, actor: string, name: string | RegExp): Promise<void> {
  const sheet = await user.openSheet(actor);
  await press(user, sheet, "Advance");
  await press(user, sheet, name);
}

async function openInEdit(user: User, actor: string, tab: string, name: string): Promise<void> {
  const sheet = await user.editSheet(actor);
  await press(user, sheet, tab);
  await press(user, sheet, name);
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
