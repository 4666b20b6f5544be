import { ARMOUR, AT_A_TARGET, ON_A_PERSON, ON_A_THING, ON_SELF, type Sample } from "./sample.ts";

export const TELEPORTATION = {
  blink: {
    name: "Blink",
    glyph: "fast-arrow",
    about: "You are at once wherever you were looking.",
    modes: [["translocation", 2]],
    needs: { range: 0 },
    aim: ON_SELF,
  },
  jump: {
    name: "Long jump",
    glyph: "interstellar-path",
    about: "Takes you somewhere out of sight. Spare points shorten the journey.",
    modes: [["translocation", 3]],
    needs: { range: 4 },
    aim: { ...ON_SELF, result: "travel", allOut: true },
  },
  snatch: {
    name: "Snatch",
    glyph: "snatch",
    about: "Teleports something out of a hand and into yours. It takes Utility 2 after resistance.",
    modes: [["transmassion", 1]],
    needs: { range: 0, weight: 0 },
    aim: { ...ON_A_PERSON, minimum: 2 },
  },
  evacuate: {
    name: "Evacuate",
    glyph: "exit-door",
    about: "Sends a willing person somewhere safer. Tell them to bend their knees.",
    modes: [["transmassion", 3]],
    needs: { ...AT_A_TARGET, weight: 3 },
    aim: ON_A_PERSON,
  },
  bend: {
    name: "Bent space",
    glyph: "divert",
    about: "Shots arrive beside you. It counts as soak, 4 at the most.",
    modes: [["warping", 3]],
    needs: { duration: 2 },
    aim: { ...ARMOUR, cap: 4 },
  },
  door: {
    name: "Doorway",
    glyph: "magic-gate",
    about: "Two places share a door for a while. It lets people through both ways.",
    modes: [["warping", 4]],
    needs: { range: 2, duration: 2 },
    aim: ON_A_THING,
  },
} satisfies Record<string, Sample>;
