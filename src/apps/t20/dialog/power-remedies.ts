import { rulings } from "../../../data/t20/settings.ts";
import { joined, listText, percent, t } from "../../../platform/i18n.ts";
import { party } from "../../../play/running.ts";
import { effectsOf, isT20, rollsOpenly, type T20Actor } from "../../../play/t20/actors.ts";
import type { Declaration } from "../../../play/t20/cast.ts";
import { afterFocus } from "../../../play/t20/focus.ts";
import { asMember, linkProblem } from "../../../play/t20/gestalt.ts";
import { targetName } from "../../../play/targets.ts";
import { gestalt } from "../../../rules/t20/gestalt.ts";
import { isJourney } from "../../../rules/t20/kinds.ts";
import { type Means, remedies, type Remedy } from "../../../rules/t20/remedies.ts";
import { patchButton, type Quote } from "../../dialog/form.ts";
import type { Button } from "../../parts/buttons.ts";
import { choiceText } from "../words.ts";
import { liftedBy, liftedKg, measuredRange, type Power, valuesOf } from "./power.ts";

/** The nearest ways to make a use work that is too dear or too hard, each a click away. */
export function adviceFor(
  power: Power,
  declared: Declaration,
  { hidden, targetBonus }: { hidden: boolean; targetBonus: number },
): Quote["advice"] {
  const { actor, item } = power;
  const inForce = rulings();
  const canFocus = inForce.longFocus && effectsOf(actor, "focusBar").length === 0;
  const partners = inForce.gestalts ? partnersOf(power) : [];
  const known: Means[] = [];
  const found = remedies({
    usage: item.system,
    choices: { ...declared.choices, targetBonus },
    rulings: inForce,
    hidden,
    pool: actor.system.pool.value,
    bonus: declared.bonus,
    concentration: canFocus ? actor.system.concentrationBonus : null,
    goodSurroundings: declared.goodSurroundings,
    gestalt: partners.length > 0 ? linkedMeans(power, partners, declared.bonus) : null,
    // A traveller can leave passengers behind. Any other power is pointless without those whom it moves.
    needed: { range: measuredRange(power), kg: isJourney(item.system) ? 0 : liftedKg(power) },
    afterFocus: (hours) => (known[hours] ??= meansAfter(power, declared, hours)),
  });
  const buttons = found.map((remedy) => remedyButton(power, declared, remedy, partners));
  return buttons.length > 0 ? { title: t("T20.Remedy.title"), buttons } : undefined;
}

function meansAfter({ actor, item }: Power, { skill, bonus }: Declaration, hours: number): Means {
  const system = afterFocus(actor, hours);
  if (system === actor.system) return { pool: system.pool.value, bonus };
  const later = system.skillsIn(item.system.discipline).find(({ id }) => id === skill?.id);
  return { pool: system.pool.value, bonus: bonus + (later?.bonus ?? 0) - (skill?.bonus ?? 0) };
}

function partnersOf({ actor, item }: Power): T20Actor[] {
  const canLink = (member: T20Actor): boolean => !linkProblem(member, item.system.discipline);
  if (!actor.system.isCharacter || !canLink(actor)) return [];
  return party()
    .filter(isT20)
    .filter((member) => member !== actor && rollsOpenly(member) && canLink(member));
}

function linkedMeans({ actor, item }: Power, partners: readonly T20Actor[], bonus: number): Means {
  const members = [actor, ...partners].map((member) => asMember(member, item.system.discipline));
  const { pool, rank } = gestalt({ members, active: 0 });
  return { pool, bonus: bonus + rank - (members[0]?.rank ?? 0) };
}

function remedyButton(power: Power, declared: Declaration, remedy: Remedy, partners: readonly T20Actor[]): Button {
  const { changed, dc, cost, chance } = remedy;
  const detail = joined([
    t("T20.Remedy.price", { dc: chance === null ? `${dc} + ?` : dc, cost }),
    chance !== null && percent(chance),
  ]);
  const choices = changed.filter((choice) => choice !== "gestalt");
  if (choices.length === 0) {
    const label = t("T20.Remedy.gestalt", { names: partners.map(({ name }) => name).join(", ") });
    return { action: "gestalt", label, detail, icon: "link" };
  }
  const patch = Object.fromEntries(choices.map((choice) => [choice, remedy.choices[choice]]));
  const chosen = { ...declared.choices, ...patch };
  const label = joined(
    choices.map((choice) => {
      const text = choiceText(power.item.system, choice, chosen, declared.skill?.works ?? "energy");
      if (choice === "kg" && chosen.kg < liftedKg(power))
        return t("T20.Remedy.without", { mass: text, names: listText(liftedBy(power).map(targetName)) });
      // Sight and Touch are ranges as well as senses.
      return choice === "senses" ? t("T20.Remedy.senses", { senses: text }) : text;
    }),
  );
  return patchButton({ label, detail, icon: "arrow-right" }, valuesOf(patch));
}
