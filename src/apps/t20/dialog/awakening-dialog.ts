import { talentName } from "../../../data/t20/names.ts";
import { ruling } from "../../../data/t20/settings.ts";
import type { Used } from "../../../documents/handlers.ts";
import { percent, t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { awaken, type AwakeningChoices, hasAwakened, standIn } from "../../../play/t20/awakening.ts";
import { talentsOnOffer } from "../../../play/t20/learning.ts";
import type { Feat } from "../../../rules/t20/feats.ts";
import { startingDice } from "../../../rules/t20/growth.ts";
import { possiblePsi, talentChances, talentDcs } from "../../../rules/t20/talent-tests.ts";
import { type Talent, TALENTS } from "../../../rules/t20/talents.ts";
import { patchButton, type Quote } from "../../dialog/form.ts";
import type { Values } from "../../dialog/input.ts";
import { askRoll } from "../../dialog/roll-dialog.ts";
import type { Control, Group } from "../../parts/controls.ts";
import { rolling } from "./rolling.ts";

const AWAKENING = ["latentPsionic", "naturalTalent"] as const;

/** The feat, the ranking of Talents and then every roll, in one window. */
export async function askAwakening(actor: Character, feat: Feat["kind"] = "latentPsionic"): Promise<Used> {
  if (hasAwakened(actor)) throw new Refusal(t("T20.Awakening.once"));
  const tests: Control = {
    name: "tests",
    label: t("T20.Awakening.byHand"),
    kind: "text",
    look: "wide",
    placeholder: t("Dialog.byHandHint"),
  };
  const decision = await askRoll<AwakeningChoices>({
    ...rolling(t("T20.Awakening.title"), actor),
    width: 780,
    intro: () => ({ name: t("T20.Awakening.title"), img: actor.img, text: t("T20.Awakening.about") }),
    start: { feat, picked: "" },
    groups: (values) => [
      featGroup(),
      rankingGroup(values),
      ...(game.user.isGM ? [{ legend: t("T20.Awakening.forTheGm"), folded: true, controls: [tests] }] : []),
    ],
    read: (input) => ({
      natural: input.choice("feat", AWAKENING) === "naturalTalent",
      ranking: [...new Set([...pickedIn(input.values), ...talentsOnOffer()])].slice(0, TALENTS.length),
      tests: input.text("tests") ? input.faces("tests", 20) : [],
    }),
    quote: (choices) => awakeningQuote(actor, choices),
    dice: () => startingDice(actor.system, ruling("growth")),
  });
  return decision && awaken(actor, decision.choice, decision);
}

function pickedIn({ picked = "" }: Values): Talent[] {
  return picked.split("|").filter((talent) => talentsOnOffer().includes(talent));
}

function featGroup(): Group {
  const options = AWAKENING.map((value) => ({
    value,
    label: t(`T20.Feat.${value}`),
    detail: t(`T20.FeatHint.${value}`),
  }));
  return { controls: [{ name: "feat", label: t("T20.Awakening.feat"), kind: "segments", look: "wide", options }] };
}

/** A click gives a Talent the next place, and a second click takes it back. */
function rankingGroup(values: Values): Group {
  const picked = pickedIn(values);
  const buttons = talentsOnOffer().map((talent) => {
    const [place, name] = [picked.indexOf(talent) + 1, talentName(talent)];
    const next = place > 0 ? picked.filter((each) => each !== talent) : [...picked, talent];
    const look = place > 0 ? ({ label: `${place}. ${name}`, look: "primary" } as const) : { label: name };
    const shipped = TALENTS.find((each) => each === talent);
    return patchButton(
      { ...look, detail: shipped ? t(`T20.Awakening.Does.${shipped}`) : "" },
      { picked: next.join("|") },
    );
  });
  return { legend: t("T20.Sheet.talents"), hint: t("T20.Awakening.rank"), controls: [], buttons };
}

function awakeningQuote(actor: Character, { natural, ranking }: AwakeningChoices): Quote {
  const { count, sides } = startingDice(actor.system, ruling("growth"));
  const scores = possiblePsi({ count, sides }, actor.system.abilities.con, actor.system.abilities.wis);
  const other = standIn(actor);
  const [dcs, chances] = [talentDcs(natural), talentChances(other === null ? scores : [other], natural)];
  const rows = ranking.map((talent, index) => ({
    label: `${index + 1}. ${talentName(talent)}`,
    cells: [dcs[index - 1] ?? "–", percent(chances[index - 1] ?? 1)],
  }));
  const detail = t(count === 1 ? "T20.Awakening.oneDie" : "T20.Awakening.usual", { sides });
  return {
    figures: [{ label: t("T20.Ability.psi"), value: `${Math.min(...scores)}–${Math.max(...scores)}`, detail }],
    lines: { columns: [t("T20.Awakening.test"), t("T20.Awakening.chance")], rows },
    notes: [
      { text: t(natural ? "T20.Awakening.nextNatural" : "T20.Awakening.next") },
      { text: t("T20.Awakening.once") },
      ...(actor.system.level > 1 ? [{ text: t("T20.Awakening.late"), tone: "warning" } as const] : []),
    ],
  };
}
