import language from "../../../lang/en/advancement.json" with { type: "json" };
import { BACKGROUNDS } from "../../rules/trinity/experience.ts";
import { paragraphs } from "../html.ts";
import { COLOURS, icon } from "../icons.ts";
import type { ItemEntry } from "../pack.ts";

const TEXTS = language.PSIONICS.Trinity.Background;
type BackgroundKey = keyof typeof TEXTS;

const GLYPHS: Record<BackgroundKey, string> = {
  allies: "three-friends",
  cipher: "domino-mask",
  citizenship: "passport",
  devices: "microchip",
  influence: "podium",
  mentor: "teacher",
  resources: "two-coins",
};

export function background(key: BackgroundKey, score: number): ItemEntry {
  const { name, about } = TEXTS[key];
  const picture = icon(`trinity/backgrounds/${key}`, GLYPHS[key], COLOURS.skill);
  return { slug: key, name, type: "trinityBackground", ...picture, system: { score, description: paragraphs(about) } };
}

export const ALL_BACKGROUNDS = BACKGROUNDS.map((key) => ({ ...background(key, 1), folder: "Backgrounds" }));
