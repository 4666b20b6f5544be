import { UsageModel } from "../../../data/t20/usage.ts";
import { shownName } from "../../../documents/actor.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { isItemOf } from "../../../documents/item.ts";
import type { RollMode } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { findT20, isT20 } from "../../../play/t20/actors.ts";
import { cast, d20Count, type Declaration } from "../../../play/t20/cast.ts";
import { numeralText } from "../../../rules/quantities/numerals.ts";
import { takesTargets } from "../../../rules/t20/casting.ts";
import { intentOf, startsSecret } from "../../../rules/t20/kinds.ts";
import { choicesOf, price } from "../../../rules/t20/price.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import type { Choices } from "../../../rules/t20/usage.ts";
import { readForm } from "../../dialog/form.ts";
import { askRoll, type RollForm } from "../../dialog/roll-dialog.ts";
import { summaryOf } from "../../sheets/texts.ts";
import { askGestalt } from "./gestalt-dialog.ts";
import { type Power, startingValues, subjectsOf, targetsOf, valuesOf } from "./power.ts";
import { powerGroups } from "./power-controls.ts";
import { powerQuote } from "./power-quote.ts";
import { declare } from "./power-reading.ts";
import { whenChosen } from "./purpose.ts";

export async function usePower(
  actor: Actor.Implementation,
  item: Item.Implementation | null,
  options: UseOptions,
): Promise<Used> {
  if (!isT20(actor) || !isItemOf(item, UsageModel)) throw new Refusal(t("T20.Sheet.chooseUsage"));
  const power = { actor, item };
  const decision = await askRoll(powerForm(power), { ...options, choices: asInputs(options.choices) });
  return decision && cast(actor, item, decision.choice, decision);
}

function powerForm(power: Power): RollForm<Declaration> {
  const { actor, item } = power;
  const mode = startingMode(power);
  let summary: string | undefined;
  const form: RollForm<Declaration> = {
    title: `${item.name}: ${shownName(actor)}`,
    game: "t20",
    width: 760,
    submit: { label: t("T20.Roll.submit"), icon: "dice-d20" },
    start: startingValues(power),
    intro: () => ({
      name: item.name,
      img: item.img,
      text: (summary ??= summaryOf(item)),
      hue: talentOf(item.system.discipline),
    }),
    follow: (name, values) => (name === "days" ? whenChosen(values.days) : {}),
    groups: (values) => powerGroups(power, values),
    read: (input) => declare(power, input),
    quote: (declared) => powerQuote(power, declared),
    dice: (declared) => ({ count: d20Count(item.system, declared), sides: 20 }),
    actions: {
      async gestalt() {
        await askGestalt(actor, item.system.discipline);
      },
    },
    ...(mode && { mode }),
  };
  return { ...form, isReady: isRoutine(power, form) };
}

/** An opponent's shield is a secret, and so is the roll for it. So is any Veil over a player's character. */
function startingMode(power: Power): RollMode | undefined {
  const usage = power.item.system;
  if (usage.blind) return "blind";
  const fools = intentOf(usage) === "illusion" && targetsOf(power).some(({ actor }) => findT20(actor)?.hasPlayerOwner);
  return fools || (!power.actor.hasPlayerOwner && startsSecret(usage)) ? "gm" : undefined;
}

/** With nothing to choose, fair odds and no warning, as for a Personal Shield, one click rolls. */
function isRoutine(power: Power, form: RollForm<Declaration>): boolean {
  if (!isPlain(power)) return false;
  const { figures = [], notes = [] } = readForm(form, form.start).quote ?? {};
  return figures[0]?.tone === "good" && notes.every(({ tone }) => tone !== "warning");
}

export function isPlain(power: Power): boolean {
  const usage = power.item.system;
  return choicesOf(usage).length === 0 && !takesTargets(usage) && subjectsOf(power).length === 0;
}

/** A macro gives senses and focus as `price` takes them, and the dialog has an input for each part. */
function asInputs({ senses, focus, ...rest }: UseOptions["choices"] = {}): Record<string, unknown> {
  // A macro can pass anything, so the cast is unchecked until `price` has validated both choices.
  const nested = { ...(senses !== undefined && { senses }), ...(focus !== undefined && { focus }) } as Choices;
  price("farsense", nested);
  // Written as the box would hold it. As a plain text, 1.125 could also be read as one thousand and 125.
  const amounts = Object.entries(rest).flatMap(([name, value]) =>
    typeof value === "number" && (name === "kg" || name === "days") ? [[name, numeralText(value)]] : [],
  );
  return { ...whenChosen(rest.days), ...rest, ...Object.fromEntries(amounts), ...valuesOf(nested) };
}
