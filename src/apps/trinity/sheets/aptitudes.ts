import { aptitudeName } from "../../../data/trinity/names.ts";
import { ModeModel } from "../../../data/trinity/powers.ts";
import { addItems, edit, type Editable, type ItemData } from "../../../documents/edits.ts";
import { isItemOf, type ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM } from "../../../platform/system.ts";
import { isTrinity, type TrinityActor } from "../../../play/trinity/actors.ts";
import { knownModes, modeFor, modeOf } from "../../../play/trinity/modes.ts";
import { repeated } from "../../../rules/advancement.ts";
import { APTITUDES, isAuxiliary, isModeKey, type Mode } from "../../../rules/trinity/modes.ts";
import type { Actions, Button } from "../../parts/buttons.ts";
import type { Option } from "../../parts/controls.ts";
import { askOwnName, worldItems } from "../../sheets/naming.ts";
import { unlearnedModes } from "../options.ts";

/** The game's eight Aptitudes and those that a group has added, with their Modes. */

/** `current` may be one that nothing else in this world has. */
export function aptitudeOptions(current: string, ...first: ("none" | "any")[]): Option[] {
  const psions = game.actors.contents.flatMap((actor): TrinityActor[] =>
    actor.visible && isTrinity(actor) ? [actor] : [],
  );
  const own = [...ownModes(), ...psions].map(({ system }) => system.aptitude).filter((key) => key !== "none");
  return [...new Set([...first, ...APTITUDES, ...own, current])].map((value) => ({
    value,
    label: aptitudeName(value),
  }));
}

export async function nameAptitude(document: Editable): Promise<void> {
  const key = await askOwnName(t("Trinity.Own.title"), t("Trinity.Own.hint"), aptitudeOptions("none", "any"));
  if (key) await edit(document, { "system.aptitude": key });
}

/** Every Mode that the psion could still learn, at score 0. */
export function learnableModes(actor: TrinityActor): Mode[] {
  const known = knownModes(actor);
  const own = ownModes().map((item) => ({ ...modeOf(item), score: 0 }));
  const modes = [...known, ...unlearnedModes(known).map((key) => modeFor(key, known)), ...own];
  const repeats = repeated(modes, ({ key }) => [key]);
  return modes.slice(known.length).filter((mode) => !repeats.includes(mode));
}

/** A copy of the Mode from the compendium, or from wherever the group keeps its own. */
export async function modeData(actor: TrinityActor, { key, name, aptitude }: Mode, score: number): Promise<ItemData> {
  const shipped = (await game.packs.get(`${SYSTEM}.trinity-modes`)?.getDocuments()) ?? [];
  const source = [...ownModes(), ...shipped]
    .filter((item): item is ItemOf<ModeModel> => item instanceof Item && isItemOf(item, ModeModel))
    .find(({ system }) => system.identifier === key);
  const system = {
    key,
    aptitude,
    description: source?.system.description ?? "",
    score,
    auxiliary: isAuxiliary(actor.system, aptitude),
  };
  return { name, type: "trinityMode", img: source?.img ?? "", system };
}

/** The buttons that add the Modes of the psion's own Aptitude. */
export function modeOffers(actor: TrinityActor): Button[] {
  const modes = missingModes(actor);
  const one = modes.map(({ key, name }): Button => ({
    action: "addModes",
    label: name,
    icon: "plus",
    data: { mode: key },
  }));
  const all: Button = { action: "addModes", label: t("Trinity.Own.addAll"), look: "primary" };
  return modes.length > 1 ? [...one, all] : one;
}

export const APTITUDE_ACTIONS: Actions<TrinityActor> = {
  nameAptitude,
  async addModes(actor, { mode }) {
    const wanted = missingModes(actor).filter(({ key }) => !mode || key === mode);
    await addItems(actor, await Promise.all(wanted.map((each) => modeData(actor, each, 0))));
  },
};

function missingModes(actor: TrinityActor): Mode[] {
  return learnableModes(actor).filter(({ aptitude }) => aptitude === actor.system.aptitude);
}

function ownModes(): ItemOf<ModeModel>[] {
  return worldItems().filter(
    (item): item is ItemOf<ModeModel> => isItemOf(item, ModeModel) && !isModeKey(item.system.key),
  );
}
