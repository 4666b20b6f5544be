import { heading, list, page, paragraphs, quote } from "../../html.ts";
import { icon } from "../../icons.ts";
import type { AdventureEntry } from "../../pack.ts";
import { power } from "../links.ts";
import { CAST } from "./cast.ts";
import { HANDOUTS } from "./handouts.ts";

const PAGES = [
  page(
    "start",
    "Before you start",
    paragraphs(
      "An evening for three to five psions. A sea wall keeps twelve thousand people dry, the tide is twelve hours off, and somebody has been told to open the gate. He does not know it.",
    ),
    heading("What happened"),
    paragraphs(
      "@Link[conrad-vey], who runs Marlow’s tidal Barrier, stole the money for its refit. @Link[inspector-halloran] found out. Vey’s counsellor, @Link[anselm-pike], is a telepath, and offered to tidy up.",
      "Pike planted two orders. Last night @Link[dessa-okoro] obeyed the first, and flooded the gallery where Halloran was working. At tomorrow’s high water @Link[ruud-maas] will obey the second and open the Great Gate. The sea will take the evidence, and the district called the Shallows with it. Halloran is still alive.",
    ),
    heading("Setting up"),
    list("ol", {
      Characters:
        "Any psions will do. @Link[trinity-characters/noor-haddad], @Link[trinity-characters/tobias-wren], @Link[trinity-characters/marek-dace] and @Link[trinity-characters/emeka-sand] make a good four, and every Aptitude has a way through. Drag each onto the stage, and give it to a player. Point newcomers at @Link[trinity-rules/primer].",
      "The stage":
        "@Link[stage] is a bare scene that holds the cast, so that they can be targeted. Most start hidden: show each token as its owner walks on.",
      Minds:
        "Everybody’s mood, thoughts and memories are filled in. When a reading works, the card offers you the right layer.",
      Clues:
        "Any casting that works gets the clue. More Utility gets it sooner, or more quietly. If every roll fails, a handout says the same thing.",
      "Power links": "A Mode’s name in these pages opens its dialog for the selected token.",
    }),
  ),
  page(
    "lock-up",
    "1. The lock-up",
    quote(
      "Thursday, six in the evening, and raining. The harbour lock-up smells of wet rope. A woman in overalls sits with her right hand under her thigh, as if it might get out. The commissioner does not offer you a chair. “She drowned my inspector, on camera, and she can’t tell me why. I have the tide of the century at dawn. Is she mad, or is it something that I should worry about?”",
    ),
    paragraphs(
      "Show @Link[tide-notice]. @Link[bea-tallis] will open any door in the harbour, but will not clear the Shallows without proof. Dessa answers everything, and knows nothing.",
    ),
    list("ul", {
      "Read her": `${power("empathy", 1)} finds no guilt. ${power("mindshare", 3)} finds a missing hour on Tuesday, and with Utility 3 left after resistance, the voice inside it. She is willing, if anybody asks.`,
      "Examine her": `${power("mentatis", 1)} shows that she has been tampered with, by a professional.`,
      "Read her things": `${power("psychometry", 2)} on her staff badge gives a man’s soft hand, and peppermint.`,
      "Read the machines": `${power("technokinesis", 2)} on the gallery’s recording finds a sound under the water: three taps and a rest. It is still going on.`,
      "Just ask": "Wits + Rapport gets her to hand over @Link[dessa-s-pocket-diary].",
    }),
    paragraphs(
      "If nobody has found the tapping when the talk runs down, a pump hand rings to complain of it. Pike’s office is empty, and his home address is a laundry.",
    ),
  ),
  page(
    "gallery",
    "2. Gallery Four",
    quote(
      "Ninety steps down, the stair goes into black water. Somewhere past it a pipe rings three times, and rests. The rests are getting longer.",
    ),
    paragraphs(
      "Halloran is in an air pocket 20 m along, behind a jammed 200 kg hatch. He has 3 lethal and 2 bashing levels of damage, and weighs 80 kg.",
    ),
    list("ul", {
      "Find him": `${power("telesthesia", 2)} or ${power("psychonavigation", 2)} shows the way, and takes 2 off the successes needed below.`,
      "Go to him": `${power("adaptation", 3)} breathes the water. ${power("telekinesis", 3)} shifts the hatch, and ${power("disruption", 2)} does for its hinges.`,
      "Bring him out": `${power("transmassion", 3)} fetches him, once somebody has seen where he is.`,
      "Drain it": `${power("electromanipulation", 2)} wakes the dead pumps. ${power("cryokinesis", 2)} plugs the sluice.`,
      "Do it the hard way":
        "An extended roll of Strength + Might, for 6 successes. Each roll after the second costs the diver a level of bashing.",
    }),
    heading("The fight"),
    paragraphs(
      "As he comes out, three of Vey’s hirelings come down the stair (@Link[salvage-diver]). They ask for the notebook once. Roll initiative. Two shoot from the steps, and one goes for Halloran with a knife. Each gives up at three levels of damage, and all do when two are down. A prisoner knows who paid.",
      `Halloran can talk after ${power("iatrosis", 2)} or a roll of Intelligence + Medicine, and can walk once a lethal level is healed. Either way he pushes @Link[halloran-s-notebook] at the nearest psion.`,
    ),
  ),
  page(
    "director",
    "3. The director at home",
    quote("Vey’s house stands on the only hill in Marlow. The piano has been moved upstairs. So have the carpets."),
    heading("The contest"),
    paragraphs(
      "Vey is desolate about poor Halloran. Breaking him is an opposed roll: Manipulation + Interrogation, or Appearance + Intimidation, against his 6 dice. The first side to win twice has it. Add 2 dice for the notebook, a captured diver or a living Halloran, whichever is produced first.",
    ),
    list("ul", {
      "Skip the argument": `${power("mindshare", 2)} hears “six o’clock”. ${power("psychbending", 2)} gets a confession with major Control, which no court will accept.`,
      "Be somebody else": `He tells everything to anybody who looks like Pike: ${power("transmogrify", 3)} and a staff photograph.`,
      "Search the house": `${power("telesthesia", 2)} or Perception + Investigation finds the accounts in the piano, with @Link[gate-roster].`,
      "Look ahead": `${power("psychometry", 5)} on anything from the Barrier shows 06:00: a siren, a broad man weeping, and his hand on a lever.`,
    }),
    paragraphs(
      "If they win, he names Pike and the hour, and Tallis clears the Shallows overnight. If they lose, he calls his lawyer and then Pike, who comes prepared: he brings two more divers to the last scene. Tallis supplies the roster in any case.",
    ),
    heading("The rest"),
    paragraphs(
      `The hall is time-locked, and not even Tallis knows where the dawn watch sleeps. She offers camp beds. Rest the party for a night from the GM panel. Psions who would rather hunt Maas down, by ${power("psychonavigation", 3)} on his cap, can free him in his bed. They face Pike with what is left in their pools, and Pike then puts the order into one of them.`,
    ),
  ),
  page(
    "gate",
    "4. High water",
    quote(
      "The time lock clunks. The gate hall is all glass on one side, and the sea is most of the way up it. Captain Maas hangs up his coat and wishes you good morning. In the visitors’ gallery a small man unwraps a peppermint. Then the siren starts.",
    ),
    paragraphs(
      "Roll initiative. Maas needs one turn to reach the lever and three turns of pulling. He hits anybody who interferes, and apologises. The order on him is huge Control, level 4.",
    ),
    list("ul", {
      "Free him": `${power("mentatis", 4)} undoes the order, and ${power("mindshare", 4)} shows it to him so that he can fight it. A contrary order by ${power("psychbending", 2)} needs Control 4. ${power("empathy", 2)}, turned on his pride, stalls him for a turn each time.`,
      "Stop him": `${power("telekinesis", 3)} holds him, ${power("mentatis", 3)} puts him to sleep, and a tackle is an opposed roll of Strength + Brawl.`,
      "Stop the lever": `${power("technokinesis", 3)} makes it forget his palm. ${power("transmutation", 3)} makes it come off in his hand. ${power("translocation", 2)} gets somebody there first.`,
    }),
    paragraphs(
      "Pike watches from 15 m away. Each turn he gives a Sharp order to whoever is doing best: “Let go”, “Look at the sea”, “Stop your friend”. Remind the player that Willpower can defy it. When he is hurt, or down to 4 psi, he runs for the seaward stair, which takes two turns.",
      `If the gate opens, it is not over. The pins last five turns. Hauling it shut is an extended roll for 10 successes, to which anybody can add: Strength + Might at the winch, or the extra successes of ${power("telekinesis", 3)} or ${power("enhancement", 3)}.`,
    ),
  ),
  page(
    "end",
    "5. The ebb",
    list("ul", {
      "The gate held":
        "Twelve thousand people have soup, and complain that there was nothing to see. Dessa is released at noon.",
      "It fell, and the Shallows were empty":
        "Tallis has lost a district and no lives. She will be sacked for it, and will hire the psions again from her next job.",
      "It fell on a full district":
        "Play the first hour of the rescue. Every power on the sheet is good for something.",
    }),
    heading("Experience"),
    paragraphs(
      "Award 4 XP to the party from the GM panel, 1 more if Halloran lived, and 1 more if Maas came through unhurt. That masters any effect that somebody leaned on tonight. Let them spend it before they go.",
    ),
    heading("Loose ends"),
    paragraphs(
      "Pike’s appointment book has sixty names in it, and a tick beside nine. Dessa and Maas are two. Bea Tallis is a third.",
    ),
  ),
];

export const ADVENTURE: AdventureEntry = {
  slug: "high-water",
  name: "High Water",
  ...icon("trinity/adventure", "big-wave", "#0f766e"),
  description: paragraphs(
    "An engineer opened a sluice on her friend, and cannot say why. The highest tide in nineteen years is due at dawn. One evening, for three to five psions, with no map.",
  ),
  guide: PAGES,
  handouts: HANDOUTS,
  cast: CAST,
};
