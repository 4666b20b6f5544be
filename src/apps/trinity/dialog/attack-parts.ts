import { shotsLeft } from "../../../data/ammunition.ts";
import { t } from "../../../platform/i18n.ts";
import { amountText } from "../../../platform/quantities.ts";
import { reload } from "../../../play/ammunition.ts";
import { currentTargets, measured, targetName } from "../../../play/targets.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import type { Weapon } from "../../../play/trinity/weapons.ts";
import type { Attack } from "../../../rules/trinity/cards/records.ts";
import { isOutOfTouch, rangeDifficulty } from "../../../rules/trinity/reach.ts";
import { sentences } from "../../cards/story.ts";
import type { Form } from "../../dialog/form.ts";
import { severalTargetsText, targetsText } from "../../dialog/intent.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Note } from "../../parts/views.ts";
import { reloadButton, shotsLeftText } from "../../sheets/weapons.ts";

/** What the dialog of an ordinary roll has besides when the roll is an attack. */

interface Aimed {
  readonly name: string;
  readonly distance: number | null;
  /** The difficulty that the distance adds, or null where it is out of reach. */
  readonly adds: number | null;
}

export function weaponParts(actor: TrinityActor, { name, img, item }: Weapon): Pick<Form<never>, "intro" | "actions"> {
  return {
    intro() {
      const targets = currentTargets().map((target) => measured(target, actor.uuid));
      const metres = targets.flatMap(({ distance }) => distance ?? []);
      const text = sentences(
        targetsText(targets),
        metres.length === 1 && t("Trinity.Weapon.away", { distance: distanceText(Math.max(...metres)) }),
        item && shotsLeftText(item),
      );
      return { name, img, text, hue: actor.system.aptitude };
    },
    actions: { reload: async () => (item ? reload(actor, item) : undefined) },
  };
}

export function weaponButtons(weapon: Weapon | undefined): Button[] {
  return weapon?.item && shotsLeft(weapon.item) === 0 ? [reloadButton()] : [];
}

export function aimedWith({ uuid }: TrinityActor, { range, isPsi }: Attack): Aimed[] {
  return currentTargets().map((target) => {
    const { distance } = measured(target, uuid);
    return { name: targetName(target), distance, adds: rangeDifficulty(distance, range, { stretches: !isPsi }) };
  });
}

/** What a hit does, and who is too far away. */
export function attackNotes({ type, levels, isPsi, isClose, range }: Attack, targets: readonly Aimed[]): Note[] {
  const damage = t(`Trinity.Result.${type}`, { levels });
  const far = targets.flatMap(({ name, distance, adds }): Note[] => {
    // Close combat is not refused, since the attacker may be about to move.
    const isApart = isClose && range === 0 && isOutOfTouch(distance);
    if (adds === 0 && !isApart) return [];
    const why = isApart ? "apart" : adds ? "long" : "beyond";
    return [{ text: t(`Trinity.Weapon.${why}`, { name, distance: distanceText(distance ?? 0) }), tone: "warning" }];
  });
  const several = !isPsi && severalTargetsText(targets.length);
  return [
    { text: t(isPsi ? "Trinity.Action.onAPsiHit" : "Trinity.Action.onAHit", { damage }) },
    ...(several ? [{ text: several, tone: "warning" } as const] : []),
    ...far,
  ];
}

function distanceText(metres: number): string {
  return amountText("distance", metres);
}
