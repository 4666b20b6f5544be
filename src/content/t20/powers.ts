import { FEATS } from "../../rules/t20/feats.ts";
import {
  type ShippedDiscipline,
  DISCIPLINES,
  type ShippedTalent,
  TALENT_OF,
  TALENTS,
} from "../../rules/t20/talents.ts";
import { USAGE_KEYS, USAGES } from "../../rules/t20/usages.ts";
import { paragraphs } from "../html.ts";
import type { Picture } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";
import { disciplineIcon, featIcon, talentIcon, usageIcon } from "./icons.ts";
import { USAGE_TEXTS } from "./usage-texts.ts";

type Named = readonly [name: string, description: string];

export const TALENT_TEXTS: Readonly<Record<ShippedTalent, Named>> = {
  telepathy: ["Telepathy", "Reaching other minds: to guard them, to hear and be heard, or to overpower them."],
  psychokinesis: ["Psychokinesis", "Working on matter and energy without touching them."],
  telesentience: ["Telesentience", "Perceiving what is too far, too strange or not yet there."],
  jump: ["Jump", "Carrying oneself or something else through Jump space."],
  control: ["Control", "Mastery of one’s own body."],
};

export const DISCIPLINE_TEXTS: Readonly<Record<ShippedDiscipline, Named>> = {
  shield: ["Shield", "Walls round a mind. It is also the skill that resists a breach."],
  commune: ["Commune", "Hearing minds and speaking to them. One rank brings a constant babble of strong feelings."],
  assault: ["Assault", "Hurting, commanding or deceiving one mind at a time."],
  telekinesis: ["Telekinesis", "Lifting, moving and striking whole objects."],
  quantumKinesis: [
    "Quantum Kinesis",
    "Working on one kind of energy or matter at the smallest scale. Each kind is a skill of its own: name this Item after it.",
  ],
  farsense: ["Farsense", "Using the ordinary senses at a distance."],
  extraSensoryPerception: ["Extra-Sensory Perception", "Gaining senses that the body does not have."],
  precognition: ["Pre/Retrocognition", "Using the senses on another time. It is dear, and not to be trusted."],
  teleport: ["Teleport", "Going elsewhere in an instant."],
  apport: ["Apport", "Fetching a thing or a person in an instant."],
  conscious: ["Conscious", "Pushing the body and the mind past their limits."],
  unconscious: ["Unconscious", "Changes to the body that keep themselves up."],
};

export const FEAT_TEXTS: Readonly<Record<(typeof FEATS)[number], Named>> = {
  latentPsionic: [
    "Latent Psionic",
    "Taken at level 1. Gives a PSI score and the tests for Talents. No Discipline can be trained without Psionic Training.",
  ],
  naturalTalent: [
    "Natural Talent",
    "Taken at level 1, in place of Latent Psionic. The tests for Talents are 3 harder, but the first Talent’s Disciplines are cross-class skills at once.",
  ],
  psionicTraining: ["Psionic Training", "The Disciplines of every Talent held become cross-class skills."],
  advancedPsionicTraining: [
    "Advanced Psionic Training",
    "One Talent’s Disciplines become class skills. It can be taken again for another Talent.",
  ],
};

function entry(slug: string, type: string, [name, text]: Named, picture: Picture, system: object): ItemEntry {
  return { slug, name, type, ...picture, system: { ...system, description: paragraphs(text) } };
}

export const TALENT_ITEMS = TALENTS.map((talent) => ({
  ...entry(`talent-${talent}`, "t20Talent", TALENT_TEXTS[talent], talentIcon(talent), { talent }),
  folder: "Talents",
}));

export const DISCIPLINE_ITEMS = DISCIPLINES.map((discipline) => ({
  ...entry(`discipline-${discipline}`, "t20Discipline", DISCIPLINE_TEXTS[discipline], disciplineIcon(discipline), {
    discipline,
  }),
  folder: "Disciplines",
}));

export const FEAT_ITEMS = FEATS.map((feat) => ({
  ...entry(feat, "t20Feat", FEAT_TEXTS[feat], featIcon(feat), { feat }),
  folder: "Feats",
}));

export const USAGE_ITEMS = USAGE_KEYS.map((key): ItemEntry => {
  const [usage, { name, summary, note = "", more }] = [USAGES[key], USAGE_TEXTS[key]];
  return {
    slug: key,
    name,
    type: "t20Usage",
    ...usageIcon(key),
    folder: `Usages: ${TALENT_TEXTS[TALENT_OF[usage.discipline]][0]}`,
    system: { ...usage, key, summary, note, description: paragraphs(summary, more) },
  };
});
