import type { ShippedDiscipline } from "./talents.ts";
import { does, type Duration, lasts, type PriceKind, type PricePart, type Usage } from "./usage.ts";

function part(kind: PriceKind, dc = 0, cost = 0): PricePart {
  return { kind, dc, cost };
}

function base(dc: number, cost: number): PricePart {
  return part("base", dc, cost);
}

function usage(
  discipline: ShippedDiscipline,
  price: PricePart[],
  duration: Duration,
  rest: Partial<Omit<Usage, "discipline">> = {},
): Usage & { readonly discipline: ShippedDiscipline } {
  return {
    discipline,
    price,
    nearest: "touch",
    farthest: "galactic",
    variantChoice: "variant",
    variants: [],
    duration,
    contact: "none",
    effects: [],
    blind: false,
    ...rest,
  };
}

const RANGE = part("range");
const SENSES = part("senses", 5, 2);
const INSTANT = lasts("instant");
const OPEN = lasts("untilEnded");
const BOUGHT = lasts("bought");
const A_MINUTE = lasts("minutes", 1);
const CONCENTRATION = lasts("untilEnded", 0, { concentration: true });
const EVERY_FIVE_MINUTES = lasts("minutes", 5, { upkeep: true, concentration: true });

/** The author's 25 usages. */
export const USAGES = {
  personalShield: usage("shield", [base(5, 1)], OPEN, { effects: [does("shield")] }),
  multiShield: usage("shield", [base(5, 1), part("targets", 5, 1), RANGE], CONCENTRATION, {
    farthest: "sight",
    effects: [does("groupShield")],
  }),
  mirrorShield: usage("shield", [base(10, 5), RANGE], OPEN, { effects: [does("mirror")] }),

  empathy: usage("commune", [base(5, 1), RANGE], A_MINUTE, { contact: "mind", effects: [does("readMood")] }),
  projectiveEmpathy: usage("commune", [base(5, 2), RANGE], A_MINUTE, {
    contact: "feeling",
    effects: [does("sendFeeling")],
  }),
  readSurfaceThoughts: usage("commune", [base(10, 2), RANGE], A_MINUTE, {
    contact: "mind",
    effects: [does("noticed"), does("readThoughts")],
  }),
  projectThoughts: usage("commune", [base(10, 4), RANGE], lasts("minutes", 2), {
    contact: "mind",
    effects: [does("sendThoughts")],
  }),
  probe: usage("commune", [base(15, 6), RANGE], lasts("minutes", 5), {
    contact: "mind",
    effects: [does("liftVeil"), does("readMemories")],
  }),

  psiShout: usage("assault", [base(10, 5), RANGE], INSTANT, {
    contact: "assault",
    effects: [does("staminaDamage", { dice: "2d8" }), does("stun", { amount: 1 })],
  }),
  psiBlast: usage("assault", [base(15, 15), RANGE], INSTANT, {
    contact: "assault",
    effects: [does("staminaDamage", { dice: "6d8" }), does("stun", { amount: 3, other: 1 })],
  }),
  coerce: usage("assault", [base(10, 10), part("targetWill"), RANGE, part("extraTime")], BOUGHT, {
    contact: "assault",
    effects: [does("hold")],
  }),
  veil: usage("assault", [base(15, 10), part("targetWis"), RANGE], OPEN, {
    contact: "assault",
    effects: [does("veil")],
    variants: [
      { key: "simpleVeil", dc: 0, cost: 0, duration: OPEN },
      { key: "complexVeil", dc: 0, cost: 0, duration: lasts("hours", 2, { upkeep: true }) },
      { key: "totalVeil", dc: 0, cost: 0, duration: EVERY_FIVE_MINUTES },
    ],
  }),

  telekineticMovement: usage(
    "telekinesis",
    [part("mass"), RANGE],
    lasts("rounds", 1, { upkeep: true, concentration: true }),
    {
      contact: "body",
      effects: [does("move")],
    },
  ),
  telekineticManipulation: usage("telekinesis", [part("force"), RANGE, part("bypass", 0, 3)], lasts("rounds", 1), {
    contact: "blow",
    effects: [does("strike")],
  }),
  quantumKinesis: usage("quantumKinesis", [RANGE], CONCENTRATION, {
    contact: "blow",
    effects: [does("gmDamage")],
    variantChoice: "tier",
    variants: [5, 8, 11, 14, 17].map((cost, index) => ({
      key: `tier${index + 1}`,
      dc: 5 * (index + 1),
      cost,
      duration: CONCENTRATION,
    })),
  }),

  farsense: usage("farsense", [SENSES], lasts("minutes", 5), { effects: [does("sense")] }),
  extraSensoryPerception: usage("extraSensoryPerception", [], EVERY_FIVE_MINUTES, {
    effects: [does("sense")],
    variantChoice: "shift",
    variants: [
      { key: "simple", dc: 10, cost: 2, duration: EVERY_FIVE_MINUTES },
      { key: "difficult", dc: 15, cost: 4, duration: EVERY_FIVE_MINUTES },
      { key: "extreme", dc: 20, cost: 6, duration: EVERY_FIVE_MINUTES },
    ],
  }),
  precognition: usage("precognition", [SENSES, part("senseTime")], A_MINUTE, {
    effects: [does("lock", { amount: 60 }), does("vision")],
    blind: true,
  }),

  teleport: usage("teleport", [base(10, 5), RANGE, part("load")], INSTANT, {
    nearest: "sight",
    effects: [does("teleport")],
  }),
  apport: usage("apport", [base(15, 5), RANGE, part("force")], INSTANT, { contact: "body", effects: [does("fetch")] }),

  enhanceAttribute: usage("conscious", [base(10, 0), part("amount", 0, 1)], lasts("minutes", 15), {
    effects: [does("enhanceAbility")],
  }),
  enhanceSkill: usage("conscious", [base(10, 0), part("amount", 0, 2)], lasts("minutes", 15), {
    effects: [does("enhanceSkill")],
  }),
  regeneration: usage("conscious", [base(15, 0), part("amount", 0, 1)], INSTANT, {
    effects: [does("heal", { amount: 1, other: 10 })],
  }),
  suspendAnimation: usage("unconscious", [part("time"), base(-5, -5)], BOUGHT, { effects: [does("sleep")] }),
  unaging: usage("unconscious", [base(30, 15)], OPEN),
} as const satisfies Record<string, Usage>;

export type UsageKey = keyof typeof USAGES;

// Object.keys forgets the type of the keys.
export const USAGE_KEYS = Object.keys(USAGES) as readonly UsageKey[];
