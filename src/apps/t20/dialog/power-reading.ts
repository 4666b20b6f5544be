import type { Chosen } from "../../../data/t20/messages.ts";
import { findT20 } from "../../../play/t20/actors.ts";
import type { Declaration } from "../../../play/t20/cast.ts";
import { currentFacts } from "../../../play/t20/world.ts";
import { RulesError } from "../../../rules/errors.ts";
import { readIntent } from "../../../rules/intent.ts";
import { SIGNED } from "../../../rules/t20/cards/rolls.ts";
import { hiddenPart, targetPart } from "../../../rules/t20/casting.ts";
import { canForget, leastChoices } from "../../../rules/t20/choices.ts";
import { focusHours, MOST_HOURS } from "../../../rules/t20/focus.ts";
import { raises } from "../../../rules/t20/kinds.ts";
import { choicesOf } from "../../../rules/t20/price.ts";
import { RANGES, SENSES } from "../../../rules/t20/tables.ts";
import type { Usage } from "../../../rules/t20/usage.ts";
import type { Input } from "../../dialog/input.ts";
import { INTENT } from "../../dialog/intent.ts";
import { readAmount } from "../quantities.ts";
import { type Power, skillOf, subjectsOf, targetsOf } from "./power.ts";
import { readWhen } from "./purpose.ts";
import { modifierIn } from "./rolling.ts";

/** Reads the power-roll dialog's inputs into a declaration. */

export function declare(power: Power, input: Input): Declaration {
  const usage = power.item.system;
  const choices = readChoices(usage, input);
  const [skill, targets] = [skillOf(power, input.values, focusHours(choices.focus)), targetsOf(power)];
  const subjects = subjectsOf(power).map(({ value }) => String(value));
  const first = findT20(targets[0]?.actor ?? "");
  const typed = game.user.isGM && hiddenPart(usage) ? input.maybeWhole("targetBonus", SIGNED) : undefined;
  return {
    choices: {
      ...choices,
      when: readWhen(usage, input),
      forget: canForget(usage) && input.flag("forget"),
    },
    intent: readIntent(input.text(INTENT)),
    skill,
    bonus: (skill?.bonus ?? 0) + modifierIn(input),
    takesTen: input.flag("takeTen"),
    goodSurroundings: input.flag("goodSurroundings"),
    subject: subjects.length > 0 ? input.choice("subject", subjects) : "",
    minutes: raises(usage, "skills") ? (input.maybeWhole("minutes") ?? 0) : 0,
    targetBonus: typed ?? (first && targetPart(usage, currentFacts(first, { user: power.actor.uuid }))),
    targets,
  };
}

function readChoices(usage: Usage, input: Input): Chosen {
  const keys = usage.variants.map(({ key }) => key);
  const readers: { readonly [Name in keyof Chosen]?: () => Chosen[Name] } = {
    range: () => input.choice("range", RANGES),
    kg: () => readAmount("kg", input.text("kg")),
    days: () => readAmount("days", input.text("days")),
    targets: () => input.whole("targets"),
    speed: () => input.whole("speed", { min: 1 }),
    amount: () => input.whole("amount", { min: 1 }),
    bypassArmour: () => input.flag("bypassArmour"),
    tier: () => input.whole("tier", { min: 1, max: keys.length }),
    shift: () => input.choice("shift", keys),
    variant: () => input.choice("variant", keys),
    senses() {
      const senses = SENSES.filter((sense) => input.flag(sense));
      if (senses.length === 0) throw new RulesError("sight", "noSense");
      return senses;
    },
  };
  const hours = (name: string): number => input.maybeWhole(name, { max: MOST_HOURS }) ?? 0;
  const read = choicesOf(usage).flatMap((name) =>
    name !== "targetBonus" && readers[name] ? [[name, readers[name]()]] : [],
  );
  return {
    ...leastChoices(usage),
    ...Object.fromEntries(read),
    focus: { dc: hours("focusDc"), cost: hours("focusCost") },
  };
}
