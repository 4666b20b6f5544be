import type { Plan } from "../../../data/trinity/powers.ts";
import { aptitudeIcon } from "../../../data/trinity/powers.ts";
import { rulingsInForce } from "../../../data/trinity/settings.ts";
import { currentTargets, distanceToTargets } from "../../../play/targets.ts";
import { requireWillpower } from "../../../play/trinity/actors.ts";
import type { CastingChoices } from "../../../play/trinity/cast.ts";
import { knownModes, modesText } from "../../../play/trinity/modes.ts";
import type { Scale } from "../../../rules/trinity/build.ts";
import { inMetres } from "../../../rules/distance.ts";
import { RulesError } from "../../../rules/errors.ts";
import { readIntent } from "../../../rules/intent.ts";
import type { Need } from "../../../rules/trinity/aim.ts";
import { declare } from "../../../rules/trinity/declaration.ts";
import { MAX_DOTS } from "../../../rules/trinity/input.ts";
import { cautions, REACHES } from "../../../rules/trinity/modes.ts";
import { isSameEffect } from "../../../rules/trinity/recent.ts";
import { willpowerCost } from "../../../rules/trinity/resolve.ts";
import { isResultTable } from "../../../rules/trinity/kinds.ts";
import { dotsFor, MAX_AIM, type Table } from "../../../rules/trinity/tables.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import { Input } from "../../dialog/input.ts";
import { INTENT, joinIntent } from "../../dialog/intent.ts";
import { resultKeys } from "../options.ts";
import { tableField, typedAim, withAim } from "./aim-text.ts";
import { scaleFor, type Subject, usedModes } from "./subject.ts";

/** Reads the power-roll dialog. Whatever is wrong throws, and blames its field. */
export function readCasting(subject: Subject, input: Input): CastingChoices {
  const { actor, effect } = subject;
  const { system } = actor;
  if (system.psi === 0) throw new RulesError("psi", "noPsiRating");
  const modes = usedModes(subject, input.values).map(({ field, ...mode }) => ({
    ...mode,
    level: input.whole(field, { min: 1, max: MAX_DOTS }),
  }));

  const scale = scaleFor(subject, input.values);
  const typed = typedAim(input.values, scale);
  const aim = aimFrom(subject, new Input(withAim(input.values, typed)), scale);
  const declaration = {
    psi: system.psi,
    modes,
    extraPsi: input.whole("extraPsi"),
    willpower: input.flag("willpower"),
    impressive: input.flag("impressive"),
    mastered: !!effect?.system.mastered && isSameEffect(effect.system, { modes, aim }),
    enhancer: system.enhancerFor(modes.map(({ aptitude }) => aptitude)),
  };
  const declared = declare(declaration, rulingsInForce());
  const cost = willpowerCost(declared);
  requireWillpower(actor, cost, declared.willpower ? "willpower" : "impressive");

  return {
    title: input.text("name") || modesText(modes),
    img: subject.item?.img ?? aptitudeIcon(modes[0]?.aptitude),
    intent: readIntent(joinIntent(input.text(INTENT), typed.words)),
    modes,
    declared,
    aim,
    cautions: cautions(modes, knownModes(actor)),
    scale,
  };
}

function aimFrom(subject: Subject, input: Input, scale: Scale): Plan["aim"] {
  const result = input.choice("result", resultKeys(scale.tables));
  const reach = input.choice("reach", REACHES);
  const bounds = { max: MAX_AIM };
  const needs = scale.tables.flatMap((table): Need[] => {
    const dots = input.maybeWhole(tableField(table.key), bounds);
    const measured = dots || reach === "self" ? null : fromTokens(subject, table, input, scale);
    return measured === null && dots === undefined ? [] : [{ table: table.key, dots: measured ?? dots ?? 0 }];
  });
  return {
    result,
    reach,
    needs,
    stat: input.choice("stat", STATS),
    allOut: input.flag("allOut"),
    spill: input.text("spill") && input.choice("spill", resultKeys(scale.tables)),
    goal: isResultTable(result) ? input.whole("goal", bounds) : 0,
    cap: input.maybeWhole("cap", { ...bounds, min: 1 }) ?? null,
    minimum: input.maybeWhole("minimum", bounds) ?? 0,
  };
}

/** The dots that it takes to reach the targeted tokens, for a table that the player has left to us. */
function fromTokens({ actor }: Subject, table: Table, input: Input, scale: Scale): number | null {
  const isInUse = input.text(tableField(table.key)) !== "";
  if (table.key === "targets") {
    const heads = currentTargets().length;
    const counts = isInUse ? heads > 0 : heads > 1 && input.text(tableField("area")) === "";
    return counts ? dotsFor(table, heads, scale) : null;
  }
  const measured = table.key === "range" && isInUse ? distanceToTargets(actor) : null;
  return measured && dotsFor(table, inMetres(measured.distance, measured.units), scale);
}
