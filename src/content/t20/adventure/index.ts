import { heading, list, page, paragraphs, quote } from "../../html.ts";
import { icon } from "../../icons.ts";
import type { AdventureEntry } from "../../pack.ts";
import { priced } from "../links.ts";
import { CAST } from "./cast.ts";
import { HANDOUTS } from "./handouts.ts";
import { OPENING } from "./opening.ts";

const PAGES = [
  page(
    "start",
    "Before you start",
    paragraphs(
      "An evening for three to five psionics, on a ship where it is a crime to be one. The <em>Patient Margin</em> is sixteen hours from the end of a jump. One of the characters is about to be accused of something, by an honest witness.",
    ),
    heading("What happened"),
    paragraphs(
      "@Link[lio-tarn] is asleep in crate 40, with the names of two hundred psionic children in her head. @Link[mr-quill], a telepath who hunts his own kind for the Ministry, knows that she is aboard. Her mind is too slow for him to find.",
      "So each morning he Coerces @Link[steward-pell] to search the hold. In case the boy was seen, he put a simple Veil on @Link[purser-imre]: when she looks at Pell, she sees one of the characters. Last night she walked in on him, and he hit her. At 06:00 the ship breaks out beside a Ministry cutter, and Pell will open the cargo lock.",
    ),
    heading("Setting up"),
    list("ol", {
      Characters:
        "Any psionics will do. @Link[t20-characters/telepath], @Link[t20-characters/kinetic], @Link[t20-characters/jumper] and @Link[t20-characters/seer] make a good four, and every Talent has a way through. The characters that your world had are on the stage already. Drag any others in beside them, since ranges are measured between tokens, and make each player the owner of one. Point newcomers at @Link[t20-rules/primer].",
      "The accused": "Choose one character. The worst liar is the most fun.",
      "The stage":
        "@Link[stage] is a bare scene that holds the cast, so that they can be targeted. Most start hidden: show each token as that person walks on, since players cannot target it until you do.",
      "The GM panel":
        "Shift+P opens it. It has the clock, the rest, the XP and the <b>Minds in play</b>. Where these pages give a skill and a DC, use its <b>Ask for a roll</b>.",
      Minds:
        "Everybody’s mood, thoughts and memories are filled in. When a reading works, the card offers you the right layer, to edit and tell to that player alone.",
      "Quill’s morning":
        "His Veil on Imre, his order to Pell and his own shield are running already, and have left him 5 PSI. You will find them under <b>Minds in play</b>, and a Probe will too.",
      "The clock":
        "The evening opens at 14:00. The import moves the clock there, unless somebody has an effect running.",
      "Power links":
        "A usage’s name in these pages opens its dialog for the selected token. Prices are for sight range.",
    }),
  ),
  page(
    "hearing",
    "1. The hearing",
    quote(
      "Two in the afternoon, on the sixth day of jump. The lounge tables have been pushed together. The purser is carried in with her head bandaged, looks along the row of passengers, and points at one of you. “That one. In the hold, with a crowbar.” A man in a steel helmet uncaps his pen.",
    ),
    heading("The contest"),
    paragraphs(
      "@Link[captain-ruel] has asked @Link[magistrate-orsk] to hear the matter. He asks where the accused was, what the party does for a living, and why they go quiet at the same moments. Anybody may answer: they target him and roll Bluff or a plain Cha check, and you oppose it on the card with his Sense Motive. Against Cha, choose that skill with the sliders beside the button. Two wins of three leave the party free to clear its name. Otherwise the accused is locked in cabin 5, which delays a teleporter very little.",
    ),
    list("ul", {
      "Read the witness": `${priced("empathy")} shows that she believes it. ${priced("readSurfaceThoughts")} catches something about soup.`,
      "Read the judge":
        "His helmet keeps out all telepathy. He takes it off to wash, at ten each night: untick <b>Worn</b> on his <b>Abilities</b> tab.",
      "Read the room":
        "Mr Quill, who is being very kind to everybody, is shielded and wears no helmet. Show his token. Any telepath who tries him gets nothing: tell them that it was a shield.",
      "Rise to the occasion": `${priced("enhanceAttribute", { amount: 4 })} buys 4 Charisma for the length of the hearing.`,
    }),
    paragraphs(
      "Afterwards the captain, who hates all this, slips them @Link[passenger-list] and @Link[engineer-s-note].",
    ),
  ),
  page(
    "ship",
    "2. Asking around",
    paragraphs(
      "Let them go where they like. They need two things: that it was Pell, and that he was looking for something. Quill’s name is a bonus. PSI will not come back until they sleep, so let them feel it running down.",
    ),
    heading("The sick bay"),
    paragraphs(
      `Imre has 4 Lifeblood left, and softens toward anybody who tends her (Medicine, DC 15). She complains that the accused keeps bringing her soup, in a steward’s jacket. If they wait, Pell comes in with the tray and she screams. ${priced("probe")} shows who laid the Veil, and gives you <b>Lift Veil</b> on its card.`,
    ),
    heading("The galley"),
    paragraphs(
      `Pell has a blistered hand and cannot say why: he opens his mouth, and nothing comes. Sense Motive at DC 15 sees a man under orders. Nobody forbade him to nod. ${priced("readSurfaceThoughts")} gets “row F tonight”, and a Probe digs out the orders and their giver. He begs to be locked up before six.`,
    ),
    heading("Without telepathy"),
    list("ul", {
      "Look back": `${priced("precognition", { senses: ["sight"], days: 1 })}, aimed 12 hours back in the hold, shows Pell swinging the bar. Aimed 16 hours ahead, it shows him at the cargo lock with no suit on, and you are reminded when that moment comes. Sefa can afford only one of the two.`,
      "Listen in": `${priced("farsense", { senses: ["hearing"] })} in cabin 3 hears the porters agree to finish the search themselves, tonight.`,
      "Get into cabin 2": `${priced("teleport", { kg: 1 })} does it with clothes on, and a Dex check at DC 15 picks the lock. Under the bunk are a Ministry warrant and @Link[cargo-manifest], ticked off as far as row D.`,
      "Ask the ship": "Computers at DC 15 gets the manifest, and shows that Pell’s key opened the hold on five nights.",
    }),
  ),
  page(
    "hold",
    "3. Crate 40",
    quote(
      "The hold is dark, and cold enough to show your breath. Forty crates stand in rows. Somebody has been opening them in order, and gluing the seals back with jam.",
    ),
    paragraphs("It is ten at night before the hold is unwatched. Move the clock on 8 hours."),
    list("ul", {
      "Find her": `${priced("extraSensoryPerception", { shift: "simple" })} sees one crate a few degrees warm. The manifest gives it away, and so does Search at DC 20.`,
      "Reach her": `Crate 40 is behind a 50 kg pallet. ${priced("telekineticMovement", { kg: 50 })} lifts it silently, in one round. Two people can drag it, loudly. ${priced("apport", { kg: 1 })} fetches her letter out through an air hole, and leaves the seals whole.`,
    }),
    paragraphs("Inside are a small cold woman, some dead orchids and @Link[letter-in-the-crate]."),
    heading("The fight"),
    paragraphs(
      `Quill’s two men (@Link[porter]) arrive with cudgels. Roll initiative. They draw pistols only if they see a power used, and each gives up when his Stamina is below 5. ${priced("psiShout")} leaves no mark for a magistrate to find. ${priced("telekineticManipulation", { kg: 10 })} looks like falling cargo. ${priced("quantumKinesis", { tier: 1 })} puts the lights out.`,
    ),
    heading("The rest"),
    paragraphs(
      "Quill bolts his door and goes to bed. Let the party hide Lio and make a plan, and then <b>Rest the party</b>, which takes the clock to 06:00. It leaves Quill as he is, so type 15 into his PSI: he has slept, and paid for his shield again. A party that goes for him tonight finds him with one Psi Shout in him, which would knock him out. That is a fair reward, and Pell still has his orders.",
    ),
  ),
  page(
    "breakout",
    "4. Breakout",
    quote(
      "The deck shivers, and there are stars in the ports again. One of them is moving. “Patient Margin, this is the Ministry cutter Diligence. Stand by to be boarded at your cargo lock.” Down the corridor, somebody drops a breakfast tray and starts to walk.",
    ),
    paragraphs(
      "Roll initiative. Pell reaches the lock in round 2, and has it open at the end of round 4. He does not know that the cutter is late, and that there is only vacuum outside. Quill follows to greet the boarders, who arrive in ten minutes. Quill has 15 PSI behind his shield: one Coerce on whoever looks strongest, or two Shouts.",
    ),
    list("ul", {
      "Stop Pell": `Tackle him with a Str check, which he opposes. Lift him with ${priced("telekineticMovement", { kg: 65 })}, which has to hit and is paid each round. Or kill the lock’s motor with ${priced("quantumKinesis", { tier: 3 })}. A new ${priced("coerce", { targetBonus: 0, days: 1 })} overrules the old one, which you then end under <b>Minds in play</b>.`,
      "Stop Quill": `A Shout can break his shield. ${priced("mirrorShield")} turns his Coerce back on him, unless he wins the breach. ${priced("multiShield", { targets: 1 })} covers a friend. So does Orsk’s helmet, and on Quill’s own head it silences him: drag it from Orsk’s sheet onto Quill’s, and then untick Orsk’s.`,
      "Turn the judge":
        "Orsk will arrest any psionic against whom there is evidence. If he sees Quill use a power, or hears Imre and Pell agree, he hands the cutter its own agent and forbids a search as irregular.",
      "Lose the cargo": `Show the boarders an empty crate. Lio can lie in the sick bay as a corpse, which she does very well. Or a simple ${priced("veil", { targetBonus: 2 })} lets Orsk, caught without his helmet, swear that he saw orchids.`,
    }),
  ),
  page(
    "end",
    "5. Corrin Down",
    list("ul", {
      "Lio gets through":
        "The umbrella seller gives each of them an umbrella. The handle unscrews, and holds the address of a teacher and Cr5,000. Each types +5000 into <b>Credits</b>, on the <b>Gear</b> tab.",
      "Lio is taken":
        "The cutter needs nine days to reach anybody who can Probe her. Captain Ruel, who is ashamed, mentions that she could do it in eight.",
      "The party is exposed": "Orsk writes out the warrant, looks at it for some time, and dates it tomorrow.",
    }),
    heading("Experience"),
    paragraphs(
      "Click <b>Award XP</b> and give 1,000, or 1,250 if Pell lived. That is enough for the sample characters to <b>Gain a level</b>, on the <b>Advance</b> tab. With no class table to hand, let it add 5 Stamina and 1 to a save. Let them spend the skill points before they go.",
    ),
    heading("Loose ends"),
    paragraphs(
      "Lio recites the register to anybody whom she trusts. One of the two hundred has a character’s surname.",
    ),
  ),
];

export const ADVENTURE: AdventureEntry = {
  slug: "extra-passenger",
  name: "The Extra Passenger",
  ...icon("t20/adventure", "cargo-crate", "#b45309"),
  description: paragraphs(
    "A ship in jump is using more air than it has sold tickets for, and an honest witness has just accused one of you. One evening, for three to five psionics, with no map.",
  ),
  guide: PAGES,
  handouts: HANDOUTS,
  cast: CAST,
  opening: OPENING,
};
