import { describe, expect, test } from "vitest";
import { modifier } from "../../../src/rules/t20/abilities.ts";
import { landing, wounding } from "../../../src/rules/t20/blow.ts";
import { costOfFailure, fortitudeDc } from "../../../src/rules/t20/checks.ts";
import { damage, health } from "../../../src/rules/t20/damage.ts";
import { checkFeat, rankCap, training } from "../../../src/rules/t20/feats.ts";
import { startingPsi, testTalents } from "../../../src/rules/t20/talent-tests.ts";
import { refusal, SEEDED } from "./samples.ts";

import fc from "fast-check";

describe("becoming a psionic", () => {
  test("PSI is 2d8 and the average modifier, rounded down, and at least 1", () => {
    expect([9, 10, 11, 18].map(modifier)).toEqual([-1, 0, 0, 4]);
    expect([startingPsi([5, 6], 14, 12), startingPsi([5, 6], 8, 10), startingPsi([1, 1], 3, 3)]).toEqual([12, 10, 1]);
  });

  test.each([
    [{ psi: 10, dice: [9] }, 1],
    [{ psi: 10, dice: [10, 15, 19, 20] }, 3],
    [{ psi: 10, natural: true, dice: [12] }, 1],
    [{ psi: 14, natural: true, dice: [11, 15] }, 2],
    // A 20 that falls short is rolled again at +5, and the bonus stacks.
    [{ psi: 10, dice: [10, 15, 20, 20, 20] }, 5],
    [{ psi: 2, dice: [14, 19, 20, 19, 20, 20, 18] }, 4],
    [{ psi: 2, dice: [14, 19, 20, 19, 20, 20, 19] }, 5],
  ])("%j gains %i Talents", (testing, talents) => {
    expect(testTalents(testing).talents).toBe(talents);
  });

  test("too few dice, or a face that no d20 has, is refused", () => {
    expect(refusal(() => testTalents({ psi: 10, dice: [10] }))).toBe("dice: tooFewTalentDice");
    expect(refusal(() => testTalents({ psi: 10, dice: [21] }))).toBe("dice: dieFace");
  });

  const talents = ["telepathy", "jump"];
  const feat = (kind, talent = "") => ({ kind, talent });

  test.each([
    [[feat("latentPsionic")], "latent latent noTalent"],
    [[feat("naturalTalent", "telepathy")], "crossClass latent noTalent"],
    [[feat("latentPsionic"), feat("psionicTraining")], "crossClass crossClass noTalent"],
    [
      [feat("latentPsionic"), feat("psionicTraining"), feat("advancedPsionicTraining", "jump")],
      "crossClass class noTalent",
    ],
  ])("with %j, Shield, Apport and Farsense are %s", (feats, expected) => {
    expect(["shield", "apport", "farsense"].map((each) => training(each, { feats, talents })).join(" ")).toBe(expected);
  });

  test("ranks cap at level + 3, or half of it", () => {
    expect(["class", "crossClass", "latent", "noTalent"].map((trained) => rankCap(6, trained))).toEqual([9, 4, 0, 0]);
  });

  test("feats that exclude each other, lack a footing or are held already are refused", () => {
    const feats = [feat("latentPsionic"), feat("psionicTraining")];
    const taking = (taken, held = feats) => refusal(() => checkFeat(taken, { feats: held, talents }));
    expect(taking(feat("naturalTalent"))).toBe("feat: featExcluded");
    expect(taking(feat("psionicTraining"), [])).toBe("feat: featNeedsPsionic");
    expect(taking(feat("psionicTraining"))).toBe("feat: featHeld");
    expect(taking(feat("advancedPsionicTraining", "control"))).toBe("talent: featNeedsTalent");
    expect(taking(feat("advancedPsionicTraining", "jump"))).toBe("nothing was refused");
  });
});

describe("settings", () => {
  test("a failure costs all, half, 1 or nothing", () => {
    expect(["full", "half", "one", "nothing"].map((failureCost) => costOfFailure(5, { failureCost }))).toEqual([
      5, 2, 1, 0,
    ]);
  });

  test("the Fortitude DC is the base DC and the PSI modifier, or the check's total", () => {
    const check = { baseDc: 10, psiModifier: 2, total: 23 };
    expect(["base", "total"].map((way) => fortitudeDc(check, { fortitudeDc: way }))).toEqual([12, 23]);
  });
});

describe("damage", () => {
  test.each([
    [{ dice: [2, 5, 6] }, 13, 13],
    [{ dice: [6, 2, 5], armour: 1 }, 13, 11],
    [{ dice: [6, 2, 5], armour: 4 }, 13, 4],
    [{ dice: [3], armour: 5 }, 3, 0],
    [{ dice: [3], armour: 4, bonus: 2 }, 5, 1],
  ])("%j is %i Stamina and %i Lifeblood", (hit, stamina, lifeblood) => {
    expect(damage(hit)).toEqual({ stamina, lifeblood });
  });

  test("armour never spares Stamina, and more of it never costs more Lifeblood", () => {
    const anyDice = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(anyDice, fc.nat(20), (dice, armour) => {
        const [less, more] = [damage({ dice, armour }), damage({ dice, armour: armour + 1 })];
        expect(more.stamina).toBe(dice.reduce((sum, face) => sum + face));
        expect(more.lifeblood).toBeLessThanOrEqual(Math.max(less.lifeblood - 1, 0));
      }),
      SEEDED,
    );
  });

  test("a bypass needs both attacks, and is an ordinary blow with only the first", () => {
    const defence = { armour: 4, ac: 15, touchAc: 11 };
    const outcome = (...faces) => {
      const attack = { faces, bonus: 0 };
      const landed = landing(attack, defence);
      if (landed === "miss") return [landed];
      const { deltas } = wounding({ faces: [6], bonus: 0, hit: { landed, extra: 0, isSaved: false }, facts: defence });
      return [landed, ...deltas.map(({ meter, amount }) => `${meter} ${amount}`)];
    };
    expect([outcome(14, 20), outcome(15, 10), outcome(15, 11)]).toEqual([
      ["miss"],
      ["hit", "stamina.value -6", "lifeblood.value -2"],
      ["bypass", "lifeblood.value -6"],
    ]);
  });

  test("no Stamina is unconscious, no Lifeblood dying, and -10 dead", () => {
    const states = [
      [1, 1],
      [0, 1],
      [5, 0],
      [5, -9],
      [5, -10],
    ].map(([stamina, lifeblood]) => health({ stamina, lifeblood }));
    expect(states).toEqual(["well", "unconscious", "dying", "dying", "dead"]);
  });
});
