import type { Target } from "../../data/messages.ts";
import { percent, signed, t } from "../../platform/i18n.ts";
import { knows } from "../../play/secrets.ts";
import { findT20 } from "../../play/t20/actors.ts";
import { chanceToHit } from "../../rules/t20/checks.ts";
import type { Figure, Lines } from "../parts/views.ts";

const USUAL_DCS = [10, 15, 20, 25];
const SUPPOSED_AC = 15;

/** Null is a chance that this user may not know. */
export function oddsFigure(chance: number | null): Figure {
  const label = t("T20.Price.odds");
  if (chance === null) return { label, value: "?" };
  return { label, value: percent(chance), tone: chance >= 0.5 ? "good" : chance > 0 ? "warning" : "bad" };
}

/** For a roll whose DC has not been said. */
export function oddsTable(against: string, chanceAt: (dc: number) => number): Lines {
  const rows = USUAL_DCS.map((dc) => ({ label: `${against} ${dc}`, cells: [percent(chanceAt(dc))] }));
  return { columns: [t("T20.Price.odds")], rows };
}

/** The AC of the one target, where this user may know it. */
export function knownAc(targets: readonly Target[]): number | null {
  const target = targets.length === 1 ? findT20(targets[0]?.actor ?? "") : null;
  return target && knows(target) ? target.system.defence.ac : null;
}

export function attackOdds(bonus: number, targets: readonly Target[]): string {
  const known = knownAc(targets);
  const ac = known ?? SUPPOSED_AC;
  const odds = { bonus: signed(bonus), ac, chance: percent(chanceToHit(bonus, ac)) };
  return t(known === null ? "T20.Price.supposedAc" : "T20.Attack.odds", odds);
}
