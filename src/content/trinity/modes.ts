import { APTITUDES, type ModeKey, MODES, modesOf } from "../../rules/trinity/modes.ts";
import { paragraphs } from "../html.ts";
import type { ItemEntry } from "../pack.ts";
import { modeIcon } from "./icons.ts";
import { NAMES } from "./text.ts";

const ABOUT: Record<ModeKey, string> = {
  adaptation: "Retunes your body to live through poison, pressure, vacuum or a beating.",
  psychomorphing: "Takes charge of the body’s chemistry and nerves, your own or those of someone you touch.",
  transmogrify: "Reshapes flesh and bone: a new face, claws, plates of armour.",
  psychometry: "Reads what has happened to a thing or a place, and what may happen to it yet.",
  psychonavigation: "Knows where you are, where something else is, and the way between.",
  telesthesia: "Sends your senses where your body is not.",
  electromanipulation: "Draws, steers and throws electric current.",
  photokinesis: "Bends and makes light, from a glow or a mirage to a cutting beam.",
  technokinesis: "Speaks to machines, and jams or overloads those that will not listen.",
  cryokinesis: "Pulls the heat out of things until they slow, freeze or crack.",
  pyrokinesis: "Drives heat into things, from warming a cup to raising a blaze.",
  telekinesis: "Lifts, pushes, holds and strikes without touching.",
  empathy: "Feels what others feel, and turns those feelings up or down.",
  mindshare: "Passes thoughts between minds, and joins them together.",
  psychbending: "Plants orders, edits memories and takes the reins of another mind.",
  algesis: "Turns a body against itself with pain, sickness and wounds.",
  iatrosis: "Finds what is wrong with a body and mends it.",
  mentatis: "Steadies a troubled mind, or unsettles a sound one.",
  translocation: "Takes you from here to there without crossing the ground between.",
  transmassion: "Sends other things and people across space, or fetches them.",
  warping: "Folds space itself into doorways and detours.",
  disruption: "Unpicks the forces that hold matter and powers together.",
  enhancement: "Feeds energy into a body or a power to make more of it.",
  transmutation: "Turns one substance or kind of energy into another.",
};

const UNCONFIRMED: readonly ModeKey[] = ["psychonavigation", "mentatis", "warping", "disruption"];
const CAVEAT = "<em>This Mode’s name has not been checked against the books. Rename it if yours differs.</em>";

export function mode(key: ModeKey, score = 1, auxiliary = false): ItemEntry {
  const { aptitude } = MODES[key];
  const description = paragraphs(ABOUT[key], ...(UNCONFIRMED.includes(key) ? [CAVEAT] : []));
  return {
    slug: key,
    name: NAMES.Mode[key],
    folder: NAMES.Aptitude[aptitude],
    type: "trinityMode",
    ...modeIcon(key),
    system: { key, aptitude, score, auxiliary, description },
  };
}

export const ALL_MODES = APTITUDES.flatMap(modesOf).map((key) => mode(key));
