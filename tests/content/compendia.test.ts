import { describe, expect, test } from "vitest";
import { rankCap, training } from "../../src/rules/t20/feats.ts";
import { price } from "../../src/rules/t20/price.ts";
import { TALENTS } from "../../src/rules/t20/talents.ts";
import { APTITUDES, MODES } from "../../src/rules/trinity/modes.ts";
import { contentsOf } from "../../tools/build/documents.ts";
import { SHELVES } from "../../tools/build/packs.ts";
import released from "./released.json";

const packs = SHELVES.flatMap((shelf) => shelf.packs);
const entries = packs.flatMap((pack) => pack.entries);
const ofType = (type, among = entries) => among.filter((entry) => entry.type === type);

test.each(Object.entries(released.packs))("links into the released %s still arrive", (name, held) => {
  const { documents } = contentsOf(
    packs.find((pack) => pack.name === name),
    packs,
  );
  const ids = documents.flatMap(({ _id, pages = [] }) => [_id, ...pages.map((page) => `${_id}.${page._id}`)]);
  expect(ids).toEqual(expect.arrayContaining(Object.keys(held)));
});

test("every Item is described, and every actor has a biography and a whole mind", () => {
  const isBlank = ({ system: { description, biography, mind } }) =>
    (mind ? [biography, mind.mood, mind.thoughts, mind.memories] : [description]).some(
      (text) => !/\w\w\w/.test(text ?? ""),
    );
  expect(entries.filter(({ system }) => system).filter(isBlank)).toEqual([]);
});

test.each([
  ["trinityEffect", 48],
  ["trinityOpponent", 12],
  ["t20Character", 5],
  ["t20Skill", 30],
  ["t20Opponent", 12],
])("the samples of %s number at least %i", (type, least) => {
  expect(ofType(type).length).toBeGreaterThanOrEqual(least);
});

test("every gun has a range and a clip", () => {
  const guns = [
    ...ofType("trinityWeapon").filter(({ system }) => !system.addsStrength),
    ...ofType("t20Weapon").filter(({ system }) => !system.melee),
  ];
  expect(guns.length).toBeGreaterThan(10);
  expect(guns.filter(({ system }) => !(system.clip > 0 && (system.range ?? system.increment) > 0))).toEqual([]);
});

describe("Trinity", () => {
  test.each(Object.keys(MODES))("%s has two effects or more", (mode) => {
    expect(ofType("trinityEffect").filter(({ system }) => system.modes[0].key === mode).length).toBeGreaterThan(1);
  });

  test("each Aptitude has a named character", () => {
    const named = ofType("trinityCharacter").filter(({ folder }) => folder === "Characters");
    expect(named.map(({ system }) => system.aptitude)).toEqual(APTITUDES);
  });

  test("nobody carries an effect above their Modes", () => {
    const beyond = [...ofType("trinityCharacter"), ...ofType("trinityOpponent")].flatMap(({ name, items }) => {
      const score = (key) => ofType("trinityMode", items).find(({ system }) => system.key === key)?.system.score ?? 0;
      const isBeyond = ({ system }) => system.modes.some(({ key, level }) => level > score(key));
      return ofType("trinityEffect", items)
        .filter(isBeyond)
        .map((effect) => `${name}: ${effect.name}`);
    });
    expect(beyond).toEqual([]);
  });
});

describe("T20", () => {
  const characters = ofType("t20Character");
  const talentsOf = ({ items }) => ofType("t20Talent", items).map(({ system }) => system.talent);

  test("each Talent is some character's first", () => {
    expect(new Set(characters.map((each) => talentsOf(each)[0]))).toEqual(new Set(TALENTS));
  });

  describe.each(characters)("$name", (character) => {
    const { items, system } = character;
    const disciplines = ofType("t20Discipline", items).map((item) => item.system);

    test("can use each of their powers at sight range on a 15, and stay conscious", () => {
      const choices = {
        range: "sight",
        kg: 1,
        days: 1,
        senses: ["sight"],
        tier: 1,
        shift: "simple",
        amount: 1,
        targets: 0,
        targetBonus: 0,
      };
      const usages = ofType("t20Usage", items).map((item) => item.system);
      expect(usages.length).toBeGreaterThan(1);
      for (const usage of usages) {
        const { dc, cost } = price(usage, choices);
        const { ranks } = disciplines.find(({ discipline }) => discipline === usage.discipline);
        expect(cost, usage.key).toBeLessThan(system.pool.value);
        expect(ranks, usage.key).toBeGreaterThanOrEqual(Math.max(1, dc - 15));
      }
    });

    test("keeps within the rank caps", () => {
      const feats = ofType("t20Feat", items).map((item) => ({ kind: item.system.feat, talent: item.system.talent }));
      for (const { discipline, ranks } of disciplines) {
        const cap = rankCap(6, training(discipline, { feats, talents: talentsOf(character) }));
        expect(ranks, discipline).toBeLessThanOrEqual(cap);
      }
    });
  });
});
