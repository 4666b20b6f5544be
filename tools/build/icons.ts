import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { icons as glyphs, info } from "@iconify-json/game-icons";
import { type Art, type Picture, SHARED_ICONS } from "../../src/content/icons.ts";
import type { Pack } from "../../src/content/pack.ts";
import { SHELVES } from "./packs.ts";

const CREDIT = `Icons made by Lorc, Delapouite and the other artists of https://game-icons.net, under ${info.license.title}`;

const NOTICE = `# Icons

${CREDIT}
(https://creativecommons.org/licenses/by/3.0/). ${info.license.url} lists the artists.

Each glyph has been recoloured and set on a tile. Each file's title is the glyph's name on that site, whose page for it names its artist.
`;

/** The tile brings its own background, so it reads alike on either theme and on any map. */
export function drawIcon({ glyph, colour, isPortrait }: Art): string {
  const body = glyphs.icons[glyph]?.body;
  if (!body) throw new Error(`The game-icons set has no glyph called "${glyph}".`);
  const scale = isPortrait ? 0.64 : 0.76;
  const margin = Math.round(256 * (1 - scale));
  const frame = isPortrait
    ? `<circle cx="256" cy="256" r="232" fill="#000" fill-opacity=".2" stroke="#fff" stroke-opacity=".55" stroke-width="10"/>`
    : `<rect x="4" y="4" width="504" height="504" rx="60" fill="none" stroke="#fff" stroke-opacity=".2" stroke-width="8"/>`;
  // Firefox draws an SVG on the canvas only when it states its width and height.
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">`,
    `<title>${glyph}</title><desc>${CREDIT}</desc>`,
    `<radialGradient id="shade" cy=".3" r=".9"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".6"/></radialGradient>`,
    `<rect width="512" height="512" rx="64" fill="${colour}"/><rect width="512" height="512" rx="64" fill="url(#shade)"/>`,
    frame,
    `<g color="#fffdf7" transform="translate(${margin} ${margin}) scale(${scale})">${body}</g></svg>\n`,
  ].join("");
}

function picturesIn({ entries }: Pack): Picture[] {
  return entries.flatMap((entry): Picture[] => {
    if ("cast" in entry) return [entry, ...entry.cast.map(({ actor }) => actor)];
    // An actor can hold an Item that no compendium has, such as a class.
    return "art" in entry ? [entry, ...("items" in entry ? (entry.items ?? []) : [])] : [];
  });
}

export function writeIcons(system: string): void {
  const pictures = [
    ...SHARED_ICONS,
    ...SHELVES.flatMap(({ icons, packs }) => [...icons, ...packs.flatMap(picturesIn)]),
  ];
  for (const { img, art } of pictures) {
    const path = join(system, img.slice(img.indexOf("icons/")));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, drawIcon(art));
  }
  writeFileSync(join(system, "icons/CREDITS.md"), NOTICE);
}
