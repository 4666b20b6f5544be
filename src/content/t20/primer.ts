import { modifier } from "../../rules/t20/abilities.ts";
import { chanceToMeet } from "../../rules/t20/checks.ts";
import { price } from "../../rules/t20/price.ts";
import { heading, list, page, paragraphs } from "../html.ts";
import type { JournalEntry } from "../pack.ts";
import { power } from "./links.ts";

/** Every price and chance below is worked out by the rules, so the page cannot disagree with a card. */

const ILEN = { psi: 14, commune: 8, assault: 7 };
const JORY = { psi: 12, teleport: 9 };
const [commune, assault] = [ILEN.commune + modifier(ILEN.psi), ILEN.assault + modifier(ILEN.psi)];
const teleport = JORY.teleport + modifier(JORY.psi);

const read = price("readSurfaceThoughts", { range: "sight" });
const shout = price("psiShout", { range: "sight" });
const hatch = price("telekineticMovement", { range: "sight", kg: 40 });
const naked = price("teleport", { range: "sight", kg: 0 });
const laden = price("teleport", { range: "sight", kg: 10 });
const orbit = price("teleport", { range: "planetary", kg: 10 });

const chance = (bonus: number, dc: number): string => `${Math.round(100 * chanceToMeet(bonus, dc))}%`;

export const PRIMER: JournalEntry = {
  slug: "primer",
  name: "T20: a player’s primer",
  pages: [
    page(
      "primer",
      "How to use psionics",
      paragraphs(
        "A Talent is what you were born with, a Discipline is a skill within it, and a usage is one thing that the skill does. Every usage has a DC and a cost. Target whoever it is for, and click it on your sheet. Roll d20 + your ranks + your PSI modifier, and pay the cost from your pool, pass or fail. The dialog does the sums. These four uses show what it is doing.",
      ),
      heading("A plain use"),
      paragraphs(
        `Ilen wants to know why the clerk is stalling. ${power("readSurfaceThoughts")} is <strong>DC ${read.dc}, ${read.cost} PSI</strong>. With ${ILEN.commune} ranks in Commune and PSI ${ILEN.psi}, Ilen rolls at +${commune}. A 6 makes ${6 + commune}, and the GM says what the clerk is thinking. The pool drops to ${ILEN.psi - read.cost}. The bonus stays +${commune}, because it comes from the score and not from the pool.`,
      ),
      heading("Distance and weight add up"),
      paragraphs(
        `Jory rolls ${power("teleport")} at +${teleport}. Crossing a hangar is <strong>DC ${naked.dc}, ${naked.cost} PSI</strong>, and leaves the clothes behind. With 10 kg of clothes and kit it is <strong>DC ${laden.dc}, ${laden.cost} PSI</strong>, and works ${chance(teleport, laden.dc)} of the time. Taking that kit up to orbit is <strong>DC ${orbit.dc}, ${orbit.cost} PSI</strong>: ${chance(teleport, orbit.dc)}. Jory travels light.`,
      ),
      heading("Some powers bill by the round"),
      paragraphs(
        `Brakka holds up a 40 kg hatch with ${power("telekineticMovement")}. That counts as the 50 kg row: <strong>DC ${hatch.dc}, ${hatch.cost} PSI a round</strong>. A pool of 11 lasts ${Math.floor(11 / hatch.cost)} rounds. If a bullet does 7 damage meanwhile, it takes Concentration at DC 17 not to let go.`,
      ),
      heading("Shields have to be broken"),
      paragraphs(
        `An agent has a shield up, so no reading gets in. Ilen tries ${power("psiShout")}, at <strong>DC ${shout.dc}, ${shout.cost} PSI</strong>, and succeeds. Now both roll: Ilen’s Assault, 13 + ${assault} = ${13 + assault}, against the agent’s Shield, 11 + 10 = 21. The shield falls. The agent loses 2d8 Stamina, and makes a Fortitude save or is stunned for a round. On a tie the shield would have held, and Ilen would still have paid.`,
      ),
      heading("Three more things"),
      list("ul", {
        "Raise your shield at breakfast": `${power("personalShield")} costs 1 PSI, and lasts until it is broken or you sleep.`,
        "Keep the last point":
          "You cannot spend more than the pool holds, and emptying it knocks you out. A night’s rest fills it.",
        "Take ten when it is quiet": "With nobody shooting, you need not roll for what you can do on a 10.",
      }),
    ),
  ],
};
