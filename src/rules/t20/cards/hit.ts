import { type Answer, answerTo, type CardRecord, type Question, type WantedStep } from "../../cards/record.ts";
import { type Changes, combine } from "../../changes.ts";
import { ownersOf, partyOf, type Secret, secret } from "../../secrets.ts";
import { type Attack, damageIn, landing, type Landing, losing, lossTo } from "../blow.ts";
import { chanceToHit, chanceToMeet, concentrationDc, hits } from "../checks.ts";
import { type Damage, health, type Health } from "../damage.ts";
import type { Facts, World } from "../facts.ts";
import { LIFEBLOOD, STAMINA } from "../running.ts";
import type { HitAnswer } from "./answers.ts";
import { d20, keyed, type Rolled, SIGNED, type Whose } from "./rolls.ts";
import { type Context, land, type Row, type Thrown, type Told } from "./rows.ts";

/** A target's answers to a blow, from a weapon or a mind: taking it, and then keeping their concentration. */

export const HIT = "hit";
const CONCENTRATE = "concentrate";

export interface Blow {
  /** Starts the names of its steps, where a card deals one target several blows. */
  readonly prefix: string;
  /** Those that ask something of the target. */
  readonly rows: readonly Row[];
  readonly attack: Attack | null;
  readonly saveDc: number;
}

/** What a hit costs a body, and how it leaves them where that is news. */
export interface Toll {
  readonly loss: Damage;
  readonly health: Health | null;
}

export interface HitResult {
  readonly actor: string;
  /** The name of the step that answers it. */
  readonly step: string;
  readonly landed: Landing;
  /** Until it is answered. `toll` is what it will cost, and `chance` that of the save. */
  readonly asked: Secret<{ needsDice: boolean; needsSave: boolean; toll: Toll; chance: Secret<number> }> | null;
  readonly taken: Secret<Taken> | null;
  readonly concentration: Secret<Concentration> | null;
}

interface Taken {
  readonly isUndone: boolean;
  readonly told: readonly Secret<Told>[];
  readonly isSaved: boolean | null;
  readonly isHurt: boolean;
  readonly health: Health | null;
  readonly numbers: Secret<{ loss: Damage; armour: number; save: Rolled | null; dc: Secret<number>; dice: Thrown[] }>;
}

interface Concentration {
  readonly step: string;
  readonly dc: number;
  readonly chance: number;
  readonly roll: Rolled | null;
  readonly isUndone: boolean;
}

export interface Struck {
  readonly result: HitResult;
  readonly steps: WantedStep[];
  readonly awaits: Question[];
}

type Card = CardRecord<unknown, World>;

