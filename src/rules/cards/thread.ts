import { changesNothing, NO_CHANGES } from "../changes.ts";
import type { Moment } from "../clock.ts";
import { keyOf, type Step } from "../ledger/state.ts";
import { EVERYONE, type Secrecy } from "../secrets.ts";
import type { Overrides } from "./figures.ts";
import { type Answer, OWN_STEP, type Target } from "./record.ts";

/** A card's messages, read in order. Nothing is ever rewritten, so this is all there is to know of a card. */

/** Steps whose names start so pay for an effect or end it. They are undone with its card, but no outcome lists them. */
export const KEEPING = "kept-";

export const REVEALS = ["unchanged", "revealed", "hidden"] as const;

export interface Amendment {
  /** An empty list of values takes an override back. */
  readonly overrides: readonly { readonly key: string; readonly values: readonly number[] }[];
  readonly retarget: { readonly targets: readonly Target[] } | null;
  readonly reveal: (typeof REVEALS)[number];
}

/** One message. */
export interface Post {
  readonly type: string;
  readonly data: object;
  readonly step: Step;
  readonly amendment: Amendment | null;
  readonly byGm: boolean;
  /** Set where it was rolled in private, whoever may read its card. */
  readonly secrecy: Secrecy;
  readonly at: Moment;
  /** The number of posts with which its author saw the card finished, or 0. Null in data format 1. */
  readonly completes: number | null;
  /** It only brings an actor into line with the card as its author saw it, which a Redo may have overtaken. */
  readonly follows?: boolean;
}

/** A step as it stands. While it is undone, its `changes` are those that it last made. */
export interface Taken {
  readonly step: Step;
  readonly answer: Answer;
  /** Its earlier revisions, oldest first. */
  readonly earlier: readonly Step[];
}

export interface Thread {
  readonly taken: ReadonlyMap<string, Taken>;
  readonly overrides: Overrides;
  readonly targets: readonly Target[];
  readonly undone: boolean;
  readonly revealed: boolean;
  /** Posts that count toward `completes`. */
  readonly length: number;
  /** The steps that the card had when it was last finished with these same answers, targets and overrides. */
  readonly finishedAs: readonly Step[] | null;
}

/** `posts` starts with the card's own message. */
export function readThread(posts: readonly Post[], firstTargets: readonly Target[]): Thread {
  const taken = new Map<string, Taken>();
  const overrides = new Map<string, readonly number[]>();
  const finishes = new Map<string, Step[]>();
  const caster = posts[0]?.step.actor;
  let [targets, undone, revealed, length, revealings] = [firstTargets, false, false, 0, 0];

  const governed = (): Taken[] => [...taken.values()].filter(({ step }) => !isKeeping(step));
  const state = (): string => {
    const answers = governed().map(({ answer }) => [answer.name, answer.actor, answer.undone]);
    const anew = posts.slice(0, read).filter(({ type }) => type !== "reply" && type !== "amendment").length;
    return JSON.stringify([answers, anew, [...overrides], targets, revealings]);
  };

  let read = 0;
  for (const post of posts) {
    const { step, amendment, byGm, completes } = post;
    read += 1;
    if (!amendment) {
      const isOwn = step.name === OWN_STEP && step.actor === caster;
      const next = take(taken.get(keyOf(step)), post, isOwn || undone || !!post.follows);
      taken.set(keyOf(step), next);
      if (isOwn) undone = next.step.undone;
    } else if (step.actor === caster) {
      targets = amendment.retarget?.targets ?? targets;
      if (amendment.reveal !== "unchanged") revealings += 1;
      if (byGm) {
        for (const { key, values } of amendment.overrides) {
          if (values.length > 0) overrides.set(key, values);
          else overrides.delete(key);
        }
        if (amendment.reveal !== "unchanged") revealed = amendment.reveal === "revealed";
      }
    }
    if (!isKeeping(step)) length += 1;
    // Format 1 did not say when a card was finished, so it counts as finished where it was left.
    const isFinished = completes === null ? posts[read]?.completes !== null : completes === length;
    if (isFinished && (!undone || completes === null))
      finishes.set(state(), governed().map(completes === null ? ({ step }) => step : finishedStep));
  }

  if (revealed)
    for (const [key, each] of taken) taken.set(key, { ...each, answer: { ...each.answer, secrecy: EVERYONE } });
  return { taken, overrides, targets, undone, revealed, length, finishedAs: finishes.get(state()) ?? null };
}

export function isKeeping({ name }: Pick<Step, "name">): boolean {
  return name.startsWith(KEEPING);
}

/** A step that went with its card's Undo, and did not come back with the Redo, is no longer part of the outcome. */
function finishedStep({ step, answer }: Taken): Step {
  return step.undone && !answer.undone ? { ...step, changes: NO_CHANGES } : step;
}

/** Of rival answers at one revision the first stands, exactly as in the ledger. */
function take(before: Taken | undefined, post: Post, followsCard: boolean): Taken {
  const { type, data, step, byGm, secrecy, at } = post;
  const answer = { name: step.name, actor: step.actor, type, data, undone: false, byGm, secrecy, at };
  if (!before) return { step, answer, earlier: [] };
  if (before.step.revision >= step.revision) return before;

  const undone = step.undone && (before.step.undone ? before.answer.undone : !followsCard);
  const changes = step.undone && changesNothing(step.changes) ? before.step.changes : step.changes;
  return {
    step: { ...step, changes },
    answer: { ...(type === "reply" ? before.answer : answer), undone },
    earlier: [...before.earlier, before.step],
  };
}
