import type { AdventureEntry, JournalEntry, Pack, Role } from "../../src/content/pack.ts";
import { tokenDefaults } from "../../src/platform/tokens.ts";
import type { Opening } from "../../src/rules/opening.ts";
import manifest from "../../system.json";
import { actorFields, idOf, journalFields, refuseRepeats, stamp, type Stored } from "./stored.ts";

const SQUARE = 100;
const TOKENS_IN_A_ROW = 5;
const NEUTRAL = 0;
const SHOWN_ON_HOVER = 30;

/** The `@UUID` link for each `@Link` that a page may hold. */
type Links = ReadonlyMap<string, string>;

function linkTo(slug: string, uuid: string, name: string): [string, string] {
  return [slug, `@UUID[${uuid}]{${name}}`];
}

function linksInto({ name: pack, type, entries }: Pack): [string, string][] {
  return entries.map(({ slug, name }) =>
    linkTo(`${pack}/${slug}`, `Compendium.${manifest.id}.${pack}.${type}.${idOf(pack, slug)}`, name),
  );
}

function withLinks(journal: JournalEntry, links: Links): JournalEntry {
  const resolve = (_: string, slug: string): string => {
    const link = links.get(slug);
    if (!link) throw new Error(`${journal.name} links to "${slug}", which does not exist.`);
    return link;
  };
  return {
    ...journal,
    pages: journal.pages.map((page) => ({ ...page, html: page.html.replace(/@Link\[(.+?)\]/g, resolve) })),
  };
}

/** Neutral, so that no token's border gives the plot away. */
function tokenOf({ actor: { name, img, type }, count = 1 }: Role): object {
  const own = { name, texture: { src: img }, actorLink: count === 1 };
  return { ...tokenDefaults(type), ...own, disposition: NEUTRAL, displayName: SHOWN_ON_HOVER };
}

/** A power needs a token to aim at, so the cast stands in rows on a scene with no map. */
function stageFields(cast: readonly Role[], id: string): object {
  const tokens = cast.flatMap((role) =>
    Array.from({ length: role.count ?? 1 }, (_, copy) => ({
      ...tokenOf(role),
      ...(role.count && { name: `${role.actor.name} ${copy + 1}` }),
      _id: idOf(id, role.actor.slug, `token ${copy}`),
      actorId: idOf(id, role.actor.slug),
      hidden: !role.isOnStage,
    })),
  );
  return {
    width: 15 * SQUARE,
    height: 10 * SQUARE,
    padding: 0,
    tokenVision: false,
    grid: { size: SQUARE },
    tokens: tokens.map((token, at) => ({
      ...token,
      x: (5 + (at % TOKENS_IN_A_ROW)) * SQUARE,
      y: (4 - Math.floor(at / TOKENS_IN_A_ROW)) * SQUARE,
    })),
  };
}

function openingOf({ name, cast, opening }: AdventureEntry, id: string): Opening {
  const uuidOf = (slug: string): string => {
    if (!cast.some(({ actor }) => actor.slug === slug)) throw new Error(`"${slug}" is not in the cast of ${name}.`);
    return `Actor.${idOf(id, slug)}`;
  };
  const underway = opening.underway.map(({ keeper, victim, ...rest }) => ({
    ...rest,
    keeper: uuidOf(keeper),
    ...(victim && { victim: uuidOf(victim) }),
  }));
  return { ...opening, underway };
}

export function adventureFields(adventure: AdventureEntry, id: string, packs: readonly Pack[]): Partial<Stored> {
  const { name, img, description, cast, handouts } = adventure;
  const guide = { slug: "guide", name, pages: adventure.guide };
  const stage = { slug: "stage", name: `${name}: stage` };
  refuseRepeats([guide, stage, ...handouts, ...cast.map(({ actor }) => actor)], name);

  const own = (type: string, entry: { slug: string; name: string }): [string, string] =>
    linkTo(entry.slug, `${type}.${idOf(id, entry.slug)}`, entry.name);
  const links = new Map([
    ...packs.flatMap(linksInto),
    ...cast.map(({ actor }) => own("Actor", actor)),
    ...handouts.map((handout) => own("JournalEntry", handout)),
    own("Scene", stage),
  ]);
  const folderId = (type: string): string => idOf(id, "folders", type);

  const contents = {
    folders: ["Actor", "JournalEntry"].map((type, at) => ({
      ...stamp("folders", folderId(type), at),
      name,
      type,
      sorting: "m",
    })),
    actors: cast.map((role, at) => ({
      ...stamp("actors", idOf(id, role.actor.slug), at),
      ...actorFields(role.actor, idOf(id, role.actor.slug)),
      prototypeToken: tokenOf(role),
      folder: folderId("Actor"),
    })),
    // The guide comes first, which is how the welcome card finds it.
    journal: [guide, ...handouts].map((entry, at) => ({
      ...stamp("journal", idOf(id, entry.slug), at),
      ...journalFields(withLinks(entry, links), idOf(id, entry.slug)),
      name: entry.name,
      folder: folderId("JournalEntry"),
    })),
    scenes: [{ ...stamp("scenes", idOf(id, stage.slug), 0), name: stage.name, ...stageFields(cast, id) }],
  };
  // An adventure is one record, so what it holds has no key of its own.
  const inline: object = JSON.parse(JSON.stringify(contents, (field, value) => (field === "_key" ? undefined : value)));
  return { img, description, flags: { [manifest.id]: { opening: openingOf(adventure, id) } }, ...inline };
}