export function strike(
  record: Card,
  context: Context,
  blow: Blow,
  { actor, facts }: { actor: string; facts: Facts },
): Struck {
  const [step, body] = [blow.prefix + HIT, record.world.bodies[actor]];
  const answer = answerTo(record, step, actor, "t20Hit");
  const whose = { actor, prefix: blow.prefix + actor };
  const stated = answer?.data ?? facts;
  const ac = blow.attack ? context.figures.number("ac", stated.ac, { ...SIGNED, ...keyed("ac", whose) }) : stated.ac;
  const landed = landing(blow.attack, { ...stated, ac });
  const result = { actor, step, landed, asked: null, taken: null, concentration: null };
  if (landed === "miss" || blow.rows.length === 0 || !(answer ?? body)) return { result, steps: [], awaits: [] };

  const needsSave = blow.rows.some(({ kind }) => kind.asks === "save");
  const save = answer && needsSave ? d20(context.figures, "save", answer.data.save, whose) : null;
  const isSaved = save && hits(save.face, save.bonus, blow.saveDc);
  const rows = blow.rows.flatMap((row) => (row.kind.asks === "dice" ? withSetDice(row, context, whose, answer) : row));
  const hit = { landed, extra: landed === "critical" ? (blow.attack?.critical?.extra ?? 0) : 0, isSaved: !!isSaved };
  const recipient = { actor, facts: { ...facts, armour: stated.armour }, hit, whose };
  const { changes, main, told } = land({ ...context, start: answer?.at ?? context.start }, rows, recipient);
  const damage = dealtBy(changes, context, whose);

  if (!answer) {
    const needsDice = blow.rows.some(({ kind }) => kind.asks === "dice");
    const chance = secret(chanceToHit(body?.fortitude ?? 0, blow.saveDc), partyOf(context.user));
    const asked = secret({ needsDice, needsSave, toll: tollOn(body ?? null, damage), chance }, ownersOf(actor));
    // The card does not wait for damage that a GM has to set, since the GM may decide that there is none.
    return { result: { ...result, asked }, steps: [], awaits: rows.length > 0 ? [{ name: step, actor }] : [] };
  }

  const { loss, health: left } = tollOn(answer.data.before, damage);
  const dice = rows
    .filter(({ kind }) => kind.asks === "dice")
    .map(({ faces, sides, bonus }) => ({ faces, sides, bonus }));
  const dc = secret(blow.saveDc, partyOf(context.user));
  const numbers = secret({ loss, armour: stated.armour, save, dc, dice }, ownersOf(actor));
  const isHurt = damage.stamina + damage.lifeblood > 0;
  const taken = secret({ isUndone: answer.undone, told, isSaved, isHurt, health: left, numbers }, answer.secrecy);
  const others = changes.deltas.filter(({ meter, amount }) => !isWound(meter, amount));
  const wanted = {
    name: step,
    actor,
    changes: combine(losing(damage), { ...changes, deltas: others }, { start: main }),
  };
  const held = isHurt && !answer.undone ? concentrate(record, context, { blow, whose, damage, answer }) : undefined;
  return {
    result: { ...result, taken, concentration: held?.result ?? null },
    steps: [wanted, ...(held?.steps ?? [])],
    awaits: held?.awaits ?? [],
  };
}

function withSetDice(row: Row, { figures }: Context, whose: Whose, answer?: Answer<HitAnswer>): Row[] {
  if (!answer) return [];
  const { dice, sides, bonus } = answer.data;
  return dice.length + bonus === 0
    ? []
    : [{ ...row, faces: figures.dice("damage", dice, sides, keyed("damage", whose)), sides, bonus }];
}

function isWound(meter: string, amount: number): boolean {
  return amount < 0 && (meter === STAMINA || meter === LIFEBLOOD);
}

function dealtBy(changes: Changes, { figures }: Context, whose: Whose): Damage {
  const { stamina, lifeblood } = damageIn(changes);
  return {
    stamina: figures.number("stamina", stamina, keyed("stamina", whose)),
    lifeblood: figures.number("lifeblood", lifeblood, keyed("lifeblood", whose)),
  };
}

function tollOn(before: Damage | null, damage: Damage): Toll {
  if (!before) return { loss: damage, health: null };
  const loss = lossTo(before, damage);
  const after = health({ stamina: before.stamina - loss.stamina, lifeblood: before.lifeblood - loss.lifeblood });
  return { loss, health: after === health(before) && after !== "well" ? null : after };
}

/** That somebody was concentrating at all could give a shield away, so only their owners are told. */
export function concentrate(
  record: Card,
  { figures }: Pick<Context, "figures">,
  { blow, whose, damage, answer: hit }: { blow: Pick<Blow, "prefix">; whose: Whose; damage: Damage; answer: Answer },
): { result: Secret<Concentration>; steps: WantedStep[]; awaits: Question[] } | undefined {
  const [{ actor }, step] = [hit, blow.prefix + CONCENTRATE];
  const [answer, body] = [answerTo(record, step, actor, "t20Concentration"), record.world.bodies[actor]];
  if (!answer && !body?.concentratingOn.length) return undefined;

  const dc = figures.number("concentration-dc", concentrationDc(damage), keyed("concentration-dc", whose));
  const roll = answer ? d20(figures, "concentration", answer.data, whose) : null;
  const chance = chanceToMeet(body?.concentration ?? 0, dc);
  const result = secret(
    { step, dc, chance, roll, isUndone: !!answer?.undone },
    ownersOf(actor),
    (answer ?? hit).secrecy,
  );
  if (!answer || !roll) return { result, steps: [], awaits: [{ name: step, actor }] };
  return {
    result,
    steps: [{ name: step, actor, changes: combine({ end: roll.total >= dc ? [] : answer.data.ends }) }],
    awaits: [],
  };
}
