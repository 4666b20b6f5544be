import type { Role } from "../../pack.ts";
import { opponent } from "../actors.ts";
import { effect } from "../effects.ts";
import { GEAR } from "../gear.ts";
import { mode } from "../modes.ts";

export const CAST: readonly Role[] = [
  {
    isOnStage: true,
    actor: opponent({
      name: "Bea Tallis",
      glyph: "police-badge",
      about: "The harbour commissioner. She was born in the Shallows, and her mother still lives there.",
      mind: [
        "Frightened, and hiding it under rudeness.",
        "If I clear the district and nothing happens, they will never leave for me again.",
        "She asked Halloran to look at the gates as a favour, off the books. She thinks that she got him killed.",
      ],
      dice: 5,
      armour: 0,
      willpower: 6,
      items: [GEAR.computer],
    }),
  },
  {
    isOnStage: true,
    actor: opponent({
      name: "Dessa Okoro",
      glyph: "prisoner",
      about: "The night engineer. Eleven years without a fault, and then she opened a sluice on a friend.",
      mind: [
        "Horror, with no guilt in it anywhere.",
        "I watched my hand do it. The kettle clicked, and I watched my hand.",
        "Her Tuesday appointment is fifty minutes of nothing.",
      ],
      dice: 4,
      armour: 0,
      willpower: 3,
      items: [],
    }),
  },
  {
    actor: opponent({
      name: "Inspector Halloran",
      glyph: "mining-helmet",
      about: "He taps things with a small hammer, and has ended four careers that way.",
      mind: [
        "Very cold, and too angry to die.",
        "Three taps, rest. Three taps, rest. Somebody will be counting.",
        "The new pins in the Great Gate rang wrong: they are painted scrap. He told only Director Vey, who thanked him and suggested a look at Gallery Four.",
      ],
      dice: 4,
      armour: 0,
      willpower: 7,
      health: { bashing: 2, lethal: 3 },
      items: [GEAR.tools],
    }),
  },
  {
    count: 3,
    actor: opponent({
      name: "Salvage diver",
      glyph: "scuba-mask",
      about: "Hired to recover a body, and to make sure that it is one.",
      mind: [
        "Uneasy. Nobody mentioned witnesses.",
        "Get the notebook, and get out before the water turns.",
        "Director Vey paid in person, in a car park, and shook so much that he dropped the envelope.",
      ],
      dice: 5,
      armour: 1,
      willpower: 3,
      items: [GEAR.pistol, GEAR.knife],
    }),
  },
  {
    actor: opponent({
      name: "Conrad Vey",
      glyph: "top-hat",
      about: "The director of the Barrier. He has never been below its second floor.",
      mind: [
        "Gracious, and close to vomiting.",
        "Six o’clock. After six it is a tragedy, and nobody audits a tragedy.",
        "He took nine million from the refit, and confessed it to the staff counsellor. Dr Pike offered to fix it for half. Vey asked not to be told who would open the gate. The accounts are in the piano.",
      ],
      dice: 6,
      armour: 0,
      willpower: 5,
      items: [GEAR.computer],
    }),
  },
  {
    actor: opponent({
      name: "Ruud Maas",
      glyph: "captain-hat-profile",
      about: "The gate captain. His palm is the only key to the Great Gate, and he would die before he misused it.",
      mind: [
        "Proud, steady and unusually well rested.",
        "Big tide today. Good thing that it is me on the lever.",
        "He went to Dr Pike about his sleep. He remembers the couch and the ticking clock, and after that the hour is a blank.",
      ],
      dice: 6,
      armour: 1,
      willpower: 5,
      items: [GEAR.baton],
    }),
  },
  {
    actor: opponent({
      name: "Anselm Pike",
      glyph: "smoking-pipe",
      about:
        "The staff counsellor. Everybody feels better after seeing him, and nobody can say what they talked about.",
      mind: [
        "Kindly interest, all the way down.",
        "I should like to see his face when his hand moves.",
        "He has done this in two other cities, under two other names. The money is nice. His launch is moored at the seaward stair.",
      ],
      aptitude: "telepathy",
      psi: 6,
      dice: 5,
      armour: 1,
      willpower: 7,
      items: [
        mode("psychbending", 4),
        mode("mindshare", 2),
        effect("order", { mastered: true }),
        effect("forget"),
        effect("listen"),
        GEAR.stunner,
      ],
    }),
  },
];
