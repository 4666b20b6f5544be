import { type GameId, icon } from "../platform/system.ts";
import { ownLook } from "../rules/own-look.ts";

/** The sample gear of version 0.1, which worlds hold with one icon for every weapon, and so on. */
const RELEASED: Record<GameId, readonly string[]> = {
  trinity: [
    "punch",
    "baton",
    "knife",
    "flechette-pistol",
    "laser-carbine",
    "lined-jacket",
    "security-vest",
    "living-weave",
    "focus-band",
    "kinetic-gauntlet",
    "marrow-graft",
    "pocket-computer",
    "medical-kit",
  ],
  t20: [
    "psi-high",
    "shield-drug",
    "amp-pod",
    "booster-helmet",
    "knife",
    "cutlass",
    "pistol",
    "shotgun",
    "laser-rifle",
    "padded-jacket",
    "flak-vest",
    "vacc-suit",
    "clothes",
    "travel-kit",
    "power-cell",
  ],
};

/** Gear stores no key, so it is known by its name. */
export function sampleIcon(game: GameId, name: string): string | null {
  const slug = name.toLowerCase().replaceAll(" ", "-");
  return RELEASED[game].includes(slug) ? icon(`${game}/gear/${slug}`) : null;
}

/** For an Aptitude or a Talent that a group has added. */
export function iconFromName(name: string): string {
  return icon(`own/${ownLook(name).icon}`);
}
