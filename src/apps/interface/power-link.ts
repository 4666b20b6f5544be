import { shownName } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { SYSTEM } from "../../platform/system.ts";
import { selectedActors } from "../../play/targets.ts";
import { keepKeys } from "../parts/keys.ts";

/**
 * `@Power[Farsense]{Look ahead}` in any text opens that power's dialog, for whoever the reader is playing.
 * `@Power[Mindshare level=2]` opens a Trinity Mode at that level.
 */
export const POWER_LINK = {
  id: `${SYSTEM}-power`,
  pattern: /@Power\[([^\]]+?)(?: level=([1-5]))?\](?:\{([^}]+)\})?/g,

  async enricher([, power = "", level, label]: RegExpMatchArray): Promise<HTMLElement> {
    // Not a button, which Foundry would disable on a page that the reader cannot edit.
    const link = Object.assign(document.createElement("a"), {
      className: "psi-power-link",
      role: "button",
      tabIndex: 0,
    });
    link.dataset.power = power;
    if (level) link.dataset.level = level;
    link.textContent = label ?? (level ? `${power} ${level}` : power);
    return link;
  },

  onRender(element: HTMLElement): void {
    const link = element.querySelector<HTMLElement>(".psi-power-link");
    if (!link) return;
    // Assigned, not added: an element is rendered again each time that it moves.
    link.onclick = () => void attempt(() => follow(link));
    link.onkeydown = keepKeys;
  },
};

function follow({ dataset: { power = "", level }, textContent }: HTMLElement): Promise<unknown> {
  const actor = reader();
  if (actor.isOwner && !actor.items.some((item) => item.answersTo(power))) {
    // A key such as "psiShout" means nothing to the reader, who knows the power by the link's own words.
    const called = /^\p{Ll}/u.test(power) ? textContent.replace(/ \d$/, "") : power;
    throw new Refusal(t("Refusal.noPower", { name: shownName(actor), power: called }));
  }
  return actor.usePower(power, { dialog: true, ...(level && { choices: { level } }) });
}

function reader(): Actor.Implementation {
  const actor = selectedActors()[0] ?? game.user.character;
  if (!actor) throw new Refusal(t("Refusal.noCharacter"));
  return actor;
}
