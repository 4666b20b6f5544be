import { tableName } from "../../../data/trinity/names.ts";
import { rulingsInForce } from "../../../data/trinity/settings.ts";
import { percent, t } from "../../../platform/i18n.ts";
import { currentTargets } from "../../../play/targets.ts";
import type { CastingChoices } from "../../../play/trinity/cast.ts";
import { prospects } from "../../../rules/trinity/advisor.ts";
import { type Build, dotsWanted, pointsShort, resultAt, tablesOf } from "../../../rules/trinity/aim.ts";
import { aimOf } from "../../../rules/trinity/build.ts";
import { odds } from "../../../rules/trinity/odds.ts";
import { fullPrice, invested, roll, willpowerCost, worstPrice } from "../../../rules/trinity/resolve.ts";
import { chanceTone, type Quote } from "../../dialog/form.ts";
import { targetsText } from "../../dialog/intent.ts";
import { fragment } from "../../parts/templates.ts";
import type { Line, Note } from "../../parts/views.ts";
import { cautionNote, counted, dotsMeaning, resultRow } from "../meaning.ts";
import { advisor } from "./advisor.ts";
import { exampleOf } from "./aim-lists.ts";
import type { Subject } from "./subject.ts";
import { unableNotes } from "./unable.ts";

/** What stands beside the dialog's inputs: the chance of the aim, the price, what the aim comes to, and the advisor. */
export function castQuote({ actor, effect }: Subject, choices: CastingChoices): Quote {
  const { declared, aim, scale, cautions } = choices;
  const { psi, difficulty } = declared;
  const rulings = rulingsInForce();
  const { pool, willpower } = actor.system;
  const price = fullPrice(declared, rulings);
  const { success, botch } = odds(declared, rulings);
  // The barest success, from which the aim is measured.
  const rolled = roll(declared, { successes: difficulty + 1, ones: 0 });
  const build = { rolled, rulings, aim: aimOf(aim, scale) };
  const options = prospects(rolled, build.aim, { psi: pool.value, willpower: willpower.value }, rulings);
  const chosen = options.find((each) => each.extraPsi === declared.extraPsi && each.willpower === declared.willpower);
  const reach = chosen?.reach ?? 0;

  const worst = worstPrice(declared, rulings);
  const notes: (Note | false)[] = [
    ...unableNotes(actor),
    worst > pool.value && { text: t("Trinity.Quote.overdraw", { price: worst, pool: pool.value }), tone: "bad" },
    !!effect?.system.mastered && !declared.mastered && { text: t("Trinity.Quote.unmastered"), tone: "warning" },
    difficulty > 0 && { text: t("Trinity.Quote.difficult", { difficulty, successes: difficulty + 1 }) },
    ...cautions.map(cautionNote),
  ];
  const details = [
    percent(reach) !== percent(success) && t("Trinity.Quote.someEffect", { chance: percent(success) }),
    aim.reach === "field" && t("Trinity.Quote.beforeResistance"),
  ];
  const rows = aimRows(choices, build);
  return {
    figures: [
      {
        label: t("Trinity.Quote.chance"),
        value: percent(reach),
        detail: details.find(Boolean) || t("Trinity.Quote.asAimed"),
        tone: chanceTone(reach),
      },
      {
        label: t("Trinity.Quote.price"),
        value: price,
        detail: priceDetail(choices),
        tone: price > pool.value ? "bad" : "plain",
      },
    ],
    // The chart comes before the warnings, so that one which a click on it brings does not move it from under the pointer.
    fragment: fragment("trinity/quote", {
      rows,
      targets: aim.reach === "self" ? t("Trinity.Reach.self") : targetsText(currentTargets()),
      advisor: advisor(options, chosen),
      notes: notes.filter((note) => note !== false),
    }),
    workings: {
      text: t("Trinity.Quote.roll", {
        dice: counted("dice", psi),
        face: rulings.successOn,
        successes: counted("successes", difficulty + 1),
        difficulty,
        botch: percent(botch),
      }),
      lines: {
        rows: [
          ...rows.map(({ name, meaning, points }) => ({ label: `${name}: ${meaning}`, cells: [points] })),
          ...totals(build),
        ],
      },
    },
  };
}

function priceDetail({ declared }: CastingChoices): string {
  const willpower = willpowerCost(declared);
  if (willpower > 0) return t("Trinity.Quote.andWillpower", { willpower });
  return t(invested(declared) === 0 && declared.level > 1 ? "Trinity.Quote.orLess" : "Trinity.Quote.psi");
}

interface AimRow {
  readonly name: string;
  readonly meaning: string;
  readonly example: string;
  readonly points: number;
}

/** Each table with what is asked of it and the points that this takes, the result first. */
function aimRows({ aim, scale, modes }: CastingChoices, build: Build): AimRow[] {
  const { baseDots } = build.rolled;
  return [aim.result, ...tablesOf(build.aim).slice(0, -1)].map((table) => {
    const dots = Math.max(baseDots, dotsWanted(build, table));
    const level = table === aim.result ? resultAt(build, dots) : dots;
    return {
      ...(table === aim.result
        ? resultRow(aim, level, scale, modes)
        : { name: tableName(table, scale.tables), meaning: dotsMeaning(table, dots, scale) }),
      example: exampleOf(table, level, scale),
      points: dots - baseDots,
    };
  });
}

function totals(build: Build): Line[] {
  const { baseDots, points, mastered, enhancer } = build.rolled;
  const sources = [mastered && t("Trinity.Quote.mastered"), enhancer > 0 && t("Trinity.Quote.enhancer", { enhancer })];
  return [
    {
      label: t("Trinity.Quote.needed", { base: counted("dots", baseDots) }),
      cells: [pointsShort(build, {})],
      isTotal: true,
    },
    { label: [t("Trinity.Quote.inHand"), ...sources].filter(Boolean).join(", "), cells: [points] },
  ];
}
