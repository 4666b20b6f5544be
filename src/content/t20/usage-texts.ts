import type { UsageKey } from "../../rules/t20/usages.ts";

interface UsageText {
  readonly name: string;
  /** What the card says on a success. */
  readonly summary: string;
  /** What the card tells the GM alone. */
  readonly note?: string;
  /** The rest of the Item's description. */
  readonly more: string;
}

export const USAGE_TEXTS: Readonly<Record<UsageKey, UsageText>> = {
  personalShield: {
    name: "Personal Shield",
    summary: "No telepathy gets in, short of an Assault that breaches the shield.",
    more: "It is paid for once. It stands until it is breached, or until the psionic sleeps or falls unconscious.",
  },
  multiShield: {
    name: "Multi-Shield",
    summary: "One shield covers the psionic and the others under it.",
    more: "The base price covers its user. A failed Concentration check drops it, and so does a single breach.",
  },
  mirrorShield: {
    name: "Mirror Shield",
    summary: "The target’s own powers now rebound on them.",
    note: "It holds only a psionic whom the caster can sense.",
    more: "The captive gets out by winning a breach with an Assault or a damaging power.",
  },
  empathy: {
    name: "Empathy",
    summary: "The psionic feels what an unshielded mind is feeling.",
    note: "Name the feelings in the psionic’s own terms, which may fit an alien badly.",
    more: "It reads moods, and no words.",
  },
  projectiveEmpathy: {
    name: "Projective Empathy",
    summary: "The target feels what the psionic is feeling.",
    more: "A shield muffles it without stopping it, and is never harmed by it.",
  },
  readSurfaceThoughts: {
    name: "Read Surface Thoughts",
    summary: "The psionic hears what an unshielded mind is thinking just now.",
    note: "Say what is on the target’s mind.",
    more: "Any psionic who is read notices, even one who was never trained.",
  },
  projectThoughts: {
    name: "Project Thoughts",
    summary: "The psionic speaks without a sound.",
    note: "It is private only to a mind that the psionic knows and, out of sight, can place. Otherwise it is a broadcast.",
    more: "A known mind can be addressed alone. Beyond sight, the psionic also has to know where its owner is.",
  },
  probe: {
    name: "Probe",
    summary: "The psionic searches the depths of an unshielded mind.",
    note: "Say what the search turns up: a memory, a buried order, a second self.",
    more: "It can find the truth under a simple Veil, and so lift it.",
  },
  psiShout: {
    name: "Psi Shout",
    summary: "A burst of mental noise hurts, and may stun.",
    more: "One target loses 2d8 Stamina, and is stunned for a round unless they make a Fortitude save.",
  },
  psiBlast: {
    name: "Psi Blast",
    summary: "A crushing mental blow hurts and stuns.",
    more: "One target loses 6d8 Stamina and is stunned for 3 rounds, or for 1 after a Fortitude save.",
  },
  coerce: {
    name: "Coerce",
    summary: "The target does as ordered, and thinks what they like.",
    note: "No order brings about a knowing suicide. The target is free in all else. A memory of who gave the order can be buried, and dug up again.",
    more: "The target’s Will bonus adds to the DC, and there is no save. It lasts a day, or as long as is bought from the Time table.",
  },
  veil: {
    name: "Veil",
    summary: "The target perceives what the psionic wants them to.",
    note: "Judge whether the illusion is as simple as declared: one face for another is simple, a doubled gravity complex, another world total.",
    more: "The target’s Wis modifier adds to the DC, and there is no save. A simple Veil stays until it is lifted. A complex one is paid for every 2 hours. A total one takes concentration, and is paid for every 5 minutes.",
  },
  telekineticMovement: {
    name: "Telekinetic Movement",
    summary: "The mass moves as the psionic wills.",
    note: "Moving does no damage. Running it into something at 12 to 18 m a round usually does.",
    more: "It covers the PSI score in metres each round, and as much again each time that the Mass cost is paid again. Taking hold of a person needs a ranged attack.",
  },
  telekineticManipulation: {
    name: "Telekinetic Manipulation",
    summary: "An unseen force strikes.",
    more: "A ranged attack deals the Force table’s damage. For 3 more PSI, a touch attack follows a hit, and takes the damage past armour straight to Lifeblood.",
  },
  quantumKinesis: {
    name: "Quantum Kinesis",
    summary: "One kind of energy or matter answers to the psionic.",
    note: "You set any dice. A small flow does up to 2d8 and a large one 2d8 to 5d8, and steering obeys physics. Matter seldom hurts more than the same row of the Force table.",
    more: "Energy is steered in small or large flows, stopped, or generated in small or large flows. Matter takes a minor, major or extreme shift of state, or is taken apart, or put together.",
  },
  farsense: {
    name: "Farsense",
    summary: "The chosen senses open on a distant place.",
    note: "Describe the place through those senses only.",
    more: "Each sense is priced alone, from the Farsense table, and the prices are added up.",
  },
  extraSensoryPerception: {
    name: "Extra-Sensory Perception",
    summary: "The psionic gains a sense that the body lacks.",
    note: "Judge whether the shift is as easy as declared, and say what it shows.",
    more: "Infrared and ultrasound are simple, magnetism and radio difficult, X-rays and gamma rays extreme.",
  },
  precognition: {
    name: "Precognition",
    summary: "The chosen senses open on one exact moment of the future or the past.",
    note: "The moment has to be named exactly, and what is sensed need not be reliable.",
    more: "It is priced as Farsense, with the Time table added. It lasts a minute, and can be tried once an hour.",
  },
  teleport: {
    name: "Teleport",
    summary: "The psionic is somewhere else.",
    note: "Move the token. Whatever was not paid for stays behind.",
    more: "The base price moves a naked body. Clothes come to about 1 kg and the usual gear to 10 kg, from the Force table.",
  },
  apport: {
    name: "Apport",
    summary: "The thing or the person arrives beside the psionic.",
    note: "The psionic has to know where it is now. Move the token.",
    more: "The whole mass of what is fetched is priced from the Force table.",
  },
  enhanceAttribute: {
    name: "Enhance Attribute",
    summary: "One ability rises for a while.",
    more: "Each PSI adds a point to any ability but PSI. A second enhancement of the same ability replaces the first.",
  },
  enhanceSkill: {
    name: "Enhance Skill",
    summary: "One skill rises for a while.",
    more: "Each 2 PSI add a rank to a skill that has one already, or can be used untrained. It lasts 15 minutes, or through one longer use.",
  },
  regeneration: {
    name: "Regeneration",
    summary: "The psionic’s wounds close.",
    more: "Each PSI heals the psionic 1 Lifeblood and 10 Stamina.",
  },
  suspendAnimation: {
    name: "Suspend Animation",
    summary: "The psionic sinks into a sleep without ageing or hunger.",
    note: "The sleeper still needs a little air.",
    more: "Its price is the Time table’s, less 5 on both the DC and the cost.",
  },
  unaging: {
    name: "Unaging",
    summary: "The coming year will leave no mark.",
    note: "Skip the next year’s ageing. Years already gone stay gone.",
    more: "Repeated every year, it holds the psionic at one age.",
  },
};
