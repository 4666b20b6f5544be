import { list, page, paragraphs, table } from "../html.ts";
import type { JournalEntry } from "../pack.ts";
import { HEALTH, PARAMETERS, RESULTS, TRAITS } from "./reference-tables.ts";

export const REFERENCE: JournalEntry = {
  slug: "rules",
  name: "Trinity freeform psi",
  pages: [
    page(
      "casting",
      "A casting",
      paragraphs(
        "These are Reg Stuart’s house rules, which he adapted from R. Sean Borgstrom’s with help from Nikolaj Lemche and Rich Menzi. They are retold here in our words, with the default settings.",
      ),
      list("ol", {
        Declare:
          "Pick one or more Modes, each at a level from 1 to 5. The highest is the effect’s level. Each level above your score adds 1 to the difficulty. You may add extra psi, up to your lowest learned score among those Modes, and one point of Willpower.",
        Roll: "Roll a d10 for each dot of Psi. Each 7 or more is a success, and you need one more than the difficulty. The rest are extra successes. No success and a 1 is a botch.",
        Fail: "A failure or a botch costs the extra psi, at least 1 psi, and any Willpower that you declared.",
        Build:
          "Each table starts at your base dots: 1 for a score of 1 or 2, 2 for 3 or 4, and 3 for 5. Your lowest Mode decides. Then spend one point for each extra success, each extra psi and the Willpower point.",
        Resist:
          "A living target whose noetic field you touch rolls Willpower, and each success comes off the result. Harm that arrives as fire, light or a thrown rock cannot be resisted.",
        Pay: "Pay the level, less 1, plus the extra psi. If you added no psi and no Willpower, each extra success that you left unspent takes 1 off. Otherwise every point has to be spent.",
        Overdraw:
          "What the pool cannot pay is bashing damage, and backlash follows, both with no soak. If that knocks you out, the effect works only if you burn a dot of Psi for good.",
      }),
    ),
    page(
      "special",
      "Mastery, enhancers and other cases",
      list("ul", {
        "Mastered effects":
          "One costs its level in XP and gives 2 more points. It works on a failed roll, at the full price. A botch with a single 1 is only a failure.",
        Enhancers: "The best one that you wear adds its rating in points. Neither these nor mastery’s lower the price.",
        Healing:
          "It reads its row of the damage table, and takes away that many levels of that type. Soak plays no part.",
        "Impressive feats": "They cost one more Willpower, pass or fail, and give no point.",
        "Covering a Mode":
          "Reaching above a score, even a score of 0, presumes that level in some other Mode. The dialog warns when it is missing.",
        "Auxiliary Modes": "One has a single dot and is used on its own.",
        Teleportation:
          "Ranges are ten times as long. A jump within sight is instant. A longer one uses the Travel time table.",
        "Caps and minimums":
          "An effect can have a most that it gives, such as 3 soak, and a least that it needs after resistance, such as Utility 2.",
      }),
    ),
    page(
      "results",
      "Result tables",
      RESULTS,
      paragraphs(
        "X is the extra successes that you rolled, however you spent them. Past these rows, every two dots add 1.",
        "At a low Psi rating a higher row can do less than a lower one. The card warns of that, and resistance never raises a result.",
        "Minor Control is a reflex or a quirk, moderate a harmless errand, major protecting the caster, huge turning on friends, and epic self-destruction.",
      ),
    ),
    page(
      "parameters",
      "Parameter tables",
      PARAMETERS,
      paragraphs(
        "The author uses the tables of the Trinity Players Guide and does not print them. Rows with a ★ follow from his examples. The others are this system’s own defaults.",
        "These are the tables as shipped. A GM can change them from the GM panel, and the dialog always shows those in force.",
      ),
    ),
    page(
      "base",
      "The base game",
      paragraphs(
        "This page has not been checked against the books. Its numbers are settings, or can be changed on a sheet.",
        "An ordinary roll is an Attribute and an Ability in dice, less the wound penalty. A point of Willpower buys one success. Each extra success of an attack adds a level of damage.",
      ),
      TRAITS,
      paragraphs(
        "Stamina and armour soak bashing damage, and armour alone soaks lethal. A hit does at least one level, unless the GM rules that it never touched.",
      ),
      HEALTH,
      paragraphs(
        "Bashing beyond the track turns a bashing level lethal, and lethal beyond it kills. Wounds do not hinder Psi or Willpower rolls.",
        "The pool holds twice the Psi rating. Initiative is d10 + Dexterity + Wits, and a turn is 3 seconds.",
      ),
    ),
    page(
      "fights",
      "Fights, contests and rest",
      paragraphs("This page has not been checked against the books either."),
      list("ul", {
        Defence:
          "A dodge is Athletics, a block is Brawl or Martial Arts, and a parry is Melee. Each success cancels one of the attacker’s. Only a dodge helps against a gun.",
        "Several actions": "The first loses a die for each action in the turn, and every later one loses one more.",
        Weapons:
          "Accuracy adds dice, and a specialty adds one. Up to twice a weapon’s range adds 1 to the difficulty, and nothing is hit beyond that.",
        "Opposed rolls": "The side with more successes wins, by the difference. In a tie nobody does.",
        "Extended rolls":
          "Successes add up toward a goal. The difficulty comes off each roll, and a botch adds nothing.",
        Rest: "A night refills the pool and heals all bashing damage. Each week heals a lethal level.",
      }),
    ),
    page(
      "examples",
      "Where the examples disagree",
      paragraphs("Four of the author’s examples depart from his rules. This system follows the rules."),
      table(
        ["Example", "His figure", "Here"],
        [
          ["The level 3 laser", "9 psi", "7 psi, or 8 where the Willpower point costs psi too"],
          ["The telekinetic net", "Base dots from one Mode, the cap from another", "Both from the Modes used"],
          ["The level 5 mind link", "2 base dots, 8 psi", "3 base dots, 9 psi"],
          ["The sheath of force", "3 points into soak", "4 points, for the same +5"],
        ],
      ),
    ),
  ],
};
