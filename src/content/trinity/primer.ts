import { type Casting, resolve } from "../../rules/trinity/resolve.ts";
import { result } from "../../rules/trinity/results.ts";
import { heading, list, page, paragraphs } from "../html.ts";
import type { JournalEntry } from "../pack.ts";
import { power } from "./links.ts";
import { KIND_NAMES } from "./text.ts";

/** Every price and result below is worked out by the rules, so the page cannot disagree with a card. */

function cast(
  level: number,
  score: number,
  dice: number[],
  more: Partial<Casting> = {},
): ReturnType<typeof resolve> & { faces: string } {
  return { ...resolve({ psi: dice.length, modes: [{ level, score }], dice, ...more }), faces: dice.join(", ") };
}

const ROLL = [9, 8, 7, 5, 3, 2];
const thrifty = cast(2, 3, ROLL, { allocation: { utility: 0 } });
const order = cast(2, 2, ROLL, { allocation: { control: 2 } });
const resisted = result({ table: "control", dots: order.dots.control ?? 0, resistance: 1, psi: 6 });
const fire = cast(3, 3, [10, 8, 6, 4, 4, 1], { extraPsi: 3, allocation: { lethal: 4 } });
const burn = result({ table: "lethal", dots: fire.dots.lethal ?? 0, psi: 6, extraSuccesses: fire.extraSuccesses });
const reach = cast(4, 3, [8, 6, 5, 5, 3, 2], { extraPsi: 2 });

export const PRIMER: JournalEntry = {
  slug: "primer",
  name: "Trinity: a player’s primer",
  pages: [
    page(
      "primer",
      "How to use psi",
      paragraphs(
        "You have no list of spells. You have Modes, each a ladder of five rungs. Target whoever it is for, click the rung that sounds like what you want, and roll a d10 for each dot of Psi. Every 7 or more is a success, and one is enough. Then pay on the card. The dialog does the sums. These four castings show what it is doing.",
      ),
      heading("Easy things are free"),
      paragraphs(
        `Tobias wants to hear what is said behind a door. That is ${power("telesthesia", 2)}, and a casting costs its level less one: 1 psi. His score of 3 gives him ${thrifty.baseDots} dots in everything, which reach 30 m and are all that he needs.`,
        `He rolls ${thrifty.faces}: one success to make it work, and ${thrifty.extraSuccesses} extra. Each extra success that he leaves unspent takes 1 off the price, so he pays <strong>${thrifty.cost.psi} psi</strong>.`,
      ),
      heading("Minds push back"),
      paragraphs(
        `Noor tells the porter to unlock it: ${power("psychbending", 2)}. Her score of 2 gives only ${order.baseDots} dot. She makes the same roll, and puts both extra successes into Control, for ${order.dots.control} dots, and pays <strong>${order.cost.psi} psi</strong>.`,
        `Anybody whose mind or body you touch resists with Willpower. He gets one success, which leaves <strong>Control ${resisted}</strong>. The card calls that ${KIND_NAMES.Grade.moderate.name}: enough for a door, and not enough to make him hit his boss.`,
      ),
      heading("Pay more to hit harder"),
      paragraphs(
        `Marek throws fire with ${power("pyrokinesis", 3)}, and before rolling adds 3 extra psi, the most that his score of 3 allows. He rolls ${fire.faces}. His ${fire.baseDots} dots, ${fire.extraSuccesses} extra success and 3 psi make ${fire.dots.lethal} dots, which do <strong>${burn} lethal</strong>. Armour helps against fire, and Willpower does not.`,
        `He pays <strong>${fire.cost.psi} psi</strong> of his 12. Once you add psi, nothing comes off the price.`,
      ),
      heading("You can reach above your score"),
      paragraphs(
        `Emeka has Mentatis 3, and undoing a planted order is ${power("mentatis", 4)}. He knows another Mode at 4, so he may try. Being ${reach.difficulty} level short, he needs ${reach.difficulty + 1} successes. He adds 2 psi and rolls ${reach.faces}. It fails, and the extra psi is lost: <strong>${reach.cost.psi} psi</strong>. A failure always costs at least 1.`,
      ),
      heading("Three more things"),
      list("ul", {
        "Spend after you roll":
          "Extra successes can also buy range, time or more targets. Type your aim in the dialog, such as “two guards, for ten minutes”, and it spends them for you.",
        "Master what you do often":
          "For its level in XP, an effect gets 2 more points and works even on a failed roll.",
        "An empty pool does not stop you":
          "It only hurts. What you cannot pay is bashing damage, and backlash follows. The dialog warns you first.",
      }),
    ),
  ],
};
