import {
  farsenseRow,
  FORCE,
  forceDamage,
  MASS,
  type Pair,
  rangeRow,
  RANGES,
  rowEdge,
  rowFor,
  type Table,
  TIME,
} from "../../rules/t20/tables.ts";
import { talentDcs } from "../../rules/t20/talent-tests.ts";
import { DISCIPLINES, TALENT_OF, TALENTS } from "../../rules/t20/talents.ts";
import type { Duration, PricePart, Usage } from "../../rules/t20/usage.ts";
import { USAGE_KEYS, USAGES } from "../../rules/t20/usages.ts";
import { paragraphs, table } from "../html.ts";
import type { JournalEntry } from "../pack.ts";
import { DISCIPLINE_TEXTS, FEAT_TEXTS, TALENT_TEXTS } from "./powers.ts";
import { USAGE_TEXTS } from "./usage-texts.ts";

/** The in-game reference. Its figures come from the same tables as the prices do. */

type Cells = readonly (string | number)[];

function pair({ dc, cost }: Pair): string {
  return `${dc} / ${cost}`;
}

function firstRows(of: Table, unit: string, more: (edge: number) => Cells = () => []): Cells[] {
  const edges = Array.from({ length: 7 }, (_, index) => rowEdge(of, index));
  return edges.map((edge) => [`${edge.toLocaleString("en")} ${unit}`, pair(rowFor(of, edge)), ...more(edge)]);
}

function partText(part: PricePart): string {
  return {
    base: pair(part),
    range: "Range",
    senses: `${pair(part)} and the Farsense row for each sense`,
    mass: "Mass",
    force: "Force",
    load: "Force for what is carried",
    time: "Time",
    extraTime: "Time beyond a day",
    senseTime: "Time",
    targets: `${pair(part)} for each other person`,
    amount: `${part.cost} PSI for each point or rank`,
    bypass: `${part.cost} PSI to bypass armour`,
    targetWill: "the target’s Will bonus",
    targetWis: "the target’s Wis modifier",
  }[part.kind];
}

function priceText({ price, variants }: Usage): string {
  const priced = variants.filter(({ cost }) => cost > 0).map(pair);
  return [...(priced.length > 0 ? [priced.join(" or ")] : []), ...price.map(partText)].join(" + ");
}

function durationText({ unit, count, upkeep, concentration }: Duration): string {
  const length = `${count} ${count === 1 ? unit.slice(0, -1) : unit}`;
  const words = { instant: "an instant", bought: "as bought", untilEnded: "until ended" };
  const text = Object.entries(words).find(([key]) => key === unit)?.[1] ?? (upkeep ? `paid every ${length}` : length);
  return concentration ? `${text}, with concentration` : text;
}

const usageRows = USAGE_KEYS.map((key): Cells => {
  const [usage, { name, summary }]: [Usage, { name: string; summary: string }] = [USAGES[key], USAGE_TEXTS[key]];
  const durations = (usage.variants.length > 0 ? usage.variants : [usage]).map(({ duration }) =>
    durationText(duration),
  );
  return [`@Power[${key}]{${name}}`, priceText(usage), [...new Set(durations)].join("; or "), summary];
});

const talentRows = TALENTS.map((talent): Cells => {
  const disciplines = DISCIPLINES.filter((discipline) => TALENT_OF[discipline] === talent);
  return [TALENT_TEXTS[talent][0], disciplines.map((discipline) => DISCIPLINE_TEXTS[discipline][0]).join(", ")];
});

const rangeRows = RANGES.map((range): Cells => [
  range.charAt(0).toUpperCase() + range.slice(1),
  ...[rangeRow(range), farsenseRow("sight", range), farsenseRow("touch", range)].map(pair),
]);

