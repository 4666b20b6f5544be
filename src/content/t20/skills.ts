import { oneOf } from "../../rules/input.ts";
import { SKILL_ABILITIES, SKILL_KEYS } from "../../rules/t20/skills.ts";
import { slugOf } from "../entry.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";

/** Sample skills. Their names have not been checked against the book. */

function skill(name: string, glyph: string, about: string, untrained = true): ItemEntry {
  const slug = slugOf(name);
  const system = {
    key: slug,
    ability: SKILL_ABILITIES[oneOf("skill", slug, SKILL_KEYS)],
    untrained,
    description: paragraphs(about),
  };
  return {
    slug,
    name,
    type: "t20Skill",
    folder: "Skills",
    ...icon(`t20/skills/${slug}`, glyph, COLOURS.skill),
    system,
  };
}

/** A skill that cannot be used without a rank. */
function trained(name: string, glyph: string, about: string): ItemEntry {
  return skill(name, glyph, about, false);
}

export const SKILLS: readonly ItemEntry[] = [
  skill("Appraise", "price-tag", "Telling what a cargo is worth, and whether the top layer matches the rest."),
  skill("Balance", "tightrope", "Keeping your feet on a gantry, a wet deck or a ship whose gravity stutters."),
  skill("Bluff", "liar", "Being believed. It is opposed by Sense Motive, and is no use against a telepath."),
  skill("Bribery", "pay-money", "Knowing whom to pay, how much, and what to call it."),
  trained("Broker", "trade", "Finding a buyer for forty tonnes of something before the berth fees eat it."),
  skill("Climb", "mountain-climbing", "Getting up a cliff, a lift shaft or the outside of a ship."),
  trained("Communications", "radio-tower", "Sending, tracing and jamming signals, and sounding like traffic control."),
  trained("Computers", "laptop", "Getting a system to give up its records, or to forget one."),
  trained("Demolitions", "dynamite", "Removing a door and leaving the wall, or making safe somebody else’s attempt."),
  skill("Disguise", "prank-glasses", "Looking like somebody else, to cameras as well as minds. It is opposed by Spot."),
  skill("Drive", "steering-wheel", "Handling anything on wheels, tracks or lifters when it matters."),
  trained("Engineering", "reactor", "Keeping a ship’s drives and power plant running, or stopping them on purpose."),
  skill("Forgery", "fountain-pen", "Making papers that survive a bored official. It is opposed by Search."),
  skill("Gambling", "poker-hand", "Winning at cards, and losing often enough to be asked back."),
  skill("Gather Information", "discussion", "An evening of buying drinks, and what comes of it."),
  skill("Hide", "hidden", "Staying out of sight. It is opposed by Spot, and does not hide a mind."),
  skill("Intimidate", "angry-eyes", "Getting help from somebody who will hate you for it afterwards."),
  skill("Leader", "rally-the-troops", "Getting frightened people to do the same thing at the same time."),
  skill("Liaison", "shaking-hands", "Dealing with officials, nobles and aliens without starting anything."),
  skill("Listen", "human-ear", "Hearing the step in the corridor, or the pump that has just stopped."),
  trained("Mechanics", "auto-repair", "Mending hatches, locks and engines, or persuading them open."),
  trained("Medicine", "stethoscope", "Diagnosis, surgery and first aid. Steadying the dying is DC 15."),
  skill("Move Silently", "footsteps", "Crossing a steel deck unheard. It is opposed by Listen."),
  trained(
    "Navigation",
    "interstellar-path",
    "Plotting a course or a jump, and working out where a bad one has left you.",
  ),
  trained("Pilot", "spaceship", "Flying a ship or a small craft, and docking it in one piece."),
  skill("Search", "magnifying-glass", "Going through a cabin or a document for what was meant to be missed."),
  skill(
    "Sense Motive",
    "suspicious",
    "Noticing a lie, or that somebody is acting under orders that are not their own.",
  ),
  trained("Sensors", "radar-cross-section", "Telling a rock from a ship that is pretending to be one."),
  skill("Spot", "binoculars", "Seeing the gun under the coat, or the same face for the third time today."),
  skill("Survival", "campfire", "Finding air, water and shelter on a world that offers none."),
  skill("Swim", "swimfins", "Staying up and getting across, in water or whatever the sea is made of."),
  trained("Tumble", "acrobatic", "Falling well, and getting past people in low gravity."),
];
