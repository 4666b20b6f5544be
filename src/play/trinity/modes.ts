import { ModeModel } from "../../data/trinity/powers.ts";
import { edit } from "../../documents/edits.ts";
import { isItemOf, type ItemOf, itemsOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { isAuxiliary, isModeKey, type Mode, MODES } from "../../rules/trinity/modes.ts";
import { isTrinity } from "./actors.ts";

export function modeOf({ name, system }: ItemOf<ModeModel>): Mode {
  const { identifier, aptitude, score, auxiliary } = system;
  return { key: identifier, name, aptitude, score, auxiliary };
}

export function knownModes(actor: Actor.Implementation | null): Mode[] {
  const modes = actor ? itemsOf(actor, ModeModel).map(modeOf) : [];
  return modes.filter(({ key }, at) => modes.findIndex((other) => other.key === key) === at);
}

/** A Mode as the psion knows it, or at score 0 where they have to cover it. */
export function modeFor(key: string, known: readonly Mode[]): Mode {
  const own = known.find((mode) => mode.key === key);
  if (own) return own;
  const unlearned = { key, score: 0, auxiliary: false };
  if (isModeKey(key)) return { ...unlearned, name: t(`Trinity.Mode.${key}`), aptitude: MODES[key].aptitude };
  const inSidebar = game.items.contents.flatMap((item) => (isItemOf(item, ModeModel) ? modeOf(item) : []));
  // All that is left of another group's own Mode is its key.
  const lost = { name: key, aptitude: known[0]?.aptitude ?? "telepathy" };
  return { ...(inSidebar.find((mode) => mode.key === key) ?? lost), ...unlearned };
}

/** "Telekinesis 4 + Pyrokinesis 3". */
export function modesText(modes: readonly { name: string; level: number }[]): string {
  return modes.map(({ name, level }) => `${name} ${level}`).join(" + ");
}

/** The tick says which Modes are auxiliary, so that a GM can free one. It is set afresh when an Aptitude changes. */
export function watchAptitudes(): void {
  const isChosen = (changes: object, options: object, userId: string): boolean =>
    userId === game.user.id &&
    foundry.utils.hasProperty(changes, "system.aptitude") &&
    // An import brings its own ticks.
    Reflect.get(options, "recursive") !== false;
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (isChosen(changes, options, userId)) void markAuxiliary(itemsOf(actor, ModeModel));
  });
  Hooks.on("updateItem", (item, changes, options, userId) => {
    if (isChosen(changes, options, userId) && isItemOf(item, ModeModel)) void markAuxiliary([item]);
  });
}

async function markAuxiliary(modes: readonly ItemOf<ModeModel>[]): Promise<void> {
  for (const mode of modes) {
    const { actor, system } = mode;
    if (isTrinity(actor)) await edit(mode, { "system.auxiliary": isAuxiliary(actor.system, system.aptitude) });
  }
}
