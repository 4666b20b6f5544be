import { isPsion, type PsionActor } from "../documents/actor.ts";
import { edit, editUnchecked } from "../documents/edits.ts";
import { markOf } from "../documents/ledger.ts";
import { t } from "../platform/i18n.ts";
import { inform } from "../platform/refusal.ts";
import type { Changes } from "../rules/changes.ts";
import { apply } from "../rules/ledger/apply.ts";
import type { Meter } from "../rules/ledger/state.ts";
import { followMaximum, heldTo, readTyped, type Typed } from "../rules/meters.ts";
import { expected, psionOf } from "./ledger.ts";
import { isMarker } from "./markers.ts";
import { postStep } from "./post.ts";
import { storesEffects } from "./tokens.ts";

type Bounds = Readonly<Record<string, Meter>>;

/** Whether a path under `system`, such as "pool.value", takes `+3` and `-3` and goes through the ledger. */
export function isTypedMeter({ system }: PsionActor, meter: string): boolean {
  return system.typedMeter(meter, system.stored) !== null;
}

/** Takes what a user typed into a meter. Throws a RulesError where that is no whole number. */
export function typeIntoMeter(actor: PsionActor, meter: string, text: string): Promise<void> {
  return changeMeter(actor, meter, readTyped(`system.${meter}`, text));
}

/** Enters the change in the ledger, where it can be undone, and says so where the meter cannot hold it. */
export async function changeMeter(actor: PsionActor, path: string, typed: Typed): Promise<void> {
  // Counted from what is on its way too, so that two quick entries of 5 leave 5.
  const meter = actor.system.typedMeter(path, expected(actor));
  if (!meter) throw new Error(`${path} is no meter of ${actor.type}`);
  const { asked, value } = heldTo(meter, { ...typed, value: Math.round(typed.value) });
  if (asked !== value) {
    const name = meter.label.replace(/^./u, (first) => first.toLocaleUpperCase());
    const text = t(asked > value ? "Meter.atMost" : "Meter.atLeast", { name, value });
    inform(text, "warn");
  }
  if (value !== meter.value) await changeByHand(actor, meter.change(value - meter.value));
}

export async function changeByHand(actor: PsionActor, changes: Changes): Promise<void> {
  if (!actor.pack) return postStep(actor, t("Ledger.byHand", { user: game.user.name }), changes);
  // No message reaches an actor in a compendium.
  const { meters } = apply(actor.system.stored, changes, psionOf(actor)).state;
  await edit(actor, { system: foundry.utils.expandObject(meters) });
}

/** Makes a write that may change a maximum, such as a new Con, and then brings the meters along. */
export async function keepingMeters(actor: PsionActor, write: () => Promise<unknown>): Promise<void> {
  const before = actor.system.bounds(actor.system.stored);
  await write();
  await followMaxima(actor, before);
}

async function followMaxima(actor: PsionActor, before: Bounds): Promise<void> {
  const { stored, capped } = actor.system;
  const moved = Object.entries(actor.system.bounds(stored)).flatMap(([meter, { max }]) => {
    const [held, was] = [stored.meters[meter] ?? 0, before[meter]?.max ?? max];
    return max === was ? [] : { meter, ...followMaximum(meter, { held, was, max }, capped) };
  });
  if (moved.length === 0) return;
  const others = capped.filter(({ meter }) => !moved.some((each) => each.meter === meter));
  await edit(actor, {
    ...Object.fromEntries(moved.map(({ meter, value }) => [`system.${meter}`, value])),
    "system.capped": [...others, ...moved.flatMap((each) => each.capped)],
  });
}

/** The client that changes an Active Effect brings the meters along, and brings down one whose maximum has gone. */
export function watchMaxima(): void {
  const noted = new WeakMap<PsionActor, Bounds>();
  // Of two quick changes, the second has to start from what the first has written.
  const queue = new foundry.utils.Semaphore(1);
  const note = (effect: ActiveEffect.Implementation): void => {
    const actor = bearerOf(effect);
    if (actor) noted.set(actor, actor.system.bounds(actor.system.stored));
  };
  const onEffect = (effect: ActiveEffect.Implementation, userId: string): void => {
    const actor = userId === game.user.id ? bearerOf(effect) : null;
    if (!actor) return;
    const before = noted.get(actor);
    if (before && noted.delete(actor)) void queue.add(() => followMaxima(actor, before));
    else holdToMaxima(actor, userId);
  };
  Hooks.on("preCreateActiveEffect", note);
  Hooks.on("preUpdateActiveEffect", note);
  Hooks.on("preDeleteActiveEffect", note);
  Hooks.on("updateActiveEffect", (effect, _changes, _options, userId) => onEffect(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => onEffect(effect, userId));
  Hooks.on("createActiveEffect", (effect, _options, userId) => onEffect(effect, userId));
  Hooks.on("deleteItem", ({ actor, effects }, _options, userId) => effects.size > 0 && holdToMaxima(actor, userId));
  Hooks.on("createToken", (token, _options, userId) => storesEffects(token) && holdToMaxima(token.actor, userId));
  Hooks.on("createActor", (actor, options, userId) => markOf(options)?.lostEffects && holdToMaxima(actor, userId));
  Hooks.on(
    "updateActor",
    (actor, _changes, options, userId) => markOf(options)?.lostEffects && holdToMaxima(actor, userId),
  );
}

function bearerOf(effect: ActiveEffect.Implementation): PsionActor | null {
  const actor: unknown = effect.parent instanceof Item ? effect.parent.actor : effect.parent;
  return isPsion(actor) && !actor.pack && !isMarker(effect) ? actor : null;
}

function holdToMaxima(actor: unknown, userId: string): void {
  if (userId !== game.user.id || !isPsion(actor) || actor.pack) return;
  const { stored } = actor.system;
  const over = Object.entries(actor.system.bounds(stored)).filter(
    ([meter, { max }]) => (stored.meters[meter] ?? 0) > max,
  );
  if (over.length > 0)
    void editUnchecked(actor, Object.fromEntries(over.map(([meter, { max }]) => [`system.${meter}`, max])));
}
