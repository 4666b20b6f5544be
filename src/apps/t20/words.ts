import type { Target } from "../../data/messages.ts";
import type { CastingModel, Chosen } from "../../data/t20/messages.ts";
import { joined, signed, t } from "../../platform/i18n.ts";
import { targetName } from "../../play/targets.ts";
import { isBeyondReach } from "../../rules/t20/blow.ts";
import type { Rolled } from "../../rules/t20/cards/rolls.ts";
import { choicesOf } from "../../rules/t20/price.ts";
import { type Choices, type Usage, variantOf } from "../../rules/t20/usage.ts";
import type { Block } from "../cards/card-type.ts";
import { diceOf, type Outcome } from "../parts/views.ts";
import { daysText, massText, metresText } from "./quantities.ts";

/** The wording that the dialogs, the cards and the sheets share. */

type Works = CastingModel["works"];

const TIERS = ["tier1", "tier2", "tier3", "tier4", "tier5"] as const;
const VARIANTS = ["simpleVeil", "complexVeil", "totalVeil", "simple", "difficult", "extreme"] as const;

/** A variant that a GM has written is called by its key. */
export function variantName(key: string, works: Works): string {
  const [tier, known] = [TIERS.find((each) => each === key), VARIANTS.find((each) => each === key)];
  if (tier) return t(`T20.Tier.${works}.${tier}`);
  return known ? t(`T20.Variant.${known}`) : key;
}

/** One choice in a few words, or nothing where it is not worth saying. */
export function choiceText(usage: Usage, choice: keyof Choices, chosen: Chosen, works: Works): string {
  const { range, kg, days, senses, targets, speed, amount, focus } = chosen;
  const variant = (): string => variantName(variantOf(usage, chosen)?.key ?? "", works);
  const texts: Partial<Record<keyof Choices, () => string>> = {
    range: () => t("T20.Chosen.range", { range: t(`T20.Range.${range}`) }),
    kg: () => (kg > 0 ? massText(kg) : t("T20.Chosen.naked")),
    days: () => daysText(days),
    senses: () => senses.map((sense) => t(`T20.Sense.${sense}`)).join(", "),
    targets: () => t("T20.Chosen.targets", { count: targets }),
    speed: () => t("T20.Chosen.speed", { count: speed }),
    bypassArmour: () => t(chosen.bypassArmour ? "T20.Chosen.bypass" : "T20.Chosen.plainBlow"),
    amount: () => t("T20.Chosen.amount", { count: amount }),
    focus: () => t("T20.Chosen.focus", { count: focus.dc + focus.cost }),
    tier: variant,
    shift: variant,
    variant,
  };
  return texts[choice]?.() ?? "";
}

/** For a card, without what its story says or what goes without saying. */
export function choicesText(usage: Usage, chosen: Chosen, works: Works): string {
  const unsaid = ["amount", "targets", chosen.speed === 1 && "speed", !chosen.bypassArmour && "bypassArmour"];
  return joined(
    choicesOf(usage)
      .filter((choice) => !unsaid.includes(choice))
      .map((choice) => choiceText(usage, choice, chosen, works)),
  );
}

/** A d20 with its sum. `dc` is left out where there is none, or none that this user may know. */
export function rollText(
  { faces, bonus, total }: Omit<Rolled, "face">,
  dc?: number | string | null,
): Pick<Block, "dice" | "sum"> {
  const sum = t(faces.length > 0 ? "T20.Roll.sum" : "T20.Roll.tookTen", { bonus: signed(bonus), total });
  return { dice: diceOf(faces, 20), sum: dc === undefined || dc === null ? sum : t("T20.Roll.against", { sum, dc }) };
}

export function verdict(isMade: boolean): Outcome {
  return isMade ? { text: t("T20.Result.success"), tone: "good" } : { text: t("T20.Result.failure"), tone: "bad" };
}

/** A warning for each target of a melee weapon who stands too far off. */
export function reachTexts(isMelee: boolean, targets: readonly Target[]): string[] {
  return targets
    .filter(({ distance }) => isBeyondReach(isMelee, distance))
    .map((target) =>
      t("T20.Shot.beyondReach", { name: targetName(target), distance: metresText(Math.round(target.distance ?? 0)) }),
    );
}
