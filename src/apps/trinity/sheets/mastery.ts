import type { EffectModel } from "../../../data/trinity/powers.ts";
import { edit } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { undoLine } from "../../../play/advancement.ts";
import { type Character, isCharacter } from "../../../play/trinity/actors.ts";
import { RulesError } from "../../../rules/errors.ts";
import { askToBuy, type Offer, stepUp } from "../../advancement/offers.ts";
import { purseOf } from "./advancement.ts";
import { usesOf } from "./effect-list.ts";

type Effect = ItemOf<EffectModel>;

/** A character buys mastery like a dot. An opponent, or an effect in the sidebar, has no XP to count. */
export function master(item: Effect): Promise<void> {
  const { actor } = item;
  if (!isCharacter(actor)) return edit(item, { "system.mastered": true });
  if (item.system.modes.length === 0) throw new RulesError("mastered", "noMode");
  return askToBuy(actor, () => ({ offer: offerFor(actor, item), purse: purseOf(actor) }), {
    title: t("Trinity.Sheet.masterTitle"),
    submit: t("Trinity.Sheet.masterIt"),
  });
}

export function unmaster(item: Effect): Promise<void> {
  const { actor } = item;
  const line = isCharacter(actor) && actor.system.masteryLine(item.id ?? "");
  return line ? undoLine(actor, line) : edit(item, { "system.mastered": false });
}

function offerFor(actor: Character, item: Effect): Offer | undefined {
  const { name, system } = item;
  if (system.mastered || !actor.items.has(item.id ?? "")) return undefined;
  const label = t("Trinity.Advance.mastery", { name });
  const about = [t("Trinity.Advance.masteryGives"), ...aboveScore(actor, item)].join(" ");
  return { ...stepUp(item, "system.mastered"), name, label, about, hue: actor.system.aptitude, price: system.level };
}

function aboveScore(actor: Character, { system }: Effect): string[] {
  const above = usesOf(actor, system).filter(({ level, score }) => level > score);
  return above.map(({ name, level, score }) => t("Trinity.Sheet.masterAbove", { name, level, score }));
}
