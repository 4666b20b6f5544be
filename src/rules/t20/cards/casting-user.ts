import { OWN_STEP, type WantedStep } from "../../cards/record.ts";
import { type Changes, combine, lose, POOL } from "../../changes.ts";
import { seconds } from "../../clock.ts";
import { type Effect, effectFrom } from "../../effects.ts";
import { EVERYONE, GM_ONLY, ownersOf, type Secret } from "../../secrets.ts";
import type { Lasting } from "../casting.ts";
import { factsOf } from "../facts.ts";
import { FOCUS_REST } from "../focus.ts";
import type { CastingRecord, Checked } from "./casting-check.ts";
import type { Aimed } from "./casting-target.ts";
import { type Context, keptBy, land, type Row, type Told } from "./rows.ts";

interface Cast {
  readonly checked: Checked;
  readonly rows: readonly Row[];
  readonly lasting: Lasting | null;
  readonly aimed: readonly Aimed[];
}

/** The user's own step: the price, and the running effects that they keep up, each of which names its targets. */
export function ownStep(
  record: CastingRecord,
  context: Context,
  cast: Cast,
): { step: WantedStep; told: Secret<Told>[]; isFoiled?: boolean } {
  const [{ caster: actor, data, world }, { checked, rows, lasting }] = [record, cast];
  const paying = (...changes: Partial<Changes>[]): WantedStep => ({
    name: OWN_STEP,
    actor,
    changes: combine(lose(POOL, checked.cost), ...changes),
  });
  if (checked.result === "unfocused") {
    const bar = {
      kind: "focusBar",
      keeper: actor,
      start: context.start,
      lasts: seconds(FOCUS_REST),
      ...ownersOf(actor),
    };
    return { step: paying({ start: [effectFrom(bar)] }), told: [] };
  }

  const isMade = checked.result === "success";
  const user = { actor, facts: factsOf(world, actor, data.self) };
  const own = rows.filter(({ kind }) => kind.touches === "user" && (isMade || kind.evenOnFailure));
  const { changes, main, told } = land(context, own, user);
  if (!lasting) return { step: paying(changes), told };

  // An effect's id is its index in the step. Those that depend on the targets go last, so that retargeting changes no other id.
  const kept = own.flatMap((row) => keptBy(context, row, user));
  const over = rows.flatMap((row) => {
    const held = row.kind.touches === "user" ? null : heldBy(row, cast.aimed, actor);
    return held ? keptBy(context, row, user, held) : [];
  });
  // A power that only holds or lowers others has nothing to keep up once it has failed on all of them.
  const isFoiled =
    rows.some(({ kind }) => kind.touches !== "user" && (kind.keeps ?? kind.adds)) && !holdsAny(cast.aimed);
  const clock = effectFrom({
    kind: "power",
    subject: context.main.subject,
    keeper: actor,
    start: context.start,
    lasts: lasting.lasts,
  });
  const named = [...kept, ...main, ...over];
  const running = named.length > 0 || isFoiled ? named : [clock];
  const start = running.map((effect, index): Effect => ({
    ...effect,
    ...(context.isOpen ? EVERYONE : GM_ONLY),
    concentration: lasting.concentration,
    // The first is paid for, and the others go when it does.
    upkeep: index === 0 ? lasting.upkeep : null,
    tethered: index > 0 && !!lasting.upkeep,
  }));
  return { step: paying({ start, end: data.replaces }, changes), told, isFoiled };
}

/** A target whose shield has yet to be rolled against counts as held, or the user's sheet would give the shield away. */
function isHeld({ state, isUndone }: Aimed): boolean {
  return (state === "reached" && !isUndone) || state === "waiting";
}

function holdsAny(aimed: readonly Aimed[]): boolean {
  return aimed.length === 0 || aimed.some(isHeld);
}

/** The targets that a row holds, or null where it leaves nothing running. */
function heldBy({ kind }: Row, aimed: readonly Aimed[], user: string): string[] | null {
  const isForOthers = kind.touches === "others" || kind.touches === "other";
  const held = aimed
    .filter(isHeld)
    .map(({ result }) => result.actor)
    .filter((actor) => !isForOthers || actor !== user);
  return held.length > 0 || aimed.length === 0 || kind.touches === "others" ? held : null;
}
