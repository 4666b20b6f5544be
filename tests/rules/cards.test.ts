import { describe, expect, test } from "vitest";
import { align } from "../../src/rules/cards/align.ts";
import { Figures } from "../../src/rules/cards/figures.ts";
import { readThread } from "../../src/rules/cards/thread.ts";
import { combine, lose, POOL } from "../../src/rules/changes.ts";
import { EVERYONE, GM_ONLY, ownersOf } from "../../src/rules/secrets.ts";
import { effect, momentAt, WOUNDS } from "./samples.ts";

const stepOf = (name, actor, changes = {}, fields = {}) => ({
  card: "card",
  name,
  actor,
  revision: 0,
  opened: 1,
  label: "",
  undone: false,
  ...EVERYONE,
  changes: combine(changes),
  ...fields,
});
const post = (step, fields = {}) => ({
  type: "reply",
  data: {},
  step,
  amendment: null,
  byGm: false,
  secrecy: EVERYONE,
  at: momentAt(0),
  completes: 0,
  ...fields,
});
const amended = (amendment, fields = {}) =>
  post(stepOf("own", "psion"), {
    type: "amendment",
    amendment: { overrides: [], retarget: null, reveal: "unchanged", ...amendment },
    byGm: true,
    ...fields,
  });
const flipped = ({ step }, revision, undone, fields = {}) => post({ ...step, revision, undone }, fields);

const PAID = post(stepOf("own", "psion", lose(POOL, 3)));
const HIT = post(stepOf("hit", "guard", lose(WOUNDS, -2)));
const OUTCOME = [PAID.step, HIT.step].map(({ name, actor, changes }) => ({ name, actor, changes }));

const due = (posts, steps = OUTCOME, card = {}) =>
  align(readThread(posts, []), { steps }, { own: PAID.step, secrecy: EVERYONE, concealed: false, ...card });

describe("bringing actors into line", () => {
  test("asks for a step that is missing, and for nothing once it is taken", () => {
    expect(due([PAID])).toEqual([HIT.step]);
    expect(due([PAID, HIT])).toEqual([]);
  });

  test("takes back a step that the outcome no longer has, and no redo brings it back", () => {
    const [emptied] = due([PAID, HIT], OUTCOME.slice(0, 1));
    expect(emptied).toEqual({ ...HIT.step, revision: 1, changes: combine() });
    const redone = [PAID, HIT, post(emptied), flipped(PAID, 1, true), flipped(PAID, 2, false)];
    expect(due(redone, OUTCOME.slice(0, 1))).toEqual([]);
  });

  test("undoes and redoes every step with its card, but for one that was undone by itself", () => {
    expect(due([PAID, HIT, flipped(PAID, 1, true)])).toEqual([{ ...HIT.step, revision: 1, undone: true }]);
    const withCard = [PAID, HIT, flipped(PAID, 1, true), flipped(HIT, 1, true), flipped(PAID, 2, false)];
    expect(due(withCard)).toEqual([{ ...HIT.step, revision: 2 }]);
    expect(due([PAID, HIT, flipped(HIT, 1, true), flipped(PAID, 1, true), flipped(PAID, 2, false)])).toEqual([]);
  });

  test("leaves upkeep to itself, and undoes it with its card", () => {
    const upkeep = post(stepOf("kept-1", "psion", lose(POOL, 3)));
    expect(due([PAID, HIT, upkeep])).toEqual([]);
    expect(due([PAID, upkeep, flipped(PAID, 1, true)])).toEqual([{ ...upkeep.step, revision: 1, undone: true }]);
  });

  test("keeps a step and its effects as secret as the card, and its hidden caster unnamed", () => {
    const steps = [{ name: "hold", actor: "guard", changes: combine({ start: [effect("hold")] }) }];
    const secrecy = ownersOf("psion");
    expect(due([PAID], steps, { secrecy, concealed: true }).at(-1)).toMatchObject({
      ...secrecy,
      changes: { start: [{ ...secrecy, anonymous: true }] },
    });
  });
});

describe.each([
  ["says that it is finished", 0, 2],
  ["is of data format 1", null, null],
])("a card that %s", (_name, first, last) => {
  const finished = [
    { ...PAID, completes: first },
    { ...HIT, completes: last },
  ];
  const corrected = [OUTCOME[0], { ...OUTCOME[1], changes: combine(lose(WOUNDS, -5)) }];

  test("keeps its steps when the rules are corrected, through an undo and a redo too", () => {
    expect(due(finished, corrected)).toEqual([]);
    const redone = [...finished, flipped(PAID, 1, true), flipped(HIT, 1, true), flipped(PAID, 2, false)];
    expect(due(redone, corrected)).toEqual([{ ...HIT.step, revision: 2 }]);
  });

  test("is worked out anew once a GM overrides it", () => {
    const overridden = [...finished, amended({ overrides: [{ key: "damage", values: [5] }] })];
    expect(due(overridden, corrected)).toEqual([{ ...HIT.step, revision: 1, changes: corrected[1].changes }]);
  });
});

test("a card is not finished by somebody who had missed one of its posts", () => {
  const override = amended({ overrides: [{ key: "damage", values: [0] }] });
  expect(due([PAID, override, { ...HIT, completes: 2 }], OUTCOME.slice(0, 1))).toHaveLength(1);
});

test("a hit that was overridden away while its card was undone does not come back with the Redo", () => {
  const override = amended({ overrides: [{ key: "dc", values: [30] }] });
  const undone = [PAID, HIT, flipped(PAID, 1, true), flipped(HIT, 1, true)];
  expect(due([...undone, override, flipped(PAID, 2, false, { completes: 6 })], OUTCOME.slice(0, 1))).toEqual([]);
});

test("only a GM's overrides and revealing count, and the first of rival answers stands", () => {
  const change = { overrides: [{ key: "dc", values: [1] }], reveal: "revealed" };
  const [blind, rival] = [{ ...HIT, secrecy: GM_ONLY }, post(stepOf("hit", "guard"))];
  const read = (byGm) => readThread([PAID, blind, rival, amended(change, { byGm })], []);
  const hit = (byGm) => [...read(byGm).taken.values()][1];
  expect([read(false).overrides.size, hit(false).answer.secrecy]).toEqual([0, GM_ONLY]);
  expect([read(true).overrides.size, hit(true).answer.secrecy]).toEqual([1, EVERYONE]);
  expect(hit(true).step).toEqual(HIT.step);
});

test("a figure is listed as it was computed, and comes back as it was overridden", () => {
  const figures = new Figures(
    new Map([
      ["guard-ac", [15]],
      ["dice", [6]],
      ["dc", [12]],
    ]),
  );
  const values = [
    figures.number("ac", 11, { actor: "guard" }),
    figures.dice("dice", [1, 2], 6),
    figures.maybe("dc", null),
  ];
  expect(values).toEqual([15, [1, 2], 12]);
  expect(figures.all.map(({ key, computed }) => [key, computed])).toEqual([
    ["guard-ac", [11]],
    ["dice", [1, 2]],
    ["dc", []],
  ]);
});
