import { expect, test } from "vitest";
import { withMembersAmong } from "../../../src/rules/t20/released-gestalt.ts";

const pool = (amount) => [{ meter: "pool.value", amount }];
const entry = (name, amount, ended = []) => ({ card: "c", name, undone: false, applied: pool(amount), ended });
const linked = (keeper) => ({ card: "c", kind: "linked", keeper, targets: [], modifiers: [] });
const member = (uuid, share, ranks = 4) => {
  return { uuid, effects: [linked(uuid)], ledger: [entry("join", -5 - share)], ranksIn: () => ranks };
};
const shares = [6, 8, 4].map((amount) => ({ stat: "share", amount }));
const gestalt = { ...linked("a"), kind: "gestalt", modifiers: [...shares, { stat: "disciplines.commune", amount: 4 }] };
const leader = { uuid: "a", effects: [gestalt], ledger: [entry("link", 11)], ranksIn: () => 9 };
const amounts = ({ modifiers }) => modifiers.map(({ amount }) => amount);

test("each member is matched with the share that they paid, and the ranks that they lend", () => {
  const actors = [member("c", 4, 2), leader, member("b", 8, 6), member("late", 3)];
  const mended = withMembersAmong(gestalt, actors);
  expect([mended.targets, amounts(mended)]).toEqual([
    ["c", "b"],
    [6, 4, 8, 1, 3],
  ]);
  expect(withMembersAmong(linked("b"), actors)).toMatchObject({ kind: "linked", targets: ["a"] });
  expect(withMembersAmong(linked("late"), actors)).toMatchObject({ kind: "joining", modifiers: [{ amount: 3 }] });
});

test("a deleted member's share stays with the leader, and a deleted leader's members get theirs back", () => {
  expect(amounts(withMembersAmong(gestalt, [leader, member("b", 8)]))).toEqual([10, 8, 4]);
  expect(amounts(withMembersAmong(linked("b"), [member("b", 8)]))).toEqual([8]);
});

test("a member who had yet to collect gets their part of what was left", () => {
  // 9 of 18 were left, so the leader lost 9 and got back 3 and the 1 that was kept.
  const former = { ...leader, effects: [], ledger: [...leader.ledger, entry("keep", -5, [gestalt])] };
  const actors = [former, member("b", 8), member("c", 4)];
  expect(["b", "c"].flatMap((uuid) => amounts(withMembersAmong(linked(uuid), actors)))).toEqual([4, 2]);
});
