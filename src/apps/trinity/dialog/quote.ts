import { rulingsInForce } from "../../../data/trinity/settings.ts";
import { percent, t } from "../../../platform/i18n.ts";
import type { Intent } from "../../../play/trinity/cast.ts";
import { aimOf, tableName } from "../../../play/trinity/casting.ts";
import { type Build, dotsWanted, pointsShort, resultAt, tablesOf } from "../../../rules/trinity/aim.ts";
import { odds } from "../../../rules/trinity/odds.ts";
import { fullPrice, invested, roll, worstPrice } from "../../../rules/trinity/resolve.ts";
import type { Quote } from "../../dialog/form.ts";
import { fragment } from "../../parts/templates.ts";
import type { Figure, Line, Note } from "../../parts/views.ts";
import { cautionNote, counted, dotsMeaning, resultText } from "../meaning.ts";
import { advisor } from "./advisor.ts";
import type { Subject } from "./subject.ts";

/** The price, the odds and the advisor, which stand beside the dialog's inputs. */
export function castQuote({ actor, effect }: Subject, intent: Intent): Quote {
  const { declared, aim, scale, cautions } = intent;
  const rulings = rulingsInForce();
  const { pool, willpower } = actor.system;
  const price = fullPrice(declared, rulings);
  const chances = odds(declared, rulings);
  // The barest success, from which the aim is measured.
  const rolled = roll(declared, { successes: declared.difficulty + 1, ones: 0 });
  const build = { rolled, rulings, aim: aimOf(aim, scale) };

  const worst = worstPrice(declared, rulings);
  const notes: (Note | false)[] = [
    worst > pool.value && { text: t("Trinity.Quote.overdraw", { price: worst, pool: pool.value }), tone: "bad" },
    !!effect?.system.mastered && !declared.mastered && { text: t("Trinity.Quote.unmastered"), tone: "warning" },
    ...cautions.map(cautionNote),
  ];
  const figures: Figure[] = [
    {
      label: t("Trinity.Quote.price"),
      value: price,
      detail: priceDetail(intent),
      tone: price > pool.value ? "bad" : "plain",
    },
    {
      label: t("Trinity.Quote.works"),
      value: percent(chances.success),
      detail: t("Trinity.Quote.botch", { chance: percent(chances.botch) }),
    },
    {
      label: t("Trinity.Stat.difficulty"),
      value: declared.difficulty,
      detail: counted("dice", declared.psi),
      tone: declared.difficulty > 0 ? "warning" : "plain",
    },
  ];
  return {
    figures,
    // The chart comes first, so that a warning which a click on it brings does not move it from under the pointer.
    fragment: fragment("trinity/quote", {
      advisor: advisor(build, { psi: pool.value, willpower: willpower.value }),
      notes: notes.filter((note) => note !== false),
      lines: { rows: aimLines(intent, build) },
    }),
  };
}

function priceDetail({ declared }: Intent): string {
  const willpower = Number(declared.willpower) + Number(declared.impressive);
  if (willpower > 0) return t("Trinity.Quote.andWillpower", { willpower });
  return t(invested(declared) === 0 && declared.level > 1 ? "Trinity.Quote.orLess" : "Trinity.Quote.psi");
}

/** Each table with what is asked of it and the points that this takes. */
function aimLines({ aim, scale }: Intent, build: Build): Line[] {
  const { baseDots, points, mastered, enhancer } = build.rolled;
  const tables = tablesOf(aim).map((table): Line => {
    const dots = Math.max(baseDots, dotsWanted(build, table));
    const meaning =
      table === aim.result ? resultText(aim, resultAt(build, dots), scale) : dotsMeaning(table, dots, scale);
    return { label: `${tableName(table, scale.tables)}: ${meaning}`, cells: [dots - baseDots] };
  });
  const sources = [mastered && t("Trinity.Quote.mastered"), enhancer > 0 && t("Trinity.Quote.enhancer", { enhancer })];
  return [
    ...tables,
    {
      label: t("Trinity.Quote.needed", { base: counted("dots", baseDots) }),
      cells: [pointsShort(build, {})],
      isTotal: true,
    },
    { label: [t("Trinity.Quote.inHand"), ...sources].filter(Boolean).join(", "), cells: [points] },
  ];
}
