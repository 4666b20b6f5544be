import type { Opening } from "../../../rules/opening.ts";
import { modeIcon } from "../icons.ts";

export const OPENING: Opening = {
  hour: 18,
  underway: [
    {
      name: "Buried order",
      img: modeIcon("psychbending").img,
      keeper: "anselm-pike",
      victim: "ruud-maas",
      keeps: { kind: "casting", note: "When the siren sounds, open the Great Gate, and fight anybody who interferes" },
      bears: { kind: "control", modifiers: [{ stat: "control", amount: 3 }] },
    },
  ],
};
