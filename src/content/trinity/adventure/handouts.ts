import { handout } from "../../adventure.ts";
import { paragraphs, quote, table } from "../../html.ts";

export const HANDOUTS = [
  handout(
    "Tide notice",
    quote(
      "MARLOW HARBOUR COMMISSION. The highest tide in nineteen years is due at 06:00 tomorrow, 4.1 m above street level in the Shallows.",
      "There is no cause for concern. The Great Gate was wholly refitted last spring. The siren will sound as a courtesy. Residents are invited to watch from the foot of the wall, where there will be soup.",
    ),
  ),
  handout(
    "Dessa’s pocket diary",
    table(
      ["Day", "Entry"],
      [
        ["Monday", "Bring Halloran the good biscuits."],
        ["Tuesday", "Dr P., 14:00 (compulsory, all gate staff). Ask about the headaches."],
        ["Tuesday, later", "Forgot to ask about the headaches. What DID we talk about?"],
        ["Wednesday", "Nights. H. wants to see Gallery Four, goodness knows why."],
      ],
    ),
  ),
  handout(
    "Halloran’s notebook",
    paragraphs("Pencil, on waterproof paper."),
    quote(
      "Great Gate, pins 1 to 12. Invoiced as forged alloy, 750,000 each. Should ring. Do not ring.",
      "Scraped no. 7. Paint, filler, old railway axle.",
      "Will hold SHUT, the sea pushes it home. If anybody OPENS it at high water the pins shear and it never shuts again. Evidence goes out to sea with it.",
      "Told V. Took it well.",
    ),
  ),
  handout(
    "Gate roster",
    table(
      ["Watch", "Post", "Name", "Passed fit by"],
      [
        ["Wednesday night", "Sluices", "D. Okoro", "A. Pike"],
        ["Friday dawn", "Great Gate", "R. Maas", "A. Pike"],
        ["Friday dawn", "Visitors’ gallery", "A. Pike (by request)", "—"],
      ],
    ),
    paragraphs(
      "The dawn watch sleeps at an undisclosed address, for security. The gate hall’s time lock opens at 05:45.",
    ),
  ),
];
