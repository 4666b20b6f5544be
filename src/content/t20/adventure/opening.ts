import type { Opening } from "../../../rules/opening.ts";
import { usageIcon } from "../icons.ts";

const keeper = "mr-quill";

export const OPENING: Opening = {
  hour: 14,
  underway: [
    {
      name: "Veil",
      img: usageIcon("veil").img,
      keeper,
      victim: "purser-imre",
      keeps: { kind: "veil", note: "Pell has the face of one of the passengers" },
      bears: { kind: "veiled", name: "Veiled" },
    },
    {
      name: "Coerce",
      img: usageIcon("coerce").img,
      keeper,
      victim: "steward-pell",
      keeps: { kind: "hold", note: "Search the crates, tell nobody, and open the cargo lock at breakout" },
      bears: { kind: "coerced", name: "Coerced" },
    },
    {
      name: "Personal Shield",
      img: usageIcon("personalShield").img,
      keeper,
      keeps: { kind: "shield", subject: "shield" },
    },
  ],
};
