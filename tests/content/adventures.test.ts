import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { modifier } from "../../src/rules/t20/abilities.ts";
import { USAGES } from "../../src/rules/t20/usages.ts";
import { MODES } from "../../src/rules/trinity/modes.ts";
import { contentsOf } from "../../tools/build/documents.ts";
import { manifestOf } from "../../tools/build/manifest.ts";
import { SHELVES } from "../../tools/build/packs.ts";

const packs = SHELVES.flatMap((shelf) => shelf.packs);
const packCalled = (name) => packs.find((pack) => pack.name === name);
const documentsOf = (name) => contentsOf(packCalled(name), packs).documents;
const htmlOf = (entries) => entries.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
const named = (html, kind) => [...html.matchAll(new RegExp(`@${kind}\\[([^ \\]]+)`, "g"))].map(([, name]) => name);
const primerOf = (game) => documentsOf(`${game}-rules`).find(({ name }) => name.includes("primer"));
const boldIn = (html) => [...html.matchAll(/<strong>([^<]*\d[^<]*)<\/strong>/g)].map(([, text]) => text);
const WORDING = readdirSync("lang/en")
  .map((file) => readFileSync(`lang/en/${file}`, "utf8"))
  .join("");

describe.each([
  ["trinity", MODES, (key) => MODES[key].aptitude, 8],
  ["t20", USAGES, (key) => USAGES[key].discipline, 11],
])("the %s adventure", (game, powers, familyOf, families) => {
  const [{ actors, journal, scenes }] = documentsOf(`${game}-adventure`);
  const html = htmlOf(journal);

  test("links to each of its cast and handouts, and to nothing that is missing", () => {
    const own = Object.entries({ Actor: actors, JournalEntry: journal.slice(1), Scene: scenes }).flatMap(
      ([type, all]) => all.map(({ _id }) => `${type}.${_id}`),
    );
    const shelved = packs.flatMap(({ name, type }) =>
      documentsOf(name).map(({ _id }) => `Compendium.psionics.${name}.${type}.${_id}`),
    );
    const links = named(html, "UUID");
    expect(links).toEqual(expect.arrayContaining(own));
    expect([...own, ...shelved]).toEqual(expect.arrayContaining(links));
  });

  test("has ways through for the game's powers, by links that name real ones", () => {
    const links = named(html + htmlOf([primerOf(game)]), "Power");
    expect(Object.keys(powers)).toEqual(expect.arrayContaining(links));
    expect(new Set(named(html, "Power").map(familyOf)).size).toBeGreaterThanOrEqual(families);
  });

  test("calls buttons and boxes by the names that they have", () => {
    const labels = [...html.matchAll(/<b>(.+?)<\/b>/g)].map(([, label]) => label);
    expect(labels).toContain("Rest the party");
    expect(labels.filter((label) => !WORDING.includes(`: "${label}"`))).toEqual([]);
  });

  test("has a whole mind and a token for everybody", () => {
    for (const { _id, name, system } of actors) {
      expect(Object.values(system.mind).filter(Boolean), name).toHaveLength(3);
      expect(
        scenes[0].tokens.map(({ actorId }) => actorId),
        name,
      ).toContain(_id);
    }
  });

  test("is closed to players in the sidebar", () => {
    const { ownership } = manifestOf(SHELVES).packs.find(({ name }) => name === `${game}-adventure`);
    expect(ownership).toMatchObject({ PLAYER: "NONE", ASSISTANT: "OWNER" });
  });
});

test("for each price in the T20 adventure, a sample character can pay it and has a fair chance", () => {
  const [{ journal }] = documentsOf("t20-adventure");
  const uses = [...htmlOf(journal).matchAll(/@Power\[(\w+)\]\{(.+?)\} \(DC (\d+), (\d+) PSI\)/g)];
  const canUse = ({ system: { abilities }, items }, [, key, , dc, cost]) => {
    const ranks = items.find(({ slug }) => slug === `discipline-${USAGES[key].discipline}`)?.system.ranks ?? 0;
    return ranks > 0 && abilities.psi > Number(cost) && ranks + modifier(abilities.psi) + 13 >= Number(dc);
  };
  const { entries } = packCalled("t20-characters");
  expect(uses.length).toBeGreaterThan(15);
  expect(uses.filter((use) => !entries.some((actor) => canUse(actor, use))).map(([text]) => text)).toEqual([]);
});

test("a link to nothing fails the build", () => {
  const pack = packCalled("t20-adventure");
  const entries = [{ ...pack.entries[0], guide: [{ slug: "one", name: "One", html: "@Link[nobody]" }] }];
  expect(() => contentsOf({ ...pack, entries }, packs)).toThrow(`links to "nobody"`);
});

// The prose is written around these figures, so it has to be read again if the rules move one.
test.each([
  ["trinity", ["0 psi", "1 psi", "Control 2", "4 lethal", "5 psi", "2 psi"]],
  ["t20", ["DC 10, 2 PSI", "DC 10, 5 PSI", "DC 20, 8 PSI", "DC 30, 10 PSI", "DC 10, 3 PSI a round", "DC 10, 5 PSI"]],
])("the %s primer is one page, whose examples come out as they do on paper", (game, figures) => {
  expect(primerOf(game).pages).toHaveLength(1);
  expect(boldIn(htmlOf([primerOf(game)]))).toEqual(figures);
});