export const REFERENCE: JournalEntry = {
  slug: "rules",
  name: "T20 psionics",
  pages: [
    {
      slug: "becoming",
      name: "Becoming a psionic",
      html: [
        paragraphs(
          "These pages restate Stormraven’s house rules for Traveller20, with this system’s rulings where they are silent.",
        ),
        table(["Feat", "Effect"], Object.values(FEAT_TEXTS)),
        paragraphs(
          "PSI starts at 2d8 plus the average of the Con and Wis modifiers, and is at least 1.",
          `The first Talent is chosen, and the others are ranked. Each needs d20 + the PSI modifier, against DC ${talentDcs(false).join(", ")} in turn, or 3 more for a Natural Talent. The first failure ends the testing. A natural 20 that falls short is rolled again at +5.`,
        ),
        table(["Talent", "Disciplines"], talentRows),
        paragraphs(
          "A Discipline is a skill, and needs its Talent and a rank. A class skill caps at level + 3. A cross-class skill caps at half of that, and costs double.",
        ),
      ].join(""),
    },
    {
      slug: "using",
      name: "Using a Discipline",
      html: [
        paragraphs(
          "Roll d20 + ranks + the PSI modifier, and meet the DC. A natural 1 or 20 is nothing special, and a calm psionic may take 10.",
          "The price comes from the pool, even on a failure. Nobody spends more than the pool holds, and spending the last point is a knockout. The world’s settings can change each of these.",
          "Damage calls for Concentration at DC 10 + the damage, and a failure drops every power that is being concentrated on.",
          "Figures are DC / PSI cost. A quantity between two rows takes the higher one, and the tables go on in tenfold steps.",
        ),
        table(["Range", "Usual", "Farsense: sight, hearing, smell", "Farsense: touch, taste"], rangeRows),
        table(["Mass", "Each round"], firstRows(MASS, "kg")),
        table(
          ["Force", "Price", "Damage"],
          firstRows(FORCE, "kg", (kg) => [forceDamage(kg)]),
        ),
        table(["Time", "Price"], firstRows(TIME, "d")),
      ].join(""),
    },
    { slug: "usages", name: "Usages", html: table(["Usage", "DC / cost", "Lasts", "Effect"], usageRows) },
    {
      slug: "shields",
      name: "Shields",
      html: paragraphs(
        "A shield keeps out Commune and Assault, and never a physical blow. One’s own shield blocks none of one’s own powers.",
        "When a successful Assault or a damaging power meets a shield, the attacker’s Discipline is rolled against the keeper’s Shield. The keeper wins ties. A breach drops the shield, for everybody under it, and the power then works as usual. A blocked attempt is still paid for.",
        "A psionic inside a Mirror Shield is hit by their own power, unless it is one that can breach, and does.",
        "A worn psi-shield keeps out Commune and Assault, and cannot be breached. Its wearer can use no telepathy.",
        "Sleep and unconsciousness drop every shield that a psionic keeps.",
      ),
    },
    {
      slug: "optional",
      name: "Optional rules",
      html: paragraphs(
        "Each of these is off until the GM switches it on in the settings. Their author warns that they are easy to abuse.",
        "<strong>PSI growth.</strong> Option one: a psionic class starts at 1d6 and adds 1d6 a level, and any other starts at 1d4 and adds 1d4 at levels 3, 5, 7 and so on. Option two: the usual start, and 1d8 for every two psionic levels. With either, another ability is tested in place of PSI.",
        "<strong>Drugs.</strong> PSI-High adds 1d10 PSI for an hour and then takes 10 Con. Each dose needs a Will save against addiction, at DC 15 and 5 more for each dose in the last day. Four unbroken hours cost 1 PSI for good. The Shield drug takes 1d10 PSI and 3 each of Int, Wis and Cha a dose. The penalties last until the GM lifts them.",
        "<strong>Long focus.</strong> Each hour takes 5 off the DC or 1 off the cost, down to a cost of 1. Each needs Concentration at DC 15, or 10 in good surroundings, and 2 more for every earlier hour. A failure loses it all, and bars long focus until 8 hours of rest.",
        "<strong>Gestalts.</strong> Every member needs Commune, Unconscious and the Discipline to be used, rolls Commune against DC 15 + the number of members, and pays 5 PSI an hour. Each adds all but 6 of their points to the pool, and half their ranks to the active member’s. What is left at the end goes back in proportion.",
        "<strong>Amplifiers.</strong> An amp pod adds the Int score to PSI, and shuts out the senses. If it malfunctions, a test at normal PSI means 5 rounds of stun, or death on a failure. A booster helmet adds the Int modifier for 10 minutes a power cell. They do not stack, and putting one on again does not refill the pool.",
      ),
    },
    {
      slug: "base",
      name: "Fighting and healing",
      html: paragraphs(
        "An ability’s modifier is half its score, rounded down, less 5. AC is 10 + Armour Rating + the Dex modifier, and touch AC leaves the armour out. On attacks and saves a natural 1 fails and a natural 20 succeeds.",
        "A hit takes its whole roll from Stamina. For Lifeblood, each point of Armour Rating removes the lowest die until one is left, and the remaining points come off that die.",
        "A roll in a weapon’s critical range threatens, and a second attack roll that hits confirms it. The damage is then multiplied, and ignores armour. A shot takes −2 for each full range increment, up to ten.",
        "In an opposed check the higher total wins, and in a tie the higher modifier.",
        "At 0 Stamina a character is unconscious, and further Stamina damage goes to Lifeblood. At 0 Lifeblood they are dying, and at −10 dead. First aid, a Medicine check at DC 15, steadies the dying.",
        "A night’s rest restores PSI and Stamina. Lifeblood heals 1 point for each week of rest, or 5 in a good hospital.",
      ),
    },
  ],
};
