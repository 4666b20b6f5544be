import { rulingsInForce } from "../../../data/trinity/settings.ts";
import { shownName } from "../../../documents/actor.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import { t } from "../../../platform/i18n.ts";
import { requireTrinity } from "../../../play/trinity/actors.ts";
import { cast, type CastingChoices } from "../../../play/trinity/cast.ts";
import { RulesError } from "../../../rules/errors.ts";
import { SIDES } from "../../../rules/trinity/dice.ts";
import { worstPrice } from "../../../rules/trinity/resolve.ts";
import { AIM } from "../../../rules/trinity/typed/clauses.ts";
import { summaryOf } from "../../sheets/texts.ts";
import type { Values } from "../../dialog/input.ts";
import { INTENT, joinIntent } from "../../dialog/intent.ts";
import { askRoll, type RollForm } from "../../dialog/roll-dialog.ts";
import { suitedTo, typedAim, typedAimOrNothing, withAim } from "./aim-text.ts";
import { castGroups } from "./controls.ts";
import { castQuote } from "./quote.ts";
import { readCasting } from "./read-casting.ts";
import {
  modeField,
  offeredModes,
  scaleFor,
  startValues,
  type Subject,
  subjectOf,
  usedModes,
  usualAim,
} from "./subject.ts";
import { unableNotes, warnUnable } from "./unable.ts";

export async function usePower(
  caster: Actor.Implementation,
  item: Item.Implementation | null,
  options: UseOptions,
): Promise<Used> {
  const actor = requireTrinity(caster);
  if (options.dialog === false) warnUnable(actor);
  const decision = await askRoll(castForm(subjectOf(actor, item), options), options);
  return decision && cast(actor, decision.choice, decision);
}

function castForm(subject: Subject, options: UseOptions): RollForm<CastingChoices> {
  const { actor, item } = subject;
  let summary: string | undefined;
  return {
    title: t("Trinity.Dialog.title", { name: shownName(actor) }),
    game: "trinity",
    width: 840,
    submit: { label: t("Trinity.Dialog.roll"), icon: "dice" },
    start: startValues(subject, options),
    isReady: isReady(subject),
    intro: (values) => ({
      ...(item
        ? { name: item.name, img: item.img, text: (summary ??= summaryOf(item)) }
        : { name: t("Trinity.Dialog.improvise"), img: actor.img, text: t("Trinity.Dialog.improviseHint") }),
      hue: usedModes(subject, values)[0]?.aptitude,
    }),
    shown: (values) => withAim(values, typedAimOrNothing(values, scaleFor(subject, values))),
    groups: (values) => castGroups(subject, values),
    read: (input) => readCasting(subject, input),
    checkUnseen(values) {
      // Nobody is there to see that a misspelt aim has been kept as words.
      const { words } = typedAim(values, scaleFor(subject, values));
      if (words) throw new RulesError(AIM, "aimUnclear", { phrase: words });
    },
    quote: (stated) => castQuote(subject, stated),
    dice: ({ declared }) => ({ count: declared.psi, sides: SIDES }),
    follow: follower(subject, Object.keys(options.choices ?? {})),
  };
}

/** A saved effect is cast at a click, unless there is something to warn of first. */
function isReady({ actor, effect }: Subject): boolean {
  return (
    !!effect &&
    unableNotes(actor).length === 0 &&
    worstPrice(effect.system, rulingsInForce()) <= actor.system.pool.value
  );
}

/** The lists follow the first Mode in use, and its level, until the player, a saved effect or a macro has set one of them. */
function follower(subject: Subject, given: readonly string[]): (name: string, values: Values) => Values {
  const lists = Object.keys(usualAim(""));
  const isMode = (name: string): boolean => name === "cover" || name.startsWith(modeField(""));
  let hasAim = !!subject.effect || given.some((name) => lists.includes(name));
  let hasMode = !!subject.item || given.some(isMode);

  return (name, values) => {
    if (lists.includes(name)) {
      hasAim = true;
      // The typed aim moves into the lists, and its other words into the intent, so that nothing is lost.
      const typed = typedAimOrNothing(values, scaleFor(subject, values));
      const chosen = { ...withAim(values, typed), [name]: values[name] ?? "" };
      const suited = name === "result" && suitedTo(values.result, chosen);
      const isRead = typed.parts.length > 0;
      return { ...chosen, ...suited, ...(isRead && { [AIM]: "", [INTENT]: joinIntent(values[INTENT], typed.words) }) };
    }
    if (!isMode(name) && name !== "level") return {};

    // Improvise opens on the first Mode. Choosing another first replaces it, and does not combine the two by accident.
    const [opening] = offeredModes(subject, values);
    const replaced = !hasMode && opening && opening.field !== name && { [opening.field]: "0" };
    hasMode = true;
    const changed = {
      ...values,
      ...replaced,
      ...(name === "cover" && values.cover && { [modeField(values.cover)]: "1" }),
    };
    const [first] = usedModes(subject, changed);
    return { ...changed, ...(!hasAim && first && usualAim(first.key, Number(changed[first.field]))) };
  };
}
