import { Figures } from "../../cards/figures.ts";
import type { Outcome, Target } from "../../cards/record.ts";
import { type Contact, isLayer } from "../../minds.ts";
import { EVERYONE, GM_ONLY, ownersOf, partyOf, type Secret, secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { alteration, type Alteration } from "../alteration.ts";
import { hiddenPart, isLifted, kgPaidFor, type Lasting, lastingOf, type Result, takesTargets } from "../casting.ts";
import { fortitudeDc } from "../checks.ts";
import { factsOf } from "../facts.ts";
import type { Move } from "../kind.ts";
import { intentOf } from "../kinds.ts";
import { baseDc, type Price, price } from "../price.ts";
import { contests } from "../shields.ts";
import { breach, type BreachResult, NO_BREACH } from "./breach.ts";
import { type CastingRecord, type Checked, checkOf, type Focused } from "./casting-check.ts";
import { aimAt, LIFT, type Power, type TargetResult } from "./casting-target.ts";
import { ownStep } from "./casting-user.ts";
import { d20, type Rolled, SIGNED, type T20Figures } from "./rolls.ts";
import { contactsOf, type Context, type Row, rowsOf, thrownIn, type Told } from "./rows.ts";

export interface CastingResult {
  readonly result: Result;
  /** The world time at which the check is made, after any hours of focus. */
  readonly time: number;
  readonly intent: Secret<string>;
  readonly numbers: Secret<Numbers>;
  /** Totals, which the table sees whoever rolls them. */
  readonly attacks: readonly number[];
  readonly damage: readonly number[];
  /** What it did to its user. */
  readonly told: readonly Secret<Told>[];
  readonly isBroadcast: boolean;
  /** It took hold of none of its targets. Its user is told so, but not why. */
  readonly isFoiled: Secret<boolean>;
  readonly mirrors: readonly Secret<BreachResult>[];
  readonly rebounds: Secret<boolean>;
  readonly targets: readonly TargetResult[];
  /** A GM has lifted a Veil with it. */
  readonly isUnveiled: Secret<boolean>;
  readonly moves: readonly Move[];
  readonly forGm: Secret<{ note: string; alteration: Alteration | null }>;
}

interface Numbers {
  readonly roll: Rolled;
  readonly focus: Focused;
  readonly cost: number;
  /** Without the target's part of the DC. */
  readonly openPrice: Price;
  readonly price: Secret<{ price: Price; dc: number }> | null;
  readonly attack: Rolled | null;
  readonly thrown: ReturnType<typeof thrownIn>;
  readonly saveDc: number | null;
  readonly lasting: Lasting | null;
}

/** All that a casting does, from its record. */
export function resolveCasting(record: CastingRecord): Outcome<CastingResult> {
  const { data, caster, world } = record;
  const { usage, choices, rulings } = data;
  const figures: T20Figures = new Figures(record.overrides);
  const checked = checkOf(record, figures);
  const isMade = checked.result === "success";

  const usual = lastingOf(usage, data, rulings);
  const upkeep = usual?.upkeep && { ...usual.upkeep, cost: figures.number("upkeep", usual.upkeep.cost) };
  const lasting = isMade && usual ? { ...usual, upkeep: upkeep ?? null } : null;
  const context = contextOf(record, figures, checked, lasting);
  const rows = rowsOf(usage.effects, choices, data.damage.dice, figures);

  const isMirrored = isMade && data.mirrored;
  const standing = world.bodies[caster]?.mirrors ?? [];
  const approach = { covered: caster, isMirror: true, standing, bonus: checked.roll.bonus };
  const mirror = isMirrored && contests(usage.contact) ? breach(record, figures, approach) : NO_BREACH;
  const rebounds = isMirrored && (!contests(usage.contact) || mirror.state === "held");

  const { power, attack } = powerOf(record, context, checked, rows, mirror.state === "waiting");
  const self: Target = { actor: caster, name: "", concealed: false, distance: null, facts: data.self };
  const targets = !isMade || !takesTargets(usage) ? [] : rebounds ? [self] : record.targets;
  const aimed = targets.map((target) => aimAt(record, power, target));
  const own = ownStep(record, context, { checked, rows, lasting, aimed });
  const reached = aimed.filter(({ state, result }) => state === "reached" && result.actor !== caster);
  const travellers = reached.map(({ result: { actor }, isLifted: lifted }) => ({ actor, isLifted: lifted }));

  const isUnveiled = reached.length > 0 && record.answers.some(({ name, undone }) => name.startsWith(LIFT) && !undone);

  const thrown = isMade ? thrownIn(rows) : [];
  const hasSave = isMade && rows.some(({ kind }) => kind.asks === "save");
  const { roll, focus, cost, dc } = checked;
  const numbers = {
    roll,
    focus,
    cost,
    attack,
    thrown,
    lasting,
    saveDc: hasSave ? power.blow.saveDc : null,
    openPrice: price(usage, { ...choices, targetBonus: 0 }, rulings),
    price: dc === null ? null : secret({ price: checked.price, dc }, ...(hiddenPart(usage) ? [GM_ONLY] : [])),
  };
  // An order or a message is meant for its target. An illusion or a question is not.
  const isMeant = intentOf(usage) !== "illusion" && intentOf(usage) !== "question";
  // What passes between two players' characters is kept from the other players.
  const isAgainstPlayer = record.targets.some(({ facts }) => facts.isPlayers === 1);
  const hearers = isMeant ? reached.map(({ result }) => ownersOf(result.actor)) : [];
  const isBroadcast = isMade && targets.length === 0 && rows.some(({ kind }) => kind.broadcasts);
  const parts = [mirror, ...aimed];
  return {
    figures: figures.all,
    steps: unique([own.step, ...parts.flatMap(({ steps }) => steps)]),
    awaits: unique(parts.flatMap(({ awaits }) => awaits)),
    contacts: [...ownContacts(record, context, rows, isMade), ...aimed.flatMap(({ contacts }) => contacts)],
    hasTold: isUnveiled,
    result: {
      result: checked.result,
      time: checked.time,
      intent: secret(
        record.intent,
        record.revealed || isBroadcast
          ? [EVERYONE]
          : [isAgainstPlayer ? ownersOf(caster) : partyOf(caster), ...hearers],
      ),
      numbers: secret(numbers, partyOf(caster)),
      attacks: attack?.faces.map((face) => face + attack.bonus) ?? [],
      damage: thrown.map(({ faces, bonus }) => Math.max(sum(faces) + bonus, 1)),
      told: own.told,
      isBroadcast,
      isFoiled: secret(own.isFoiled === true, partyOf(caster)),
      mirrors: mirror.results,
      // A power without a target cannot rebound, so the GM decides what a mirror does to it.
      rebounds: secret(rebounds, ...(takesTargets(usage) ? [] : [GM_ONLY])),
      targets: aimed.map(({ result }) => result),
      isUnveiled: secret(isUnveiled, ownersOf(caster)),
      moves: power.rows.flatMap(({ kind }) => kind.moves?.(caster, travellers) ?? []),
      forGm: secret({ note: isMade ? usage.note : "", alteration: alteration(usage) }, GM_ONLY),
    },
  };
}

/** What the GM has to describe to the user, and what is sent to nobody in particular. */
function ownContacts(record: CastingRecord, context: Context, rows: readonly Row[], isMade: boolean): Contact[] {
  const { caster, targets, secrecy, world, data, answers } = record;
  // A blind failure is answered too, with whatever the GM likes, or the silence would tell how it went.
  const isAnswered = isMade || secrecy.audience === "gm" || answers.some(({ type }) => type === "reading");
  const own = rows.filter(({ kind }) => (kind.touches === "user" ? isAnswered : isMade && targets.length === 0));
  const contacts = contactsOf(context, own, { actor: caster, facts: factsOf(world, caster, data.self) });
  // A mind with no token has nothing written beforehand, so the GM gets an empty box.
  return contacts.map((contact) => (isLayer(contact.kind) ? { kind: "senses", mind: caster } : contact));
}

function contextOf(record: CastingRecord, figures: T20Figures, { time }: Checked, lasting: Lasting | null): Context {
  const { data, caster: user, intent, at, world } = record;
  const [{ choices, subject }, source] = [data, data.source || data.usage.key];
  const isRevealed = record.revealed;
  const isOpen = isRevealed || factsOf(world, user, data.self).isPlayers === 1;
  const main = { kind: "power", subject: `${source}:${user}`, isKeptUp: true };
  return {
    figures,
    choices,
    subject,
    source,
    intent,
    user,
    isOpen,
    isRevealed,
    start: { ...at, time },
    lasts: lasting?.lasts ?? null,
    main,
  };
}

function powerOf(
  record: CastingRecord,
  context: Context,
  checked: Checked,
  all: readonly Row[],
  isHeldBack: boolean,
): { power: Power; attack: Rolled | null } {
  const [{ data, targets }, { figures }] = [record, context];
  const { usage, psiModifier, rulings } = data;
  const rows = checked.result === "success" ? all.filter(({ kind }) => kind.touches !== "user") : [];
  // Moving a person needs an attack, and a thing does not.
  const attacks = rows.some(({ kind }) => kind.attacks && (kind.asks ?? targets.length > 0));
  const attack = attacks && data.attack.dice.length > 0 ? d20(figures, "attack", data.attack) : null;
  const usualDc = fortitudeDc({ baseDc: baseDc(checked.price), psiModifier, total: checked.roll.total }, rulings);
  const saveDc = rows.some(({ kind }) => kind.asks === "save") ? figures.number("fortitude", usualDc, SIGNED) : usualDc;

  const kg = sum(targets.map(({ distance, facts }) => (isLifted(usage, distance) ? (facts.kg ?? 0) : 0)));
  const stop = isHeldBack ? "waiting" : kg > kgPaidFor(usage, checked.price) ? "tooHeavy" : null;
  const blow = { prefix: "", rows: rows.filter(({ kind }) => kind.asks), attack, saveDc };
  return { power: { context, rows, blow, bonus: checked.roll.bonus, stop }, attack };
}

/** Targets under one shield share its breach. */
function unique<Slot extends { name: string; actor: string }>(slots: readonly Slot[]): Slot[] {
  return [...new Map(slots.map((slot) => [`${slot.name}/${slot.actor}`, slot])).values()];
}
