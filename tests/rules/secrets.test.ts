import fc from "fast-check";
import { expect, test } from "vitest";
import { toldStep } from "../../src/rules/cards/told.ts";
import {
  admits,
  AUDIENCES,
  disclose,
  EVERYONE,
  GM_ONLY,
  narrowest,
  ownersOf,
  partyOf,
  secret,
} from "../../src/rules/secrets.ts";

const ACTORS = ["ilen", "sefa", "guard"];
const viewer = (...owned) => ({
  isGm: false,
  knows: (actor) => owned.includes(actor),
  isPlayers: (actor) => actor !== "guard",
});
const GM = { ...viewer(), isGm: true };

test("the gate leaves each reader what is theirs, at any depth", () => {
  const result = {
    hits: true,
    bonus: secret(4, partyOf("guard")),
    targets: [secret({ dice: secret([20], ownersOf("sefa")), saved: true }, partyOf("sefa"))],
    words: secret("Run", [ownersOf("ilen"), ownersOf("sefa")]),
    both: secret(1, ownersOf("ilen"), ownersOf("sefa")),
    dc: secret(12, GM_ONLY),
  };
  const open = { hits: true, bonus: null, both: null, dc: null };
  expect(disclose(result, viewer())).toEqual({ ...open, targets: [{ dice: null, saved: true }], words: null });
  expect(disclose(result, viewer("sefa"))).toEqual({ ...open, targets: [{ dice: [20], saved: true }], words: "Run" });
  expect(disclose(result, GM)).toMatchObject({ bonus: 4, both: 1, dc: 12 });
});

test("a secret that has not been through the gate cannot be printed", () => {
  expect(JSON.stringify(secret("the order", GM_ONLY))).toBe("{}");
});

test.each([
  [EVERYONE, ownersOf("ilen"), ownersOf("")],
  [partyOf("guard"), ownersOf("guard"), ownersOf("guard")],
  [ownersOf(""), GM_ONLY, GM_ONLY],
  [ownersOf("guard"), ownersOf(""), GM_ONLY],
  [EVERYONE, EVERYONE, EVERYONE],
])("on Ilen, a secret for %o and %o is kept for %o", (one, other, kept) => {
  expect([narrowest("ilen", one, other), narrowest("ilen", other, one)]).toEqual([kept, kept]);
});

test("narrowing never lets in somebody whom either audience keeps out", () => {
  const secrecy = fc.record({ audience: fc.constantFrom(...AUDIENCES), secretOf: fc.constantFrom("", ...ACTORS) });
  fc.assert(
    fc.property(fc.array(secrecy), fc.subarray(ACTORS), (all, owned) => {
      const lets = (each) => admits(each, viewer(...owned), "ilen");
      return !lets(narrowest("ilen", ...all)) || all.every(lets);
    }),
  );
});

test("a step's numbers are for its actor's owners, and a secret step's only where that actor cast it", () => {
  const seen = (reader, { audience = "all", caster = "ilen", concealed = false }) => {
    const taken = { step: { actor: "sefa", audience, secretOf: "", undone: true }, answer: { secrecy: EVERYONE } };
    const { step, isUndone } = disclose(toldStep(taken, caster, [{ actor: "sefa", concealed }]), reader);
    return [step !== null, isUndone];
  };
  expect(seen(viewer("sefa"), { audience: "owners", concealed: true })).toEqual([true, true]);
  expect(seen(viewer("ilen"), {})).toEqual([false, true]);
  expect(seen(viewer("ilen"), { concealed: true })).toEqual([false, null]);
  expect(seen(viewer("ilen"), { audience: "owners" })).toEqual([false, null]);
  expect(seen(viewer("sefa"), { audience: "gm" })).toEqual([false, null]);
  expect(seen(viewer("sefa"), { audience: "gm", caster: "sefa" })).toEqual([true, null]);
  expect(seen(GM, { audience: "gm" })).toEqual([true, true]);
});
