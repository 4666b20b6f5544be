import { rulingsInForce } from "../../../data/trinity/settings.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { t } from "../../../platform/i18n.ts";
import { cast, type Intent } from "../../../play/trinity/cast.ts";
import { requireTrinity } from "../../../play/trinity/psion.ts";
import { RulesError } from "../../../rules/errors.ts";
import { SIDES } from "../../../rules/trinity/dice.ts";
import { worstPrice } from "../../../rules/trinity/resolve.ts";
import type { Values } from "../../dialog/input.ts";
import { askRoll, type RollForm } from "../../dialog/roll-dialog.ts";
import { AIM } from "./aim-text.ts";
import { castGroups } from "./controls.ts";
import { readIntent, suitedTo, withAimText } from "./intent.ts";
import { castQuote } from "./quote.ts";
import { modeField, scaleFor, startValues, type Subject, subjectOf, usedModes, usualAim } from "./subject.ts";

export async function usePower(
  caster: Actor.Implementation,
  item: Item.Implementation | null,
  options: UseOptions,
): Promise<Used> {
  const actor = requireTrinity(caster);
  const decision = await askRoll(castForm(subjectOf(actor, item)), options);
  return decision && cast(actor, decision.choice, decision);
}

function castForm(subject: Subject): RollForm<Intent> {
  const start = startValues(subject);
  return {
    title: t("Trinity.Dialog.title", { name: subject.actor.name }),
    game: "trinity",
    width: 860,
    submit: { label: t("Trinity.Dialog.roll"), icon: "dice" },
    start,
    isReady: isReady(subject),
    groups: (values) => castGroups(subject, values),
    read: (input) => readIntent(subject, input),
    quote: (intent) => castQuote(subject, intent),
    dice: ({ declared }) => ({ count: declared.psi, sides: SIDES }),
    follow: follower(subject, start),
  };
}

/** A saved effect is cast at a click, unless it could overdraw: of that the psion is warned first. */
function isReady({ actor, effect }: Subject): boolean {
  return !!effect && worstPrice(effect.system, rulingsInForce()) <= actor.system.pool.value;
}

/** Keeps the typed aim and the lists in step, and the aim with the Mode until the player has stated one. */
function follower(subject: Subject, start: Values): (name: string, values: Values) => Values {
  const aimFields = Object.keys(usualAim(""));
  // What the lists held before any text was laid over them, so that deleting a phrase takes it back.
  let listed = Object.fromEntries(aimFields.map((field) => [field, start[field] ?? ""]));
  let isStated = !!subject.effect;

  return (name, values) => {
    if (aimFields.includes(name)) {
      const suited = name === "result" ? suitedTo(values.result, values) : {};
      listed = { ...Object.fromEntries(aimFields.map((field) => [field, values[field] ?? ""])), ...suited };
      isStated = true;
      return { ...suited, [AIM]: "" };
    }
    const covered = name === "cover" && values.cover ? { [modeField(values.cover)]: "1" } : {};
    const changed = { ...values, ...covered };
    const [first] = usedModes(subject, changed);
    if (!isStated && first) listed = usualAim(first.key);
    try {
      return withAimText({ ...changed, ...listed }, scaleFor(subject, changed));
    } catch (error) {
      // Reading the form says what is wrong with the text.
      if (error instanceof RulesError) return covered;
      throw error;
    }
  };
}
