import { shotsLeft } from "../../../data/ammunition.ts";
import type { WeaponModel } from "../../../data/t20/gear.ts";
import type { Used, UseOptions } from "../../../documents/handlers.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { reload } from "../../../play/ammunition.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { type Aim, attack, clipProblem } from "../../../play/t20/attack.ts";
import { currentTargets, measured, metresToTargets } from "../../../play/targets.ts";
import { formulaText } from "../../../rules/formula.ts";
import { farthest, rangePenalty } from "../../../rules/t20/blow.ts";
import { weaponBonuses } from "../../../rules/t20/bonuses.ts";
import { chanceToHit } from "../../../rules/t20/checks.ts";
import { KINDS } from "../../../rules/t20/kinds.ts";
import type { Quote } from "../../dialog/form.ts";
import { severalTargetsText, targetsText } from "../../dialog/intent.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import type { Control } from "../../parts/controls.ts";
import type { Figure, Note } from "../../parts/views.ts";
import { reloadButton } from "../../sheets/weapons.ts";
import { knownAc, oddsFigure, oddsTable } from "../odds.ts";
import { metresText, readMetres } from "../quantities.ts";
import { reachTexts } from "../words.ts";
import { bonusFigure, modifierControl, modifierIn, rolling, warningNotes } from "./rolling.ts";

type Weapon = ItemOf<WeaponModel>;

export async function askAttack(actor: T20Actor, weapon: Weapon, options?: UseOptions): Promise<Used> {
  const decision = await askRoll<Aim>(
    {
      ...rolling(weapon.name, actor),
      start: { modifier: "0", distance: "" },
      intro: () => ({ name: weapon.name, img: weapon.img, text: traitsText(weapon) }),
      groups: () => [
        {
          hint: targetsText(currentTargets()),
          controls: [modifierControl(), ...(weapon.system.increment > 0 ? [distanceControl(actor, weapon)] : [])],
          buttons: shotsLeft(weapon) === 0 ? [reloadButton()] : [],
        },
      ],
      read: (input) => ({
        bonus: weaponBonuses(actor.system, weapon.system).attack + modifierIn(input),
        metres: input.text("distance") ? readMetres("distance", input.text("distance")) : null,
      }),
      quote: (aim) => attackQuote(actor, weapon, aim),
      dice: () => ({ count: 1, sides: 20, optional: 1 }),
      actions: { reload: () => reload(actor, weapon) },
    },
    options,
  );
  return decision && attack(actor, weapon, decision.choice, decision);
}

export function damageText(actor: T20Actor, weapon: WeaponModel): string {
  return formulaText(weaponBonuses(actor.system, weapon).damage);
}

function traitsText({ system: { threat, multiplier, effects, saveDc } }: Weapon): string {
  const does = effects.map(({ kind }) =>
    t(KINDS[kind].asks === "save" ? "T20.Shot.saves" : "T20.Shot.does", {
      effect: t(`T20.Kind.${kind}.does`),
      dc: saveDc,
    }),
  );
  const faces = threat < 20 ? t("T20.Shot.orMore", { threat }) : threat;
  return [...does, t("T20.Shot.threat", { threat: faces, multiplier })].join(" ");
}

function distanceControl(actor: T20Actor, { system: { increment } }: Weapon): Control {
  const metres = metresOnMap(actor);
  return {
    name: "distance",
    label: t("T20.Shot.distance"),
    kind: "text",
    placeholder: metres === null ? t("T20.Shot.notSaid") : t("T20.Shot.onTheMap", { distance: metresText(metres) }),
    hint: t("T20.Shot.increments", { increment: metresText(increment), farthest: metresText(farthest(increment)) }),
  };
}

function attackQuote(actor: T20Actor, weapon: Weapon, aim: Aim): Quote {
  const { increment, clip } = weapon.system;
  const metres = aim.metres === null ? metresOnMap(actor) : Math.round(aim.metres);
  const penalty = rangePenalty(metres, increment);
  const bonus = aim.bonus + (penalty ?? 0);
  const chanceAt = (ac: number): number => (penalty === null ? 0 : chanceToHit(bonus, ac));
  const [ac, left, problem] = [knownAc(currentTargets()), shotsLeft(weapon), clipProblem(weapon)];

  const figures: Figure[] = [
    bonusFigure(bonus),
    {
      label: t("T20.Attack.damage"),
      value: damageText(actor, weapon.system),
      detail: left === null ? "" : t("Ammunition.left", { left, clip }),
    },
    ...(ac === null ? [] : [oddsFigure(chanceAt(ac))]),
  ];
  const notes: Note[] = [
    ...warningNotes(
      actor,
      ...reachTexts(
        weapon.system.melee,
        currentTargets().map((target) => measured(target, actor.uuid)),
      ),
      severalTargetsText(currentTargets().length),
      penalty === null && t("T20.Shot.beyond", { farthest: metresText(farthest(increment)) }),
    ),
    ...(penalty && metres
      ? [{ text: t("T20.Shot.penalty", { penalty: signed(penalty), distance: metresText(metres) }) }]
      : []),
  ];
  return { figures, lines: oddsTable(t("T20.Sheet.ac"), chanceAt), notes, ...(problem && { problem }) };
}

/** To the farthest target, rounded as the card will round it. */
function metresOnMap({ uuid }: T20Actor): number | null {
  const metres = metresToTargets(uuid);
  return metres === null ? null : Math.round(metres);
}
