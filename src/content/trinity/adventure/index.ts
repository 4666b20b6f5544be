import { heading, list, page, paragraphs, quote } from "../../html.ts";
import { icon } from "../../icons.ts";
import type { AdventureEntry } from "../../pack.ts";
import { power } from "../links.ts";
import { CAST } from "./cast.ts";
import { HANDOUTS } from "./handouts.ts";
import { OPENING } from "./opening.ts";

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
        "Any psions will do. @Link[trinity-characters/noor-haddad], @Link[trinity-characters/tobias-wren], @Link[trinity-characters/marek-dace] and @Link[trinity-characters/emeka-sand] make a good four, and every Aptitude has a way through. The characters that your world had are on the stage already. Drag any others in beside them, since ranges are measured between tokens, and make each player the owner of one. Point newcomers at @Link[trinity-rules/primer].",
      "The stage":
        "@Link[stage] is a bare scene that holds the cast, so that they can be targeted. Most start hidden: show each token as that person walks on, since players cannot target it until you do.",
      "The GM panel":
        "Shift+P opens it. It has <b>Ask for a roll</b>, <b>Deal damage</b>, the clock, the rest and the XP, and it lists everybody’s wounds.",
      "The clock":
        "The evening opens at 18:00. The import moves the clock there, unless somebody has an effect running.",
      Minds:
        "Everybody’s mood, thoughts and memories are filled in. When a player reads a mind, click <b>Resist</b> or <b>Willing</b> on the card. It then offers you the right layer, to edit and tell to that player alone. The order on Maas is there already, under <b>Minds in play</b>.",
      Clues:
        "Any casting that works gets the clue. More Utility gets it sooner, or more quietly. If every roll fails, a handout says the same thing.",
      "Power links":
        "A Mode in these pages opens its dialog at that level, for the selected token. Players click the same rung on their sheets.",
    }),
  ),
  page(
    "lock-up",
    "1. The lock-up",
    quote(
      "Thursday, six in the evening, and raining. The harbour lock-up smells of wet rope. A woman in overalls sits with her right hand under her thigh, as if it might get out. The commissioner does not offer you a chair. “She drowned my inspector, on camera, and she can’t tell me why. I have the tide of the century at dawn. Is she mad, or is it something that I should worry about?”",
    ),
    paragraphs(
      "Show the players the handout @Link[tide-notice]. @Link[bea-tallis] will open any door in the harbour, but will not clear the Shallows without proof. Dessa answers everything, and knows nothing.",
    ),
    list("ul", {
      "Read her": `${power("empathy", 1)} finds no guilt. ${power("mindshare", 3)} finds a missing hour on Tuesday, which is what the card offers you. For ${power("mindshare", 4)}, add what lies under it: “Peppermint, a ticking clock, and Dr Pike saying that when the inspector was in Gallery Four she would open the sluice. Captain Maas was in the waiting room, next in line.” She is willing, if anybody asks.`,
      "Examine her": `${power("mentatis", 1)} shows that she has been tampered with, by a professional.`,
      "Read her things": `${power("psychometry", 2)} on her staff badge gives a man’s soft hand, and peppermint.`,
      "Read the machines": `${power("technokinesis", 2)} on the gallery’s recording finds a sound under the water: three taps and a rest. It is still going on.`,
      "Just ask":
        "One success on a roll of Rapport earns her trust, and with it the handout @Link[dessa-s-pocket-diary].",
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
      "Halloran is in an air pocket 20 m along, behind a jammed 200 kg hatch. He weighs 80 kg, and his sheet has 3 lethal and 2 bashing levels of damage. A player who types “200 kg, 20 m” in the dialog sees the odds.",
    ),
    list("ul", {
      "Find him": `${power("telesthesia", 2)} or ${power("psychonavigation", 2)} shows the way, and takes 2 off the successes needed below.`,
      "Go to him": `${power("adaptation", 3)} breathes the water. ${power("telekinesis", 3)} shifts the hatch, and ${power("disruption", 2)} does for its hinges.`,
      "Bring him out": `${power("transmassion", 3)} fetches him, once somebody has seen where he is.`,
      "Drain it": `${power("electromanipulation", 2)} wakes the dead pumps, with Utility as its result. ${power("cryokinesis", 2)} plugs the sluice.`,
      "Do it the hard way":
        "From the GM panel, <b>Ask for a roll</b> of Strength + Might from whoever swims, and under <b>Extended roll</b> set <b>Successes needed</b> to 6. The card keeps the count. For each roll after the second, <b>Deal damage</b> to whoever made it: 1 bashing, with <b>No soak</b>.",
    }),
    heading("The fight"),
    paragraphs(
      "As he comes out, three of Vey’s hirelings come down the stair. Each is a @Link[salvage-diver]. They ask for the notebook once. Roll initiative. Two shoot from the steps, and a target can <b>Dodge</b> from the card. The third reaches Halloran with a knife in round 2, and one good thrust would kill him. Each gives up at three levels of damage, and the last does when the other two have. A prisoner knows who paid.",
      `Halloran can talk after ${power("iatrosis", 2)} or a roll of Intelligence + Medicine, and can walk once ${power("iatrosis", 3)} has healed a lethal level. Click <b>Take healing</b> for him. He pushes @Link[halloran-s-notebook] at the nearest psion.`,
    ),
  ),
  page(
    "director",
    "3. The director at home",
    quote("Vey’s house stands on the only hill in Marlow. The piano has been moved upstairs. So have the carpets."),
    paragraphs("It is ten at night. Move the clock on 4 hours."),
    heading("The contest"),
    paragraphs(
      "Vey is desolate about poor Halloran. Breaking him is an opposed roll. A player targets him and rolls Interrogation, Intimidation or Command, and you oppose it on the card with his Willpower of 5. The first side to win twice has it, and a tie counts for nobody. Once they produce the notebook, a captured diver or a living Halloran, they type 2 under <b>Extra dice</b>.",
    ),
    list("ul", {
      "Skip the argument": `${power("mindshare", 2)} hears “six o’clock”. ${power("psychbending", 2)} gets a confession with major Control, which no court will accept.`,
      "Be somebody else": `He tells everything to anybody who looks like Pike: ${power("transmogrify", 3)} and a staff photograph.`,
      "Search the house": `${power("telesthesia", 2)} or Perception + Investigation finds the accounts in the piano, with @Link[gate-roster].`,
      "Look ahead": `${power("psychometry", 5)} on anything from the Barrier shows 06:00: a siren, a broad man weeping, and his hand on a lever. Date it 8 hours from now, and you are reminded when it comes.`,
    }),
    paragraphs(
      "If they win, he names Pike and the hour, and Tallis clears the Shallows overnight. If they lose, he calls his lawyer and then Pike, who comes prepared: for the last scene, drag two more divers (@Link[salvage-diver]) onto the stage. Tallis supplies the roster in any case.",
    ),
    heading("The rest"),
    paragraphs(
      `The hall is time-locked, and not even Tallis knows where the dawn watch sleeps. She offers camp beds. <b>Rest the party</b> takes the clock to dawn, refills the pools and heals bruises. Lethal wounds stay. Psions who would rather hunt Maas down, by ${power("psychonavigation", 3)} on his cap, can free him in his bed. They face Pike with what is left in their pools, and Pike then puts the order into one of them.`,
    ),
  ),
  page(
    "gate",
    "4. High water",
    quote(
      "The time lock clunks. The gate hall is all glass on one side, and the sea is most of the way up it. Captain Maas hangs up his coat and wishes you good morning. In the visitors’ gallery a small man unwraps a peppermint. Then the siren starts.",
    ),
    paragraphs(
      "Roll initiative. Maas reaches the lever in round 1, and has the gate open at the end of round 4. He hits anybody who interferes, and apologises. The order makes him resist whatever is tried on his mind.",
    ),
    list("ul", {
      "Free him": `${power("mentatis", 4)} undoes the order if any Utility gets past his resistance, and ${power("mindshare", 4)} shows it to him so that he throws it off. A contrary order by ${power("psychbending", 2)} needs huge Control. ${power("empathy", 2)}, turned on his pride, keeps him from the lever for a round. Once he is free, end the order under <b>Minds in play</b>.`,
      "Stop him": `${power("telekinesis", 3)} holds his 90 kg for a round, ${power("mentatis", 3)} puts him to sleep, and a tackle is a roll of Might or Brawl, which he opposes. The gate does not open while he is held.`,
      "Stop the lever": `${power("technokinesis", 3)} makes it forget his palm. ${power("transmutation", 3)} makes it come off in his hand. ${power("translocation", 2)} gets somebody there first.`,
    }),
    paragraphs(
      "Pike watches from the gallery. Each round he gives a Sharp order to whoever is doing best: “Let go”, “Look at the sea”, “Stop your friend”. The sliders beside it on his sheet let you type the words. The player can <b>Resist</b>, and then <b>Defy for 1 Willpower</b>. When he is hurt, or Maas is freed, he runs for the seaward stair, and is gone after the next round.",
      `If the gate opens, it is not over. To winch it shut before the pins shear, <b>Ask for a roll</b> of Strength + Might from everybody, with <b>Successes needed</b> at 15 and <b>Rolls allowed</b> at 3. ${power("enhancement", 3)} gives a hauler more dice. For each ${power("telekinesis", 3)} that works, <b>Override</b> the card, under its <b>Details</b>, and take 3 off the successes needed.`,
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
      "Click <b>Award XP</b> and give 4, with 1 more if Halloran lived and 1 more if Maas came through unhurt. That masters any effect that somebody leaned on tonight, from its row on the <b>Psi</b> tab. Dots are bought on the <b>Advance</b> tab, and the sample characters have some XP saved. Let them spend it before they go.",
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
  opening: OPENING,
};
