import type { FEATS } from "../../rules/t20/feats.ts";
import { type ShippedDiscipline, type ShippedTalent, TALENT_OF } from "../../rules/t20/talents.ts";
import { type UsageKey, USAGES } from "../../rules/t20/usages.ts";
import { COLOURS, icon, type Picture, portrait } from "../icons.ts";

/** The hues are those of styles/theme.css. */
export const TALENT_ART: Record<ShippedTalent, { readonly glyph: string; readonly colour: string }> = {
  telepathy: { glyph: "telepathy", colour: "#8c54c3" },
  psychokinesis: { glyph: "glowing-hands", colour: "#bd4d00" },
  telesentience: { glyph: "third-eye", colour: "#09848f" },
  jump: { glyph: "vortex", colour: "#3270d6" },
  control: { glyph: "meditation", colour: "#118d29" },
};

const DISCIPLINE_GLYPHS: Record<ShippedDiscipline, string> = {
  shield: "bordered-shield",
  commune: "conversation",
  assault: "brain-freeze",
  telekinesis: "magic-palm",
  quantumKinesis: "atom",
  farsense: "radar-dish",
  extraSensoryPerception: "extra-vision",
  precognition: "sands-of-time",
  teleport: "portal",
  apport: "pull",
  conscious: "inner-self",
  unconscious: "night-sleep",
};

const USAGE_GLYPHS: Record<UsageKey, string> = {
  personalShield: "rosa-shield",
  multiShield: "shield-echoes",
  mirrorShield: "shield-reflect",
  empathy: "nested-hearts",
  projectiveEmpathy: "shining-heart",
  readSurfaceThoughts: "think",
  projectThoughts: "psychic-waves",
  probe: "brain-dump",
  psiShout: "sonic-shout",
  psiBlast: "brainstorm",
  coerce: "puppet",
  veil: "duality-mask",
  telekineticMovement: "cubeforce",
  telekineticManipulation: "punch-blast",
  quantumKinesis: "lightning-electron",
  farsense: "eye-target",
  extraSensoryPerception: "radar-sweep",
  precognition: "crystal-ball",
  teleport: "teleport",
  apport: "box-unpacking",
  enhanceAttribute: "biceps",
  enhanceSkill: "upgrade",
  regeneration: "regeneration",
  suspendAnimation: "cryo-chamber",
  unaging: "infinity",
};

const FEAT_GLYPHS: Record<(typeof FEATS)[number], string> = {
  latentPsionic: "semi-closed-eye",
  naturalTalent: "spark-spirit",
  psionicTraining: "rank-1",
  advancedPsionicTraining: "rank-3",
};

const colourOf = (discipline: ShippedDiscipline): string => TALENT_ART[TALENT_OF[discipline]].colour;

export function talentIcon(talent: ShippedTalent): Picture {
  return icon(`t20/${talent}`, TALENT_ART[talent].glyph, TALENT_ART[talent].colour);
}

export function disciplineIcon(discipline: ShippedDiscipline): Picture {
  return icon(`t20/${discipline}`, DISCIPLINE_GLYPHS[discipline], colourOf(discipline));
}

export function usageIcon(key: UsageKey): Picture {
  return icon(`t20/usages/${key}`, USAGE_GLYPHS[key], colourOf(USAGES[key].discipline));
}

export function featIcon(feat: (typeof FEATS)[number]): Picture {
  return icon(`t20/feats/${feat}`, FEAT_GLYPHS[feat], COLOURS.psi);
}

export const T20_ICONS: readonly Picture[] = [
  icon("t20/amplifier", "tesla-coil", COLOURS.psi),
  icon("t20/drug", "medicines", COLOURS.psi),
  icon("t20/feat", "star-medal", COLOURS.skill),
  icon("t20/gestalt", "hive-mind", COLOURS.psi),
  portrait("t20/character", "astronaut-helmet", COLOURS.psi),
  portrait("t20/opponent", "cowled", COLOURS.hostile),
];
